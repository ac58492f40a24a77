import { cappedSpread, type Tally, WORST_GAME, weightOf } from '../../game/tally.ts';
import {
  bar,
  dot,
  figures,
  figuresFit,
  GAP,
  gridLine,
  heading,
  INK,
  leftOf,
  line,
  MARGIN,
  note,
  type Plot,
  type Point,
  picture,
  roundStep,
  SMALL,
  WIDTH,
  xOf,
  yOf,
} from './chart.ts';
import { textWidth } from './lettering.ts';

/** The guesses that a win took, or a loss. */
export type RecentGame = number | 'loss';

export interface StatsData {
  readonly spread: Tally['spread'];
  /** Oldest first. Only the last 20 are drawn. */
  readonly recent: readonly RecentGame[];
}

export interface StatsLabels {
  /** The headings of the two charts. */
  readonly spread: string;
  readonly recent: string;
  /** Explains the cross. */
  readonly loss: string;
  /** Marks the newest game. */
  readonly latest: string;
  /** Each stands in its chart when that has nothing to show. */
  readonly noWins: string;
  readonly noGames: string;
}

const MOST_GAMES = 20;
const FEW_BARS = 3;
const FOOT = 303;

function guessesLabel(guesses: number): string {
  return guesses < WORST_GAME ? String(guesses) : `${WORST_GAME}+`;
}

function range(from: number, to: number, step = 1): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
}

function spreadChart(spread: Tally['spread'], labels: StatsLabels): string[] {
  const wins = cappedSpread(spread);
  if (wins.size === 0) return [note(labels.noWins, { x: WIDTH / 2, y: 90 })];
  // A narrow spread gets an empty column on each side, so that a single bar still stands on a scale.
  const padding = wins.size < FEW_BARS ? 1 : 0;
  const last = weightOf(Math.max(...wins.keys()) + padding);
  const columns = range(Math.max(1, Math.min(...wins.keys()) - padding), last);
  const counts = columns.map((guesses) => wins.get(guesses) ?? 0);
  const tallest = Math.max(...counts);
  const roomy = figuresFit(counts);
  const marks = roomy ? [] : range(0, tallest, roundStep(tallest / 3));
  const plot = { left: leftOf(marks), top: roomy ? 56 : 46, bottom: 128, columns: columns.length };
  const everyLabel = figuresFit(columns.map(guessesLabel));
  return [
    ...(roomy ? [gridLine(plot, 0)] : marks.map((mark) => gridLine(plot, mark / tallest, mark))),
    ...columns.flatMap((guesses, column) => {
      const count = counts[column] ?? 0;
      const x = xOf(plot, column);
      return [
        count > 0 && roomy ? figures([{ x, y: yOf(plot, count / tallest) + 3, value: count }]) : '',
        count > 0 ? bar(plot, column, count / tallest) : '',
        everyLabel || (last - guesses) % 2 === 0 ? note(guessesLabel(guesses), { x, y: plot.bottom + 12 }) : '',
      ];
    }),
  ];
}

function cross({ x, y }: Point): string {
  return `<path d="M${x - 4} ${y - 4}l8 8m0 -8l-8 8" stroke="${INK.loss}" stroke-width="3" stroke-linecap="round"/>`;
}

/** Losses have a row of their own above the longest win. */
function lossRow(plot: Plot, games: readonly RecentGame[], label: string, y: number): string[] {
  const room = WIDTH / 2 - MARGIN;
  return [
    ...games.map((game, column) => (game === 'loss' ? cross({ x: xOf(plot, column), y }) : '')),
    cross({ x: MARGIN + GAP, y: FOOT }),
    note(label, { x: MARGIN + 3 * GAP, y: FOOT }, { align: 'start', maxWidth: room - 3 * GAP }),
  ];
}

function trendChart(games: readonly RecentGame[], labels: StatsLabels): string[] {
  if (games.length === 0) return [note(labels.noGames, { x: WIDTH / 2, y: 245 })];
  // Long games are capped, so that one of 200 guesses does not flatten the rest.
  const wins = games.filter((game) => game !== 'loss').map(weightOf);
  const lost = wins.length < games.length;
  const roomy = figuresFit(wins.map(guessesLabel), games.length);
  // A span of at least four guesses keeps a difference of one from looking like a cliff.
  const fewest = Math.min(WORST_GAME - 4, ...wins);
  const most = Math.max(fewest + 4, ...wins);
  const shareOf = (guesses: number): number => (weightOf(guesses) - fewest) / (most - fewest);
  const marks = roomy ? [] : [fewest, Math.round((fewest + most) / 2), most];
  const top = 198 + (lost ? 16 : 0) + (roomy ? 16 : 0);
  const plot = { left: leftOf(marks.map(guessesLabel)), top, bottom: 282, columns: games.length };
  const points = games.flatMap((guesses, column) =>
    guesses === 'loss' ? [] : [{ x: xOf(plot, column), y: yOf(plot, shareOf(guesses)), value: guessesLabel(guesses) }],
  );
  const room = WIDTH / 2 - MARGIN - GAP;
  const halfLabel = Math.min(room, textWidth(labels.latest, SMALL)) / 2;
  const latest = Math.min(xOf(plot, games.length - 1), WIDTH - MARGIN - halfLabel);
  return [
    ...(roomy ? [gridLine(plot, 0)] : marks.map((mark) => gridLine(plot, shareOf(mark), guessesLabel(mark)))),
    line(points, 2),
    roomy ? figures(points) : '',
    ...points.map(dot),
    ...(lost ? lossRow(plot, games, labels.loss, 197) : []),
    games.length > 1 ? note(labels.latest, { x: latest, y: FOOT }, { maxWidth: room }) : '',
  ];
}

/** Wins by the guesses that they took, and the guesses of each recent game. */
export async function statsPicture({ spread, recent }: StatsData, labels: StatsLabels): Promise<Buffer> {
  return picture([
    heading(labels.spread, 22),
    ...spreadChart(spread, labels),
    heading(labels.recent, 174),
    ...trendChart(recent.slice(-MOST_GAMES), labels),
  ]);
}
