import type { Code, Rules } from '../game/rules.ts';
import type { Clue, Feedback } from '../game/score.ts';
import { WORST_GAME } from '../game/tally.ts';
import type { Advice } from '../service/coach.ts';
import type { Board } from '../service/games.ts';
import { isRanked, isShared } from '../service/kind.ts';
import type { ReviewedGuess } from '../solver/solver.ts';
import { title } from './board.ts';
import { count, feedbackInWords, number, typed } from './common.ts';
import { describeCode, modeName } from './rules.ts';

const SOURCES = {
  book: 'From my strategy book.',
  search: 'The guess that splits the remaining codes best.',
  sample: 'The count is exact. The guess is an estimate, from a sample of the codes.',
  'last-turn': 'This is your last guess, so I chose a code that fits all the feedback.',
} as const;

export function hintLines(board: Board, { left, guess, source }: Advice, pegs: string): string[] {
  const cost = isShared(board) ? '' : ` or best, and counts as ${WORST_GAME} guesses in your average`;
  return [
    `Try ${typed(board.rules, guess)} ${pegs}`.trim(),
    `**${count(left, board.rules.extra === 'word' ? 'common word' : 'code')}** still ${left === 1 ? 'fits' : 'fit'}.`,
    `-# ${SOURCES[source]}${isRanked(board) ? ` A win now adds to no leaderboard${cost}.` : ''}`,
  ];
}

const HINT_COST = `adds to no leaderboard or best, and in a solo game counts as ${WORST_GAME} guesses in your average`;

export function confirmHint(board: Board): string {
  return `Take a hint in **${title(board)}**? A win there then ${HINT_COST}.`;
}

export function confirmCrack(helped: readonly Pick<Board, 'mode' | 'channel'>[]): string {
  const games = helped.map(({ mode, channel }) => `${modeName(mode)} in <#${channel}>`).join(', ');
  return `My guesses could help you in a ranked game that you have running (${games}), so this counts as a hint there. A win with a hint ${HINT_COST}.`;
}

export function hintTitle(gameTitle: string): string {
  return `Hint · ${gameTitle}`;
}

export function reviewTitle(gameTitle: string): string {
  return `Review · ${gameTitle}`;
}

export function codesLeft({ before, after }: ReviewedGuess): string {
  return `${number(before)} → ${count(after, 'code')}`;
}

/** A guess that cannot be the code is sometimes the one that tells the most. */
const GOOD_TEST = 90;

function contradiction(guessNumber: number, skill: number): string {
  const text = `contradicts guess ${guessNumber}`;
  return skill >= GOOD_TEST ? `A good test, though it ${text}` : `⚠️ This ${text}`;
}

export function verdict(rules: Rules, { skill, luck, better, contradicts, estimated }: ReviewedGuess): string {
  const about = estimated ? '≈' : '';
  const scores = `Skill ${about}${Math.round(skill)} · luck ${Math.round(luck)}`;
  return [
    better === undefined ? scores : `${scores} · better: ${typed(rules, better)}`,
    ...(contradicts === undefined ? [] : [contradiction(contradicts + 1, skill)]),
  ].join('\n');
}

export function reviewSummary(review: readonly ReviewedGuess[]): string {
  const mean = (figure: 'skill' | 'luck'): number =>
    Math.round(review.reduce((sum, guess) => sum + guess[figure], 0) / review.length);
  return `Overall: **skill ${mean('skill')}** · **luck ${mean('luck')}**, of 100`;
}

export const REVIEW_KEY =
  'Codes left and luck are exact. Luck is how kind the answer was: 50 is even. Skill is an estimate of how good the guess was: 100 is the best I know, and ≈ means judged on a sample.';

export const CRACK_TEXT = {
  placeholder: 'How does my guess score?',
  correct: "That's my code!",
  tell: 'Enter my code',
  agree: 'Count it as a hint',
  contradiction:
    '**These answers cannot all be true:** no code that I know fits them. **Undo** the last, or enter your code and I will find the slip.',
  noCommonWord:
    '**I know no common word that fits these answers.** **Undo** the last, or enter your word and I will check them.',
  unknownWord: 'Your answers were all right, but that word is not among my codes. You win!',
} as const;

export function thinkOfACode(rules: Rules): string {
  return `Think of a code, and I will crack it: **${describeCode(rules)}**. Score each of my guesses with the menu.`;
}

export function myGuess(shownGuess: string): string {
  return `**My guess:** ${shownGuess}`;
}

export function wrongAnswer(rules: Rules, clue: Clue & { guess: Code }, index: number, truth: Feedback): string {
  return `The answer to guess ${index + 1}, ${typed(rules, clue.guess)}, was wrong. It scores **${feedbackInWords(truth)}**.`;
}
