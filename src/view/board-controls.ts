import { ButtonStyle } from 'discord-api-types/v10';
import { type Code, DIFFICULTY_LIMITS, isMode, MODE_NAMES, MODES } from '../game/rules.ts';
import { capitalize, colorName, LABELS } from '../locales/common.ts';
import { KIND_WORDS } from '../locales/kinds.ts';
import { describeCode, difficultyChoice, modeName, usualLimit } from '../locales/rules.ts';
import type { ControlId } from '../service/controls.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { kindOf, takesGuesses } from '../service/kind.ts';
import type { Button, Row } from './components.ts';
import { button, evenChunks, labelled, row, selectRow } from './components.ts';
import { type Display, keyEmoji } from './pegs.ts';

/** What fits across a phone. A longer row wraps there, and leaves a ragged pad. */
export const KEYS_PER_ROW = 3;

/** How many buttons stand before More in its row. */
const BEFORE_MORE = 2;

/** The value of the difficulty select that stands for the mode's own limit. */
export const USUAL_DIFFICULTY = 'usual';

/** Which of the controls behind More the viewer may use. */
export interface Menu {
  readonly hint: boolean;
  readonly quit: boolean;
}

export function moreButton({ id }: Board, draft?: Code): Button {
  return button(LABELS.more, controlId('more', id, draft));
}

export function backButton({ id }: Board, draft: Code | undefined): Button {
  return button(LABELS.back, controlId('resume', id, draft), ButtonStyle.Primary);
}

function notesButton({ id }: Board, draft?: Code): Button {
  return button(LABELS.notes, controlId('notes', id, '', draft));
}

/** No key is ever disabled: after quick taps the message lags behind the player, and a dead key would lose a tap. */
function padRows(board: Board, draft: Code, display: Display, crossed: string): Row[] {
  const { id, rules, version } = board;
  const colors = [...rules.alphabet].map((symbol) => ({
    ...button(capitalize(colorName(symbol)), controlId('peg', id, draft, symbol)),
    emoji: keyEmoji(rules, symbol, display, crossed),
  }));
  const undo = button(LABELS.undo, controlId('undo', id, draft));
  const submit = button(LABELS.submit, controlId('submit', id, draft, version), ButtonStyle.Success);
  return [...evenChunks(colors, KEYS_PER_ROW), [undo, submit, moreButton(board, draft)]].map((keys) => row(...keys));
}

export function modeSelect(id: ControlId, chosen: string): Row {
  const options = MODE_NAMES.map((mode) => ({
    label: modeName(mode),
    description: capitalize(describeCode(MODES[mode].rules)),
    value: mode,
    default: mode === chosen,
  }));
  return selectRow(id, LABELS.mode, options);
}

function setupRows(board: Board): Row[] {
  const { id, mode, turns, difficulty: chosen } = board;
  if (!kindOf(board).adjustable || turns.length > 0 || !isMode(mode)) return [];
  const usual = MODES[mode].limit;
  const levels = DIFFICULTY_LIMITS.map((_, level) => ({
    label: difficultyChoice(level),
    value: String(level),
    default: level === chosen,
  }));
  const options = [{ label: usualLimit(usual), value: USUAL_DIFFICULTY, default: chosen === undefined }, ...levels];
  return [modeSelect(controlId('mode', id), mode), selectRow(controlId('difficulty', id), LABELS.difficulty, options)];
}

export function rulesButton({ id }: Board): Button {
  return button(LABELS.rules, controlId('rules', id));
}

function kindButtons(board: Board): Button[] {
  return (kindOf(board).buttons?.(board) ?? []).map((id) => labelled(id));
}

export function reviewButton(board: Board): Button[] {
  return takesGuesses(board) && board.turns.length > 0 ? [button(LABELS.review, controlId('review', board.id))] : [];
}

export function finishedRow(board: Board): Row {
  return row(
    button(KIND_WORDS[board.kind].again ?? LABELS.again, controlId('again', board.id), ButtonStyle.Primary),
    ...reviewButton(board),
    ...kindButtons(board),
    ...(board.private && !kindOf(board).announced
      ? [button(LABELS.share, controlId('share', board.id), ButtonStyle.Success)]
      : []),
  );
}

/** Back takes the place of More, so a double tap only closes the menu again. Hint and Quit both ask first. */
export function menuRows(board: Board, { hint, quit }: Menu, draft: Code | undefined): Row[] {
  const { id } = board;
  const offered = [
    ...(takesGuesses(board) ? [notesButton(board, draft)] : []),
    rulesButton(board),
    ...kindButtons(board),
    ...(hint ? [button(LABELS.hint, controlId('hint', id))] : []),
    ...(quit ? [button(LABELS.quit, controlId('quit', id))] : []),
  ];
  const [above, beside] = [offered.slice(0, -BEFORE_MORE), offered.slice(-BEFORE_MORE)];
  return [...setupRows(board), ...(above.length > 0 ? [row(...above)] : []), row(...beside, backButton(board, draft))];
}

/** The same all game. With a draft it is a pad. Without one, Guess opens a form, or in a colour game a pad of one's own. */
export function playRows(board: Board, draft: Code | undefined, display: Display, crossed: string): Row[] {
  if (draft !== undefined) return padRows(board, draft, display, crossed);
  const opens = board.rules.symbols === 'colors' ? 'pad' : 'type';
  return [
    row(button(LABELS.guess, controlId(opens, board.id), ButtonStyle.Primary), notesButton(board), moreButton(board)),
  ];
}

/** Starts a game of the same kind and rules for whoever presses it, or of the same mode once that game is forgotten. */
export function startLike({ id, mode }: Pick<Board, 'id' | 'mode'>): Button {
  return button(LABELS.start, controlId('start', mode, id), ButtonStyle.Primary);
}
