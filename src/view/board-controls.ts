import { ButtonStyle } from 'discord-api-types/v10';
import { type Code, DIFFICULTY_LIMITS, isMode, MODE_NAMES, MODES } from '../game/rules.ts';
import type { ControlId } from '../service/controls.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { kindOf, takesGuesses } from '../service/kind.ts';
import type { PlainId, Translate } from './catalogues.ts';
import type { Button, Row } from './components.ts';
import { button, evenChunks, labelled, row, selectRow } from './components.ts';
import { capitalize } from './formats.ts';
import { colorKeyLabel, type Display, keyEmoji } from './pegs.ts';
import { KIND_WORDS } from './text/kinds.ts';
import { describeMode, difficultyChoice, modeName, usualLimit } from './text/rules.ts';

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

export function moreButton(t: Translate, { id }: Board, draft?: Code): Button {
  return button(t('button-more'), controlId('more', id, draft));
}

export function backButton(t: Translate, { id }: Board, draft: Code | undefined): Button {
  return button(t('button-back'), controlId('resume', id, draft), ButtonStyle.Primary);
}

function notesButton(t: Translate, { id }: Board, draft?: Code): Button {
  return button(t('button-notes'), controlId('notes', id, '', draft));
}

/** No key is ever disabled: after quick taps the message lags behind the player, and a dead key would lose a tap. */
function padRows(t: Translate, board: Board, draft: Code, display: Display, crossed: string): Row[] {
  const { id, rules, version } = board;
  const colors = [...rules.alphabet].map((symbol) => ({
    ...button(colorKeyLabel(t, rules, symbol, display), controlId('peg', id, draft, symbol)),
    emoji: keyEmoji(t, rules, symbol, display, crossed),
  }));
  const undo = button(t('button-undo'), controlId('undo', id, draft));
  const submit = button(t('button-submit'), controlId('submit', id, draft, version), ButtonStyle.Success);
  return [...evenChunks(colors, KEYS_PER_ROW), [undo, submit, moreButton(t, board, draft)]].map((keys) => row(...keys));
}

export function modeSelect(t: Translate, id: ControlId, chosen: string): Row {
  const options = MODE_NAMES.map((mode) => ({
    label: modeName(t, mode),
    description: capitalize(describeMode(t, mode)),
    value: mode,
    default: mode === chosen,
  }));
  return selectRow(id, t('menu-mode'), options);
}

function setupRows(t: Translate, board: Board): Row[] {
  const { id, mode, turns, difficulty: chosen } = board;
  if (!kindOf(board).adjustable || turns.length > 0 || !isMode(mode)) return [];
  const usual = MODES[mode].limit;
  const levels = DIFFICULTY_LIMITS.map((_, level) => ({
    label: difficultyChoice(t, level),
    value: String(level),
    default: level === chosen,
  }));
  const options = [{ label: usualLimit(t, usual), value: USUAL_DIFFICULTY, default: chosen === undefined }, ...levels];
  return [
    modeSelect(t, controlId('mode', id), mode),
    selectRow(controlId('difficulty', id), t('menu-difficulty'), options),
  ];
}

export function rulesButton(t: Translate, { id }: Board): Button {
  return button(t('button-rules'), controlId('rules', id));
}

function kindButtons(t: Translate, board: Board): Button[] {
  return (kindOf(board).buttons?.(board) ?? []).map((id) => labelled(t, id));
}

export function reviewButton(t: Translate, board: Board): Button[] {
  return takesGuesses(board) && board.turns.length > 0
    ? [button(t('button-review'), controlId('review', board.id))]
    : [];
}

function againLabel(board: Board): PlainId {
  return kindOf(board).isFinal?.(board) ? 'button-start' : (KIND_WORDS[board.kind].again ?? 'button-again');
}

export function finishedRow(t: Translate, board: Board): Row {
  return row(
    button(t(againLabel(board)), controlId('again', board.id), ButtonStyle.Primary),
    ...reviewButton(t, board),
    ...kindButtons(t, board),
    ...(board.private && !kindOf(board).announced
      ? [button(t('button-share'), controlId('share', board.id), ButtonStyle.Success)]
      : []),
  );
}

/** Back takes the place of More, so a double tap only closes the menu again. Hint and Quit both ask first. */
export function menuRows(t: Translate, board: Board, { hint, quit }: Menu, draft: Code | undefined): Row[] {
  const { id } = board;
  const offered = [
    ...(takesGuesses(board) ? [notesButton(t, board, draft)] : []),
    rulesButton(t, board),
    ...kindButtons(t, board),
    ...(hint ? [button(t('button-hint'), controlId('hint', id))] : []),
    ...(quit ? [button(t('button-quit'), controlId('quit', id))] : []),
  ];
  const [above, beside] = [offered.slice(0, -BEFORE_MORE), offered.slice(-BEFORE_MORE)];
  return [
    ...setupRows(t, board),
    ...(above.length > 0 ? [row(...above)] : []),
    row(...beside, backButton(t, board, draft)),
  ];
}

/** With a draft, these are the keys of a pad. Without one, Guess opens a form or, in a colour game, a private pad. */
export function playRows(
  t: Translate,
  board: Board,
  draft: Code | undefined,
  display: Display,
  crossed: string,
): Row[] {
  if (draft !== undefined) return padRows(t, board, draft, display, crossed);
  const opens = board.rules.symbols === 'colors' ? 'pad' : 'type';
  return [
    row(
      button(t('button-guess'), controlId(opens, board.id), ButtonStyle.Primary),
      notesButton(t, board),
      moreButton(t, board),
    ),
  ];
}

/**
 * The buttons of a refusal once a game is over. A round gets a plain Start, because `startLike` would begin the next
 * round for everyone.
 */
export function afterGame(t: Translate, board: Board): Button[] {
  return KIND_WORDS[board.kind].isRound
    ? [
        button(t('button-start'), controlId('start', board.mode, undefined), ButtonStyle.Primary),
        ...kindButtons(t, board),
      ]
    : [startLike(t, board)];
}

/** Starts a game of the same kind and rules for whoever presses it, or of the same mode once that game is forgotten. */
export function startLike(t: Translate, { id, mode }: Pick<Board, 'id' | 'mode'>): Button {
  return button(t('button-start'), controlId('start', mode, id), ButtonStyle.Primary);
}
