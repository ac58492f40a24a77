import { formatCode } from '../../game/notation.ts';
import type { Code, Rules } from '../../game/rules.ts';
import type { Clue, Feedback } from '../../game/score.ts';
import { WORST_GAME } from '../../game/tally.ts';
import type { Advice } from '../../service/coach.ts';
import type { Board } from '../../service/games.ts';
import { isRanked, isShared } from '../../service/kind.ts';
import type { Translate } from '../catalogues.ts';
import { channelLink, list } from '../formats.ts';
import { title } from './board.ts';
import { colorNames, feedbackInWords, typed } from './common.ts';
import { modeName } from './rules.ts';

function hintCost(t: Translate, board: Board): string[] {
  if (!isRanked(board)) return [];
  return [isShared(board) ? t('hint-cost-shared') : t('hint-cost', { worst: WORST_GAME })];
}

/** On a shared board pegs go by number, which is the one form that means the same to a reader of any language. */
export function hintedCode(t: Translate, board: Board, guess: Code): string {
  return isShared(board) ? guess : formatCode(board.rules, guess, t.language);
}

export function hintText(t: Translate, board: Board, advice: Advice): string {
  const { rules } = board;
  const guess = `\`${hintedCode(t, board, advice.guess)}\``;
  return [
    t(rules.extra === 'word' ? 'hint-words' : 'hint-codes', { count: advice.left }),
    rules.symbols === 'colors'
      ? t('hint-try-colors', { guess, list: list(t, colorNames(t, advice.guess)) })
      : t('hint-try', { guess }),
    `-# ${[t(`hint-source-${advice.source}`), ...hintCost(t, board)].join(' ')}`,
  ].join('\n');
}

export function confirmHint(t: Translate, board: Board): string {
  return t('hint-question', { title: title(t, board), worst: WORST_GAME });
}

export function confirmCrack(t: Translate, helped: readonly Pick<Board, 'mode' | 'channel'>[]): string {
  const games = helped.map(({ mode, channel }) =>
    t('crack-helped-game', { mode: modeName(t, mode), channel: channelLink(channel) }),
  );
  return t('crack-question', { list: list(t, games), worst: WORST_GAME });
}

/** `suspects` are indexes of answers. */
export function suspectsLine(t: Translate, suspects: readonly number[]): string {
  const numbers = list(
    t,
    suspects.map((index) => `**${index + 1}**`),
    'or',
  );
  return suspects.length === 1 ? t('crack-suspect', { number: numbers }) : t('crack-suspects', { list: numbers });
}

export function scoreAgain(t: Translate, rules: Rules, index: number, shownGuess: string, given: Feedback): string[] {
  return [
    t('crack-score-again', { number: index + 1 }),
    shownGuess,
    t('crack-you-said', { feedback: feedbackInWords(t, rules, given) }),
  ];
}

export function wrongAnswer(t: Translate, rules: Rules, { guess }: Clue, index: number, truth: Feedback): string {
  const feedback = feedbackInWords(t, rules, truth);
  return t('crack-wrong-answer', { number: index + 1, guess: typed(t, rules, guess), feedback });
}
