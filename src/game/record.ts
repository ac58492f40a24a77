import { z } from 'zod';
import { streakSchema } from './streak.ts';
import { sumTallies, type Tally, tallySchema } from './tally.ts';

const talliesSchema = z.record(z.string(), tallySchema);
type Tallies = z.infer<typeof talliesSchema>;

/** One player's results in one place. Their entries on its leaderboards follow from this alone. */
export const recordSchema = z.object({
  name: z.string(),
  /** How often the place had been reset when this was written. A record from before a reset counts for nothing. */
  epoch: z.int(),
  /** Excluded from the leaderboards. */
  hidden: z.boolean().optional(),
  /** By mode. */
  all: talliesSchema,
  /** By mode, for the latest month with a result. */
  month: talliesSchema,
  monthName: z.string(),
  streaks: z.record(z.string(), streakSchema),
  rating: z.number().optional(),
});
export type PlayerRecord = Readonly<z.infer<typeof recordSchema>>;

export const EMPTY_RECORD: PlayerRecord = { name: '', epoch: 0, all: {}, month: {}, monthName: '', streaks: {} };

type Results = Pick<PlayerRecord, 'all' | 'month' | 'monthName'>;

function merge(a: Tallies, b: Tallies): Tallies {
  return {
    ...a,
    ...Object.fromEntries(Object.entries(b).map(([mode, tally]) => [mode, sumTallies([a[mode], tally])])),
  };
}

/** Adds results to a record. Of two different months, the later is kept. */
export function addResults(record: PlayerRecord, { all, month, monthName }: Results): PlayerRecord {
  const added = { ...record, all: merge(record.all, all) };
  if (monthName < record.monthName) return added;
  return { ...added, month: monthName === record.monthName ? merge(record.month, month) : month, monthName };
}

/** The results in one mode, or in all together. */
export function tallyOf(tallies: Tallies, mode: string | undefined): Tally {
  return sumTallies(mode === undefined ? Object.values(tallies) : [tallies[mode]]);
}
