import * as z from 'zod';
import { DAY } from './calendar.ts';
import type { GameBase } from './game.ts';
import type { Language } from './languages.ts';
import { DEFAULT_LANGUAGE } from './languages.ts';
import type { Mode, Rules } from './rules.ts';
import { MODE_NAMES, rulesOf, WORD_CHOICES } from './rules.ts';

/**
 * The name of a series of dailies, made of the mode and the language of its words: `colors`, `words`, `words-es`. It is
 * part of store keys and control ids, so it must have no colon.
 */
export function seriesOf({ mode, rules }: Pick<GameBase, 'mode' | 'rules'>): string {
  return rules.language ? `${mode}-${rules.language}` : mode;
}

const BY_SERIES = new Map(
  MODE_NAMES.flatMap((mode) =>
    WORD_CHOICES.map((language) => {
      const rules = rulesOf(mode, language);
      return [
        seriesOf({ mode, rules }),
        { mode, rules, language: rules.language ? language : DEFAULT_LANGUAGE },
      ] as const;
    }),
  ),
);

export const SERIES: readonly string[] = [...BY_SERIES.keys()];

/** Undefined for a name that no series has. */
export function readSeries(
  series: string | undefined,
): { readonly mode: Mode; readonly rules: Rules; readonly language: Language } | undefined {
  return BY_SERIES.get(series ?? '');
}

/** When nobody can play a day's code any more. Whoever missed it has until the end of the next day. */
export function closingOf(day: number): number {
  return (day + 2) * DAY;
}

/** Today, yesterday and the day before. The last is for a daily post that was delayed past midnight. */
export const DAYS_OF_RESULTS = 3;

/** How a player did in a daily that they began on its own day. */
export const dailyResultSchema = z.object({ series: z.string(), day: z.int(), guesses: z.int(), solved: z.boolean() });
export type DailyResult = z.infer<typeof dailyResultSchema>;

/** Keeps one result for each series and day, and only for the latest days. */
export function latestResults(results: readonly DailyResult[]): DailyResult[] {
  const latest = Math.max(...results.map(({ day }) => day));
  const kept = results.filter(({ day }) => latest - day < DAYS_OF_RESULTS);
  return [...new Map(kept.map((result) => [`${result.series}:${result.day}`, result])).values()];
}

/** The score of every player who did not solve the code. */
export const UNSOLVED = -1_000_000;

/** Higher is better. Time does not break ties, because a player may pause a daily and continue later. */
export function dailyScore({ guesses, solved }: DailyResult): number {
  return solved ? -guesses : UNSOLVED;
}
