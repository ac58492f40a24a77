import type { APIApplicationCommandOptionChoice } from 'discord-api-types/v10';
import { wastedGuess } from '../game/moves.ts';
import { REMARK_SIGN } from '../game/normalize.ts';
import { formatCode, isQuit, parseCode, readSymbols } from '../game/notation.ts';
import type { Rules } from '../game/rules.ts';
import { shorten } from '../game/shorten.ts';
import type { ControlId } from '../service/controls.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import type { Translate } from './catalogues.ts';
import { readerOf } from './catalogues.ts';
import type { Message, Modal } from './components.ts';
import { button, row, textModal } from './components.ts';
import { truncate, withoutMarkdown } from './escape.ts';
import { capitalize } from './formats.ts';
import { sendTo, whichGame } from './text/board.ts';
import { colorNames } from './text/common.ts';
import { cause } from './text/refusals.ts';
import { describeCode } from './text/rules.ts';

/** Discord's limit on a choice's name and on its value. */
const LONGEST_CHOICE = 100;
const LONGEST_LABEL = 80;
/** Fits in a button's id, and is longer than any valid guess in words. */
const LONGEST_KEPT_GUESS = 50;

export function codeModal(t: Translate, id: ControlId, label: string, rules: Rules): Modal {
  const letters = rules.symbols === 'colors' ? `: ${[...formatCode(rules, rules.alphabet, t.language)].join(' ')}` : '';
  return textModal(id, t('form-title'), label, `${capitalize(describeCode(t, rules))}${letters}`);
}

/** Asks which game a guess was for. The ids of the buttons carry the guess. */
export function whichGameMessage(
  t: Translate,
  questionId: string,
  offered: readonly Board[],
  ended: Board | undefined,
  typed: string,
): Message {
  const kept = shorten(typed, LONGEST_KEPT_GUESS, readerOf(t.language));
  const buttons = offered.map((board) =>
    button(truncate(sendTo(t, board), LONGEST_LABEL), controlId('pick', board.id, questionId, kept)),
  );
  return { content: whichGame(t, ended, kept), components: buttons.map((choice) => row(choice)) };
}

/** How the text is read, and what is still wrong with it. */
function reading(t: Translate, board: Board | undefined, typed: string): [read: string, remark: string] {
  if (!board) return [typed, t('typing-no-game')];
  const { rules } = board;
  const reader = readerOf(t.language);
  if (isQuit(typed, reader, rules)) return [typed, t('typing-quits')];
  const symbols = readSymbols(rules, typed, reader);
  if (typeof symbols !== 'string') return [typed, cause(t, symbols)];
  const code = parseCode(rules, typed, reader);
  const fault = typeof code === 'string' ? wastedGuess(board, code) : code;
  const count = fault?.refused === 'length' ? rules.length - fault.found : 0;
  const remark = count > 0 ? t('typing-missing', { count }) : fault ? cause(t, fault) : t('typing-ready');
  const names = rules.symbols === 'colors' ? `${colorNames(t, symbols).join(' ')}: ` : '';
  return [formatCode(rules, symbols, t.language), names + remark];
}

/** One suggestion, whose value is the very text that was typed. */
export function guessSuggestions(
  t: Translate,
  board: Board | undefined,
  typed: string,
): APIApplicationCommandOptionChoice<string>[] {
  if (typed.trim() === '' || typed.length > LONGEST_CHOICE) return [];
  const [read, remark] = reading(t, board, typed);
  const name = `${truncate(read, LONGEST_KEPT_GUESS)} ${REMARK_SIGN} ${withoutMarkdown(remark)}`;
  return [{ name: truncate(name.trim(), LONGEST_CHOICE), value: typed }];
}
