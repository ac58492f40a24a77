import { formatCode } from '../game/notation.ts';
import type { Code, Rules } from '../game/rules.ts';
import type { Clue, Feedback } from '../game/score.ts';
import { WORST_GAME } from '../game/tally.ts';
import type { Advice } from '../service/coach.ts';
import type { Board } from '../service/games.ts';
import { isRanked, isShared } from '../service/kind.ts';
import { title } from './board.ts';
import { colorName, feedbackInWords, number, typed } from './common.ts';
import { describeCode, modeName } from './rules.ts';

const SOURCES = {
  book: 'From my strategy book.',
  search: 'The guess that splits the remaining codes best.',
  sample: 'The count is exact. The guess is an estimate, from a sample of the codes.',
  'last-turn': 'This is your last guess, so I chose a code that fits all the feedback.',
} as const;

function codesThatFit({ extra }: Rules, left: number): string {
  if (extra === 'word') return left === 1 ? '1 common word still fits.' : `${number(left)} common words still fit.`;
  return left === 1 ? '1 code still fits.' : `${number(left)} codes still fit.`;
}

function hintCost(board: Board): string[] {
  if (!isRanked(board)) return [];
  return isShared(board)
    ? ['A win now adds to no leaderboard.']
    : [`A win now adds to no leaderboard or best, and counts as ${WORST_GAME} guesses in your average.`];
}

export function hintText(board: Board, { left, guess, source }: Advice): string {
  const { rules } = board;
  const names = rules.symbols === 'colors' ? ` (${[...guess].map(colorName).join(', ')})` : '';
  return [
    `**Hint:** ${codesThatFit(rules, left)}`,
    `Try ${typed(rules, guess)}${names}`,
    `-# ${[SOURCES[source], ...hintCost(board)].join(' ')}`,
  ].join('\n');
}

export function playHint(rules: Rules, guess: Code): string {
  return `Play ${formatCode(rules, guess)}`;
}

export const STALE_HINT = '⚠️ The game has moved on since that hint, so nothing was played. This is the current board.';

const HINT_COST = `adds to no leaderboard or best, and in a solo game counts as ${WORST_GAME} guesses in your average`;

export function confirmHint(board: Board): string {
  return `Take a hint in **${title(board)}**? A win there then ${HINT_COST}.`;
}

export function confirmCrack(helped: readonly Pick<Board, 'mode' | 'channel'>[]): string {
  const games = helped.map(({ mode, channel }) => `${modeName(mode)} in <#${channel}>`).join(', ');
  return `My guesses could help you in a ranked game that you have running (${games}), so this counts as a hint there. A win with a hint ${HINT_COST}.`;
}

export const CRACK_TEXT = {
  placeholder: 'How does my guess score?',
  correct: "That's my code!",
  tell: 'Enter my code',
  agree: 'Count it as a hint',
  contradiction: '**These answers cannot all be true.**',
  severalSlips: 'More than one of them is wrong. Fix them one at a time, or enter your code and I will find them.',
  noCommonWord:
    '**I know no common word that fits these answers.** Enter your word and I will check them, or fix one if you see a slip.',
  noCodeFits: '**I know no code that fits these answers.** Fix one, or enter your code and I will check them.',
  unknownWord: 'Your answers were all right, but that word is not among my codes. You win!',
} as const;

export function thinkOfACode(rules: Rules): string {
  return `Think of a code, and I will crack it: **${describeCode(rules)}**. Score my guess below, or pick another mode.`;
}

export function myGuess(shownGuess: string): string {
  return `**My guess:** ${shownGuess}`;
}

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** `suspects` are indexes of answers. */
export function suspectsLine(suspects: readonly number[]): string {
  const numbers = EITHER.format(suspects.map((index) => `**${index + 1}**`));
  return suspects.length === 1
    ? `If just one is wrong, it is the answer to guess ${numbers}. Check it against your code, and fix it to carry on.`
    : `If just one is wrong, it is the answer to guess ${numbers}. Check them against your code, and fix the slip to carry on.`;
}

export function fixLabel(index: number): string {
  return `Fix ${index + 1}`;
}

export function scoreAgain(index: number, shownGuess: string, given: Feedback): string[] {
  return [`**Score guess ${index + 1} again:**`, shownGuess, `You said ${feedbackInWords(given)}.`];
}

export function wrongAnswer(rules: Rules, clue: Clue & { guess: Code }, index: number, truth: Feedback): string {
  return `The answer to guess ${index + 1}, ${typed(rules, clue.guess)}, was wrong. It scores **${feedbackInWords(truth)}**.`;
}
