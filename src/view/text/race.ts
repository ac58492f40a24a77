import type { RoundReport } from '../../kinds/race.ts';
import type { Race } from '../../kinds/race-state.ts';
import type { Translate } from '../catalogues.ts';
import { duration, relativeTime } from '../formats.ts';
import { nameOf } from './common.ts';
import { describeCode, modeName } from './rules.ts';

export function raceTitle(t: Translate, { race, number }: RoundReport): string {
  return t('race-title', { mode: modeName(t, race.mode, race.rules.language), number, count: race.rounds });
}

export function invitation(t: Translate, { race, number }: RoundReport, endsAt: number): string {
  return t('race-invitation', { number, count: race.rounds, when: relativeTime(endsAt) });
}

export function raceTerms(t: Translate, { rules, limit }: Race): string {
  const shape = describeCode(t, rules);
  return limit === null ? t('race-terms-unlimited', { shape }) : t('race-terms', { shape, count: limit });
}

export function roundOver(t: Translate, { number }: RoundReport, code: string): string {
  return t('race-round-over', { number, code });
}

export function roundWinner(t: Translate, { ranking: [first] }: RoundReport): string {
  return first?.result?.solved
    ? t('race-round-won', { name: nameOf(t, first.player), count: first.guesses })
    : t('race-round-unsolved');
}

export function nextRound(t: Translate, anyoneFrom: number): string {
  return `-# ${t('race-next', { when: relativeTime(anyoneFrom) })}`;
}

export function solvedRow(t: Translate, count: number, time: number): string {
  return `${t('count-guesses', { count })} · ${duration(t, time)}`;
}

export function champion(t: Translate, { totals: [first] }: Race): string {
  return first?.points ? t('race-won', { name: nameOf(t, first.player) }) : t('race-unsolved');
}

export function podiumTitle(t: Translate, { mode, rules, round, rounds }: Race): string {
  return t('race-podium-title', { mode: modeName(t, mode, rules.language), number: round, count: rounds });
}
