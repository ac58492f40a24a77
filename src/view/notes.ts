import { ButtonStyle } from 'discord-api-types/v10';
import type { Code } from '../game/rules.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { backButton, KEYS_PER_ROW, rulesButton } from './board-controls.ts';
import type { Translate } from './catalogues.ts';
import type { Button, Row } from './components.ts';
import { button, evenChunks, row } from './components.ts';
import { colorKeyLabel, type Display, keyEmoji, symbolLabel } from './pegs.ts';

/** A message has five rows, and the last is for the way back. */
const KEYS_PER_PAGE = 4 * KEYS_PER_ROW;

const CROSS = { name: '✖️' };

interface Notepad {
  readonly crossed: string;
  /** A symbol whose page of keys is shown. Any other text stands for the first page. */
  readonly at: string;
  readonly draft: Code | undefined;
}

/** A key either crosses out or restores, and never toggles, so a double tap does not undo itself. */
function noteKey(
  t: Translate,
  { id, rules }: Board,
  symbol: string,
  { crossed, draft }: Notepad,
  display: Display,
): Button {
  const isOut = crossed.includes(symbol);
  const name = rules.symbols === 'colors' ? colorKeyLabel(t, rules, symbol, display) : symbolLabel(t, rules, symbol);
  const control = controlId(isOut ? 'uncross' : 'cross', id, symbol, draft);
  const style = isOut ? ButtonStyle.Danger : ButtonStyle.Secondary;
  const peg = rules.symbols === 'colors' ? keyEmoji(t, rules, symbol, display, '') : undefined;
  // The cross takes the place of the peg, so that the keys keep their widths.
  if (peg) return { ...button(name, control, style), emoji: isOut ? CROSS : peg };
  return button(isOut ? `×${name}` : name, control, style);
}

/** The keys that cross symbols out. Back is never where a second tap would submit a guess. */
export function noteRows(t: Translate, board: Board, notepad: Notepad, display: Display): Row[] {
  const { id, rules } = board;
  const { at, draft } = notepad;
  const pages = evenChunks([...rules.alphabet], KEYS_PER_PAGE);
  const shown = pages.find((page) => page.includes(at)) ?? pages[0] ?? [];
  const next = pages[pages.indexOf(shown) + 1] ?? pages[0] ?? [];
  const [first = '', last = ''] = [next[0], next.at(-1)];
  const range = `${symbolLabel(t, rules, first)}–${symbolLabel(t, rules, last)}`;
  const turn = pages.length > 1 ? [button(range, controlId('notes', id, first, draft))] : [];
  const keys = shown.map((symbol) => noteKey(t, board, symbol, notepad, display));
  const clear = button(t('button-clear'), controlId('unnote', id, draft));
  const back = backButton(t, board, draft);
  return [
    ...evenChunks(keys, KEYS_PER_ROW).map((chunk) => row(...chunk)),
    draft === undefined ? row(clear, back, ...turn) : row(clear, rulesButton(t, board), back),
  ];
}
