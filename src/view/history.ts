import { guesserOf } from '../game/game.ts';
import type { Clue } from '../game/score.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { isShared } from '../service/kind.ts';
import type { Room } from './card.ts';
import { roomAfter } from './card.ts';
import type { Translate } from './catalogues.ts';
import type { Row } from './components.ts';
import { button, row } from './components.ts';
import {
  type Display,
  needsLetters,
  scoresInWords,
  showCode,
  showFeedback,
  showSymbols,
  spellCode,
  THIN_GAP,
  tilesFor,
} from './pegs.ts';
import { nameInRow } from './row-name.ts';
import { pageLine } from './text/board.ts';
import { nameOf } from './text/common.ts';

const ROWS_PER_PAGE = 30;
const LONGEST_NAME_IN_TEXT = 20;
/** Beside more standard circles than this, or beside a name, their letters would wrap on a phone. */
const MOST_PEGS_WITH_LETTERS = 4;
const WIDE_GAP = '\u2002';

/** A window on the guesses. Page 0 is the latest, so the page that players usually see is always full. */
export interface Page {
  readonly number: number;
  readonly from: number;
  readonly to: number;
  readonly total: number;
  /** Its rows, with a heading if there is more than one page. */
  readonly lines: readonly string[];
}

/** Fills pages from the last row back, each with as many rows as Discord will draw in the room that there is. */
export function pageOf(t: Translate, total: number, asked: number, room: Room, draw: (index: number) => string): Page {
  const rowsRoom = total > 1 ? roomAfter(room, pageLine(t, total, total, total)) : room;
  for (let number = 0, to = total; ; number++) {
    const rows: string[] = [];
    for (let left = rowsRoom; rows.length < Math.min(to, ROWS_PER_PAGE);) {
      const row = draw(to - rows.length - 1);
      left = roomAfter(left, row);
      if (rows.length > 0 && (left.elements < 0 || left.characters < 0)) break;
      rows.unshift(row);
    }
    const from = to - rows.length;
    if (number === asked || from === 0) {
      return {
        number,
        from,
        to,
        total,
        lines: rows.length === total ? rows : [pageLine(t, from + 1, to, total), ...rows],
      };
    }
    to = from;
  }
}

export function pageButtons(t: Translate, page: Page, control: 'page' | 'reviewpage', gameId: string): Row[] {
  if (page.to - page.from === page.total) return [];
  const earlier = {
    ...button(t('button-earlier'), controlId(control, gameId, page.number + 1)),
    disabled: page.from === 0,
  };
  const later = {
    ...button(t('button-later'), controlId(control, gameId, page.number - 1)),
    disabled: page.number === 0,
  };
  return [row(earlier, later)];
}

/** Row numbers are padded to the width of the last one. In a running game, that is the number of the next guess. */
export function rowNumber(board: Board, index: number): string {
  const width = String(board.turns.length + (board.end ? 0 : 1)).length;
  return `\`${String(index + 1).padStart(width, '0')}\`${isShared(board) ? THIN_GAP : ' '}`;
}

function textRow(t: Translate, board: Board, turn: Clue, index: number): string {
  const { rules, turns } = board;
  const number = String(index + 1).padStart(String(turns.length).length, '0');
  const who = isShared(board) ? ` · ${nameOf(t, guesserOf(board, turn), LONGEST_NAME_IN_TEXT)}` : '';
  return `\`${number}.\` ${showCode(t, rules, turn.guess, 'text')} ${showFeedback(t, rules, turn, 'text')}${who}`;
}

/**
 * No row has more markdown elements: one for its number, one for each symbol and each mark of its score, and one for the
 * guess in letters. A name in a row may be made of any number of emoji.
 */
export function mostElementsInRow(board: Board): number {
  return isShared(board) ? Infinity : 2 + 2 * board.rules.length;
}

/** `crossed` holds the symbols that the viewer has crossed out. */
export function numberedRow(t: Translate, board: Board, index: number, display: Display, crossed?: string): string {
  const { rules } = board;
  const turn = board.turns[index] as Clue;
  if (display === 'text') return textRow(t, board, turn, index);
  const [number, score] = [rowNumber(board, index), showFeedback(t, rules, turn, display)];
  if (!isShared(board)) {
    const show = needsLetters(t, rules, display) && rules.length <= MOST_PEGS_WITH_LETTERS ? spellCode : showSymbols;
    return `${number}${show(t, rules, turn.guess, display, crossed)}${WIDE_GAP}${score}`;
  }
  const who = nameInRow(
    t,
    guesserOf(board, turn),
    rules,
    tilesFor(t, rules, display) !== undefined && !scoresInWords(t, rules, display),
  );
  return `${number}${showSymbols(t, rules, turn.guess, display, crossed)}${THIN_GAP}${score}${THIN_GAP}${who}`;
}
