import { dayOf, monthOf } from './calendar.ts';
import { type PlayerRecord, tallyOf } from './record.ts';
import { MODE_NAMES } from './rules.ts';
import { streakOn } from './streak.ts';
import { averageOf } from './tally.ts';

export const MEASURES = ['wins', 'average', 'streak', 'rating'] as const;
export const SCOPES = ['server', 'global'] as const;
export const PERIODS = ['all', 'month'] as const;

export interface Leaderboard {
  readonly measure: (typeof MEASURES)[number];
  readonly period: (typeof PERIODS)[number];
  /** All modes together when undefined. */
  readonly mode: string | undefined;
}

export function hasPeriods(measure: Leaderboard['measure']): boolean {
  return measure === 'wins' || measure === 'average';
}

/** Each measure, in each period that it has. */
export const BOARDS = MEASURES.flatMap((measure) =>
  (hasPeriods(measure) ? PERIODS : PERIODS.slice(0, 1)).map((period) => ({ measure, period })),
);

function nameOf(measure: Leaderboard['measure'], mode: string | undefined, span: string | number): string {
  return `${measure}:${mode ?? 'any'}:${span}`;
}

/**
 * The name under which a leaderboard is kept at this time. Each month has its own, and streaks have one for each day,
 * so nothing has to be cleared when a month ends or a streak runs out.
 */
export function leaderboardName({ measure, period, mode }: Leaderboard, now: number): string {
  if (measure === 'rating') return measure;
  if (measure === 'streak') return nameOf(measure, mode, dayOf(now));
  return nameOf(measure, mode, period === 'month' ? monthOf(now) : 'all');
}

/** The name of every leaderboard that can be asked for at this time. */
export function leaderboardNames(now: number): Set<string> {
  const modes = [undefined, ...MODE_NAMES];
  const boards = BOARDS.flatMap((board) => modes.map((mode) => ({ ...board, mode })));
  return new Set(boards.map((board) => leaderboardName(board, now)));
}

/** A record's score on every leaderboard that lists it. Higher is better, so an average is negated. */
export function scoresOf(record: PlayerRecord): Map<string, number> {
  const scores = new Map<string, number>();
  if (record.hidden) return scores;
  for (const [span, tallies] of [['all', record.all] as const, [record.monthName, record.month] as const]) {
    for (const mode of [undefined, ...Object.keys(tallies)]) {
      const tally = tallyOf(tallies, mode);
      const average = averageOf(tally);
      if (tally.wins > tally.hinted) scores.set(nameOf('wins', mode, span), tally.wins - tally.hinted);
      if (mode !== undefined && average !== undefined) scores.set(nameOf('average', mode, span), -average);
    }
  }
  for (const [mode, streak] of Object.entries(record.streaks)) {
    const last = streak.runs.at(-1)?.to ?? 0;
    const days = streakOn(streak, last);
    if (days === 0) continue;
    for (const name of [last, last + 1].flatMap((day) => [
      nameOf('streak', mode, day),
      nameOf('streak', undefined, day),
    ])) {
      scores.set(name, Math.max(days, scores.get(name) ?? 0));
    }
  }
  if (record.rating !== undefined) scores.set('rating', Math.round(record.rating));
  return scores;
}
