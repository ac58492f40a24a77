import type { ReviewedGuess } from '../../solver/solver.ts';
import {
  bar,
  columnWidth,
  dot,
  figures,
  figuresFit,
  gridLine,
  heading,
  INK,
  leftOf,
  line,
  note,
  type Plot,
  picture,
  roundStep,
  WIDTH,
  xOf,
  yOf,
} from './chart.ts';

export type ReviewedTurn = Pick<ReviewedGuess, 'before' | 'after' | 'skill'>;

export interface ReviewLabels {
  /** The headings of the two charts. */
  readonly codesLeft: string;
  readonly skill: string;
  /** What the numbers along the bottom count. */
  readonly turn: string;
}

const FULL_SKILL = 100;
const SKILL_MARKS = [0, 50, FULL_SKILL];
const MOST_DOTS = 25;
const ROOM_FOR_TURN_NUMBER = 22;

/** The powers of ten below the count, thinned to what has room on the scale, and the count itself. */
function codeMarks(all: number): number[] {
  const decades = Math.log10(all);
  const step = decades > 4 ? 2 : 1;
  const marks = [];
  for (let power = 0; power < decades * 0.8; power += step) marks.push(10 ** power);
  return [...marks, all];
}

/**
 * The scale is logarithmic, since each guess divides the codes. A count of 0, after contradictory answers in a crack,
 * is drawn at the height of 1.
 */
function codesChart(plot: Plot, counts: readonly number[], marks: readonly number[]): string[] {
  const all = Math.max(2, ...counts);
  const shareOf = (count: number): number => Math.log(Math.max(1, count)) / Math.log(all);
  const points = counts.map((count, column) => ({ x: xOf(plot, column), y: yOf(plot, shareOf(count)), value: count }));
  return [
    ...(marks.length > 0 ? marks.map((mark) => gridLine(plot, shareOf(mark), mark)) : [gridLine(plot, 0)]),
    line(points, 2.5),
    marks.length > 0 ? '' : figures(points),
    ...(points.length <= MOST_DOTS ? points.map(dot) : []),
  ];
}

function skillChart(plot: Plot, skills: readonly number[], marks: readonly number[]): string[] {
  const bars = skills.map((skill, index) => {
    const turn = index + 1;
    const filled = bar(plot, turn, skill / FULL_SKILL);
    if (marks.length > 0) return filled;
    return bar(plot, turn, 1, INK.grid) + filled + figures([{ x: xOf(plot, turn), y: plot.top + 3, value: skill }]);
  });
  return [...marks.map((mark) => gridLine(plot, mark / FULL_SKILL, mark)), ...bars];
}

function turnNumbers(plot: Plot): string[] {
  const digits = String(plot.columns - 1).length;
  const step = roundStep((ROOM_FOR_TURN_NUMBER * Math.max(1, digits / 2)) / columnWidth(plot));
  const numbers = [];
  for (let turn = step; turn < plot.columns; turn += step) {
    numbers.push(note(turn, { x: xOf(plot, turn), y: plot.bottom + 12 }));
  }
  return numbers;
}

/** The codes left and the skill shown, turn by turn. The first column is the game before any guess. */
export async function reviewPicture(turns: readonly ReviewedTurn[], labels: ReviewLabels): Promise<Buffer> {
  const counts = [...turns.slice(0, 1).map(({ before }) => before), ...turns.map(({ after }) => after)];
  const skills = turns.map(({ skill }) => skill);
  const roomy = figuresFit([FULL_SKILL], counts.length);
  const marks = roomy ? { codes: [], skill: [] } : { codes: codeMarks(Math.max(...counts)), skill: SKILL_MARKS };
  const columns = { left: leftOf([...marks.codes, ...marks.skill]), columns: counts.length };
  const codes = { ...columns, top: roomy ? 60 : 48, bottom: 148 };
  const skill = { ...columns, top: roomy ? 210 : 200, bottom: 276 };
  return picture([
    heading(labels.codesLeft, 22),
    ...codesChart(codes, counts, marks.codes),
    heading(labels.skill, 176),
    ...skillChart(skill, skills, marks.skill),
    ...turnNumbers(skill),
    note(labels.turn, { x: WIDTH / 2, y: 305 }),
  ]);
}
