import { ButtonStyle } from 'discord-api-types/v10';
import { colorsOf } from '../game/colors.ts';
import { type Board, KINDS } from '../game/game.ts';
import { type Code, DIFFICULTY_LIMITS, isMode, MODE_NAMES, MODES } from '../game/rules.ts';
import { hintLabel } from '../locales/board.ts';
import { capitalize, LABELS } from '../locales/common.ts';
import { DUEL_LABELS } from '../locales/duel.ts';
import { describeCode, difficultyChoice, modeName, usualLimit } from '../locales/rules.ts';
import { type Button, button, controlId, evenChunks, type Row, row, selectRow } from './components.ts';
import type { Display } from './pegs.ts';

/** What fits across a phone. A longer row wraps there, and leaves a ragged pad. */
const COLORS_PER_ROW = 3;

/** The value of the difficulty select that stands for the mode's own limit. */
export const USUAL_DIFFICULTY = 'usual';

/** The draft travels in the ids, so that it is no part of the game and each message keeps its own. */
function padButtons(
  { id, kind, rules, version }: Board,
  draft: Code,
  display: Display,
): [colors: Button[], keys: Button[]] {
  const full = draft.length === rules.length;
  const colors = colorsOf(rules.alphabet).map(({ name, emoji }, index) => ({
    ...button(capitalize(name), controlId('peg', id, draft, rules.alphabet.charAt(index))),
    emoji: display === 'text' ? undefined : { name: emoji[0] },
    disabled: full && !KINDS[kind].shared,
  }));
  const undo = { ...button(LABELS.undo, controlId('undo', id, draft)), disabled: draft === '' };
  const submit = {
    ...button(LABELS.submit, controlId('submit', id, draft, version), ButtonStyle.Success),
    disabled: !full,
  };
  return [colors, [undo, submit]];
}

export function modeSelect(id: string, chosen: string): Row {
  const options = MODE_NAMES.map((mode) => ({
    label: modeName(mode),
    description: capitalize(describeCode(MODES[mode].rules)),
    value: mode,
    default: mode === chosen,
  }));
  return selectRow(id, LABELS.mode, options);
}

function setupRows({ id, kind, mode, limit, turns }: Board): Row[] {
  if (kind !== 'solo' || turns.length > 0 || !isMode(mode)) return [];
  const usual = MODES[mode].limit;
  const levels = DIFFICULTY_LIMITS.map((guesses, level) => ({
    label: difficultyChoice(level),
    value: String(level),
    default: guesses === limit && limit !== usual,
  }));
  const options = [{ label: usualLimit(usual), value: USUAL_DIFFICULTY, default: limit === usual }, ...levels];
  return [modeSelect(controlId('mode', id), mode), selectRow(controlId('difficulty', id), LABELS.difficulty, options)];
}

export function rulesAndQuit({ id }: Board): Button[] {
  return [button(LABELS.rules, controlId('rules', id)), button(LABELS.quit, controlId('quit', id))];
}

function resultButton({ duel }: Board): Button[] {
  return duel === undefined ? [] : [button(DUEL_LABELS.result, controlId('result', duel))];
}

export function reviewButton({ id, kind, turns }: Board): Button[] {
  return kind === 'crack' || turns.length === 0 ? [] : [button(LABELS.review, controlId('review', id))];
}

function finishedRow(board: Board): Row {
  return row(
    button(LABELS.again, controlId('again', board.id), ButtonStyle.Primary),
    ...reviewButton(board),
    ...(board.private ? [button(LABELS.share, controlId('share', board.id), ButtonStyle.Success)] : []),
    ...resultButton(board),
  );
}

/** With a draft the board has a pad. Without one, `Guess` opens a modal, or in a colour game a pad of one's own. */
export function boardControls(board: Board, draft: Code | undefined, display: Display): Row[] {
  if (board.end) return [finishedRow(board)];
  const { id, rules, kind } = board;
  const guess = button(LABELS.guess, controlId(rules.symbols === 'colors' ? 'pad' : 'type', id), ButtonStyle.Primary);
  const hint = KINDS[kind].contested ? [] : [button(hintLabel(board), controlId('hint', id))];
  const others = [...rulesAndQuit(board), ...hint, ...resultButton(board)];
  const setup = setupRows(board);
  if (draft === undefined) return [row(guess, ...others), ...setup];
  const [colors, keys] = padButtons(board, draft, display);
  // The selects leave three of a message's five rows. These three wrap on a phone into the same grid of colours.
  const groups =
    setup.length > 0
      ? [colors.slice(0, COLORS_PER_ROW), colors.slice(COLORS_PER_ROW), [...keys, ...others]]
      : [...evenChunks(colors, COLORS_PER_ROW), keys, others];
  return [...groups.map((buttons) => row(...buttons)), ...setup];
}
