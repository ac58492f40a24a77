import { DAY, dayOf, monthBefore, monthOf, monthStart } from './calendar.ts';
import { DAYS_OF_RESULTS, dailyScore, SERIES } from './daily.ts';
import { monthsOf, type PlayerRecord, tallyOf } from './record.ts';
import { MODE_NAMES } from './rules.ts';
import { streakOn } from './streak.ts';
import { averageOf } from './tally.ts';

export const MEASURES = ['wins', 'average', 'streak', 'rating', 'today'] as const;
export const SCOPES = ['server', 'global'] as const;
export const PERIODS = ['all', 'month', 'last-month'] as const;

export interface Leaderboard {
  readonly measure: (typeof MEASURES)[number];
  readonly period: (typeof PERIODS)[number];
  /** All modes together when undefined. */
  readonly mode: string | undefined;
}

export function hasPeriods(measure: Leaderboard['measure']): boolean {
  return measure === 'wins' || measure === 'average';
}

/** Guesses in different modes cannot be compared. */
export function needsMode(measure: Leaderboard['measure']): boolean {
  return measure === 'average' || measure === 'today';
}

/** Each measure, in each period that it has. */
export const BOARDS = MEASURES.flatMap((measure) =>
  (hasPeriods(measure) ? PERIODS : PERIODS.slice(0, 1)).map((period) => ({ measure, period })),
);

function nameOf(measure: Leaderboard['measure'], mode: string | undefined, span: string | number): string {
  return `${measure}:${mode ?? 'any'}:${span}`;
}

export function dailyBoardName(series: string | undefined, day: number): string {
  return nameOf('today', series, day);
}

/**
 * The name under which a leaderboard is kept at this time. Each month has its own, and streaks and dailies have one for
 * each day, so nothing has to be cleared at the moment when a month ends or a streak runs out.
 */
export function leaderboardName({ measure, period, mode }: Leaderboard, now: number): string {
  if (measure === 'rating') return measure;
  if (!hasPeriods(measure)) return nameOf(measure, mode, dayOf(now));
  const month = monthOf(now);
  return nameOf(measure, mode, { all: 'all', month, 'last-month': monthBefore(month) }[period]);
}

/** The time after which this leaderboard is never shown. Undefined if it lasts until a reset. */
export function shownUntil(name: string): number | undefined {
  const [measure, , span = ''] = name.split(':');
  if (/^\d{4}-(0[1-9]|1[0-2])$/.test(span)) return monthStart(span, 2);
  if (!/^\d+$/.test(span)) return undefined;
  return (Number(span) + (measure === 'today' ? DAYS_OF_RESULTS : 1)) * DAY;
}

/** The name of every leaderboard that has players at this time and can be shown. Tomorrow's streaks are known today. */
export function leaderboardNames(now: number): Set<string> {
  const modes = [undefined, ...SERIES];
  const boards = BOARDS.flatMap((board) =>
    (hasPeriods(board.measure) ? [undefined, ...MODE_NAMES] : modes).map((mode) => ({ ...board, mode })),
  );
  const today = dayOf(now);
  return new Set([
    ...boards.flatMap((board) => (needsMode(board.measure) && !board.mode ? [] : leaderboardName(board, now))),
    ...modes.map((mode) => nameOf('streak', mode, today + 1)),
    ...SERIES.flatMap((series) =>
      Array.from({ length: DAYS_OF_RESULTS }, (_, ago) => dailyBoardName(series, today - ago)),
    ),
  ]);
}

/** A record's score on every leaderboard that lists it. Higher is better, so an average is negated. */
export function scoresOf(record: PlayerRecord): Map<string, number> {
  const scores = new Map<string, number>();
  if (record.hidden) return scores;
  for (const [span, tallies] of [['all', record.all] as const, ...monthsOf(record)]) {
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
  for (const result of record.dailies ?? []) scores.set(dailyBoardName(result.series, result.day), dailyScore(result));
  if (record.rating !== undefined) scores.set('rating', Math.round(record.rating));
  return scores;
}
