import { type Board, guesserOf, isShared } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import type { Clue } from '../game/score.ts';
import { pageLine } from '../locales/board.ts';
import { LABELS, nameOf } from '../locales/common.ts';
import { button, controlId, type Row, row } from './components.ts';
import { type Display, showCode, showFeedback } from './pegs.ts';

/** With the longest rows, this many leave room in an embed's 4,096 characters for the rest of the board. */
const ROWS_PER_PAGE = 30;
const LONGEST_NAME_IN_ROW = 20;

/** A window on the guesses. Page 0 is the latest, so the page that players usually see is always full. */
export interface Page {
  readonly number: number;
  readonly from: number;
  readonly to: number;
  readonly total: number;
}

export function pageOf(total: number, asked: number, size: number = ROWS_PER_PAGE): Page {
  const number = Math.min(asked, Math.max(0, Math.ceil(total / size) - 1));
  const to = total - number * size;
  return { number, from: Math.max(0, to - size), to, total };
}

function isWhole({ from, to, total }: Page): boolean {
  return to - from === total;
}

export function pageHeading(page: Page): string[] {
  return isWhole(page) ? [] : [pageLine(page.from + 1, page.to, page.total)];
}

export function pageButtons(page: Page, control: string, gameId: string): Row[] {
  if (isWhole(page)) return [];
  const earlier = { ...button(LABELS.earlier, controlId(control, gameId, page.number + 1)), disabled: page.from === 0 };
  const later = { ...button(LABELS.later, controlId(control, gameId, page.number - 1)), disabled: page.number === 0 };
  return [row(earlier, later)];
}

function clueRow(rules: Rules, clue: Clue, display: Display): string {
  return `${showCode(rules, clue.guess, display)} ${showFeedback(rules, clue, display)}`;
}

export function numberedRow(board: Board, index: number, page: Page, display: Display): string {
  const turn = board.turns[index] as Clue;
  const number = String(index + 1).padStart(String(page.to).length, '0');
  const gap = display === 'text' ? ' · ' : ' ';
  const who = isShared(board) ? `${gap}${nameOf(guesserOf(board, turn), LONGEST_NAME_IN_ROW)}` : '';
  return `\`${number}.\` ${clueRow(board.rules, turn, display)}${who}`;
}

export function historyLines(board: Board, page: Page, display: Display): string[] {
  const lines = pageHeading(page);
  for (let index = page.from; index < page.to; index++) lines.push(numberedRow(board, index, page, display));
  return lines;
}

/** Joins groups of lines, with an empty line between those that have any. */
export function paragraphs(...groups: readonly (readonly string[])[]): string {
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
