import { z } from 'zod';
import { DAY } from './calendar.ts';
import type { GameBase } from './game.ts';
import type { Language } from './languages.ts';
import { DEFAULT_LANGUAGE } from './languages.ts';
import type { Mode, Rules } from './rules.ts';
import { MODE_NAMES, rulesOf, WORD_CHOICES } from './rules.ts';

/**
 * Names a mode with the language of its words, and so one series of dailies: `colors`, `words`, `words-es`. Its codes,
 * attempts, streaks and results are all stored under this, and controls carry it, so it has no colon.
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

/** Today, yesterday, and the day before, which a post that was held up past midnight still shows. */
export const DAYS_OF_RESULTS = 3;

/** How a player did in a daily that they began on its own day. */
export const dailyResultSchema = z.object({ series: z.string(), day: z.int(), guesses: z.int(), solved: z.boolean() });
export type DailyResult = z.infer<typeof dailyResultSchema>;

/** One result for each series and day, of the latest days alone. */
export function latestResults(results: readonly DailyResult[]): DailyResult[] {
  const latest = Math.max(...results.map(({ day }) => day));
  const kept = results.filter(({ day }) => latest - day < DAYS_OF_RESULTS);
  return [...new Map(kept.map((result) => [`${result.series}:${result.day}`, result])).values()];
}

/** The score that all share who did not solve the code. */
export const UNSOLVED = -1_000_000;

/** Higher is better. Time breaks no tie, since a daily can be put down and taken up again. */
export function dailyScore({ guesses, solved }: DailyResult): number {
  return solved ? -guesses : UNSOLVED;
}
