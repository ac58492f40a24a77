import * as z from 'zod';
import { monthBefore } from './calendar.ts';
import { type DailyResult, dailyResultSchema, latestResults } from './daily.ts';
import { streakSchema } from './streak.ts';
import { sumTallies, type Tally, tallySchema } from './tally.ts';

const talliesSchema = z.record(z.string(), tallySchema);
type Tallies = z.infer<typeof talliesSchema>;

const resultsSchema = z.object({
  /** By mode. */
  all: talliesSchema,
  /** By mode, for the latest month with a result. */
  month: talliesSchema,
  monthName: z.string(),
  /** By mode, for the month before that one. */
  previousMonth: talliesSchema.optional(),
  dailies: z.array(dailyResultSchema).optional(),
});
type Results = z.infer<typeof resultsSchema>;

/** One player's results in one place. Their entries on its leaderboards follow from this alone. */
export const recordSchema = resultsSchema.extend({
  name: z.string(),
  /**
   * The number of resets that the place had when this was written. The place ignores a record from before its last
   * reset.
   */
  epoch: z.int(),
  /** Excluded from the leaderboards. */
  hidden: z.boolean().optional(),
  /**
   * Results that resets have cleared. They still count globally, or a player could improve an average by resetting
   * their own server.
   */
  cleared: resultsSchema.optional(),
  streaks: z.record(z.string(), streakSchema),
  rating: z.number().optional(),
});
export type PlayerRecord = Readonly<z.infer<typeof recordSchema>>;

export const EMPTY_RECORD: PlayerRecord = { name: '', epoch: 0, all: {}, month: {}, monthName: '', streaks: {} };

function merge(a: Tallies, b: Tallies): Tallies {
  return {
    ...a,
    ...Object.fromEntries(Object.entries(b).map(([mode, tally]) => [mode, sumTallies([a[mode], tally])])),
  };
}

/** The results of the months that are kept, by the month's name. */
export function monthsOf({ month, monthName, previousMonth }: Results): Map<string, Tallies> {
  const months = new Map([[monthName, month]]);
  return previousMonth ? months.set(monthBefore(monthName), previousMonth) : months;
}

/** Adds results to a record. Of all their months, the latest and the one before it are kept. */
export function addResults<T extends Results>(record: T, added: Results): T {
  const months = monthsOf(record);
  for (const [name, tallies] of monthsOf(added)) months.set(name, merge(months.get(name) ?? {}, tallies));
  const monthName = [...months.keys()].sort().at(-1) as string;
  return {
    ...(added.dailies ?? []).reduce(addDaily, record),
    all: merge(record.all, added.all),
    month: months.get(monthName),
    monthName,
    previousMonth: monthName ? months.get(monthBefore(monthName)) : undefined,
  };
}

/** Adding a result twice changes nothing. That matters when records are summed, since each of a player's places has it. */
export function addDaily<T extends Results>(record: T, result: DailyResult): T {
  return { ...record, dailies: latestResults([...(record.dailies ?? []), result]) };
}

/** The results in one mode, or in all together. */
export function tallyOf(tallies: Tallies, mode: string | undefined): Tally {
  return sumTallies(mode === undefined ? Object.values(tallies) : [tallies[mode]]);
}

/** All of a record's results, with those that resets have cleared. */
export function lifetimeOf({ all, month, monthName, previousMonth, dailies, cleared }: PlayerRecord): Results {
  const results = { all, month, monthName, previousMonth, dailies };
  return cleared ? addResults(cleared, results) : results;
}
