import type { APIApplicationCommandOptionChoice } from 'discord-api-types/v10';
import { brokenRule } from '../game/codes.ts';
import { wastedGuess } from '../game/moves.ts';
import { REMARK_SIGN, words } from '../game/normalize.ts';
import { formatCode, isQuit, readSymbols } from '../game/notation.ts';
import type { Rules } from '../game/rules.ts';
import { BOARD_TEXT, sendTo, stillNeeded, whichGame } from '../locales/board.ts';
import { capitalize, colorName } from '../locales/common.ts';
import { truncate, withoutMarkdown } from '../locales/escape.ts';
import { cause } from '../locales/refusals.ts';
import { describeCode } from '../locales/rules.ts';
import type { ControlId } from '../service/controls.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import type { Message, Modal } from './components.ts';
import { button, row, textModal } from './components.ts';

/** Discord's limit on a choice's name and on its value. */
const LONGEST_CHOICE = 100;
const LONGEST_LABEL = 80;
/** Fits in a button's id, and is longer than any valid guess in words. */
const LONGEST_KEPT_GUESS = 50;

export function codeModal(id: ControlId, label: string, rules: Rules): Modal {
  const letters = rules.symbols === 'colors' ? `: ${[...formatCode(rules, rules.alphabet)].join(' ')}` : '';
  return textModal(id, BOARD_TEXT.modalTitle, label, `${capitalize(describeCode(rules))}${letters}`);
}

/** Asks which game a guess was for. The guess waits in the buttons. */
export function whichGameMessage(
  questionId: string,
  offered: readonly Board[],
  ended: Board | undefined,
  typed: string,
): Message {
  const kept = truncate(words(typed.toWellFormed()).join(' '), LONGEST_KEPT_GUESS);
  const buttons = offered.map((board) =>
    button(truncate(sendTo(board), LONGEST_LABEL), controlId('pick', board.id, questionId, kept)),
  );
  return { content: whichGame(ended, kept), components: buttons.map((choice) => row(choice)) };
}

/** How the text is read, and what is still wrong with it. */
function reading(board: Board | undefined, typed: string): [read: string, remark: string] {
  if (!board) return [typed, BOARD_TEXT.noGame];
  if (isQuit(typed)) return [typed, BOARD_TEXT.quits];
  const { rules } = board;
  const symbols = readSymbols(rules, typed);
  if (typeof symbols !== 'string') return [typed, cause(symbols)];
  const fault = brokenRule(rules, symbols) ?? wastedGuess(board, symbols);
  const short = fault?.refused === 'length' && fault.found < rules.length;
  const remark = short ? stillNeeded(rules.length - fault.found) : fault ? cause(fault) : BOARD_TEXT.ready;
  const names = rules.symbols === 'colors' ? `${[...symbols].map(colorName).join(' ')}: ` : '';
  return [formatCode(rules, symbols), names + remark];
}

/** One suggestion, whose value is the very text that was typed. */
export function guessSuggestions(board: Board | undefined, typed: string): APIApplicationCommandOptionChoice<string>[] {
  if (typed.trim() === '' || typed.length > LONGEST_CHOICE) return [];
  const [read, remark] = reading(board, typed);
  const name = `${truncate(read, LONGEST_KEPT_GUESS)} ${REMARK_SIGN} ${withoutMarkdown(remark)}`;
  return [{ name: truncate(name.trim(), LONGEST_CHOICE), value: typed }];
}
