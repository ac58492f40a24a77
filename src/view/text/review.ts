import type { Rules } from '../../game/rules.ts';
import type { Lesson } from '../../solver/lesson.ts';
import type { Flaw, Gain, ReviewedGuess } from '../../solver/position.ts';
import type { Translate } from '../catalogues.ts';
import { list } from '../formats.ts';
import type { ReviewLabels } from '../pictures/review.ts';
import { colorNames, typed } from './common.ts';

function named(t: Translate, rules: Rules, symbols: readonly string[]): string {
  return list(
    t,
    rules.symbols === 'colors' ? colorNames(t, symbols) : symbols.map((symbol) => typed(t, rules, symbol)),
    'and',
  );
}

function flawSentence(t: Translate, rules: Rules, flaw: Flaw): string {
  switch (flaw.kind) {
    case 'cannot-win':
    case 'last-chance':
      return t(`flaw-${flaw.kind}`, { number: flaw.clue + 1 });
    case 'known-absent':
      return t('flaw-known-absent', {
        number: flaw.clue + 1,
        list: named(t, rules, flaw.symbols),
        count: flaw.symbols.length,
      });
    case 'same-symbol': {
      const [symbol, { places }, { length }] = [named(t, rules, [flaw.symbol]), flaw, rules];
      return places === length ? t('flaw-only-symbol', { symbol }) : t('flaw-same-symbol', { symbol, places, length });
    }
    case 'untested':
      return t('flaw-untested', { list: named(t, rules, flaw.symbols) });
    case 'look-alikes':
      return t('flaw-look-alikes', { alike: flaw.alike, count: flaw.codes });
    case 'few-answers':
      return t('flaw-few-answers', { count: flaw.answers });
    default:
      return t(`flaw-${flaw.kind}`);
  }
}

function gainSentence(t: Translate, rules: Rules, gain: Gain): string {
  const guess = typed(t, rules, gain.guess);
  switch (gain.kind) {
    case 'wins':
      return t('gain-wins', { guess });
    case 'could-win':
      return t('gain-could-win', { guess, count: gain.codes });
    case 'fewer-left':
      return gain.most === 1
        ? t('gain-one-left', { guess })
        : t('gain-fewer-left', { guess, count: gain.most, yours: gain.yours });
    case 'more-answers':
      return t('gain-more-answers', { guess, count: gain.answers, yours: gain.yours });
  }
}

/** The sentences under a guess's verdict. A sound guess needs none, unless it looks like a mistake. */
export function explanation(t: Translate, rules: Rules, { verdict, reason, contradicts }: ReviewedGuess): string[] {
  if (reason)
    return [flawSentence(t, rules, reason.flaw), ...(reason.gain ? [gainSentence(t, rules, reason.gain)] : [])];
  return contradicts === undefined || verdict === 'unrated' ? [] : [t('review-good-test')];
}

export function lessonText(t: Translate, lesson: Lesson): string {
  if (lesson.kind === 'first-guess') return t('lesson-first-guess', { count: lesson.codes });
  return 'turn' in lesson ? t(`lesson-${lesson.kind}`, { number: lesson.turn + 1 }) : t(`lesson-${lesson.kind}`);
}

/** Without it, a review of words would seem to count the whole dictionary. */
export function countingNote(t: Translate, rules: Rules): string | undefined {
  return rules.extra === 'word' ? t('review-key-words') : undefined;
}

export function verdictLine(t: Translate, { verdict, before, after, won }: ReviewedGuess): string {
  const word = `**${t(`review-${verdict}`)}**`;
  if (verdict === 'unrated') return word;
  return `${word} · ${won ? t('review-solved', { before }) : t('review-narrowed', { before, after })}`;
}

export function scoresLine(t: Translate, { skill, luck, estimated }: ReviewedGuess): string {
  return `-# ${t('review-scores', { skill: `${estimated ? '≈' : ''}${skill}`, luck })}`;
}

function mean(review: readonly ReviewedGuess[], figure: 'skill' | 'luck'): number {
  return Math.round(review.reduce((sum, guess) => sum + guess[figure], 0) / review.length);
}

export function overallLine(t: Translate, review: readonly ReviewedGuess[]): string {
  return t('review-overall', { skill: mean(review, 'skill'), luck: mean(review, 'luck') });
}

export function chartLabels(t: Translate): ReviewLabels {
  return { codesLeft: t('picture-codes-left'), skill: t('picture-skill'), turn: t('picture-turn') };
}

export function chartAlt(t: Translate, review: readonly ReviewedGuess[]): string {
  const [first, last] = [review[0]?.before ?? 0, review.at(-1)?.after ?? 0];
  return t('review-chart', { first, last, skill: mean(review, 'skill') });
}
