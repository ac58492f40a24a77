import { z } from 'zod';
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
});
type Results = z.infer<typeof resultsSchema>;

/** One player's results in one place. Their entries on its leaderboards follow from this alone. */
export const recordSchema = resultsSchema.extend({
  name: z.string(),
  /** How often the place had been reset when this was written. A record from before a reset counts for nothing there. */
  epoch: z.int(),
  /** Excluded from the leaderboards. */
  hidden: z.boolean().optional(),
  /** What resets have cleared. It still counts globally, or a server of one's own could wipe bad games from an average. */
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

/** Adds results to a record. Of two different months, the later is kept. */
export function addResults<T extends Results>(record: T, { all, month, monthName }: Results): T {
  const added = { ...record, all: merge(record.all, all) };
  if (monthName < record.monthName) return added;
  return { ...added, month: monthName === record.monthName ? merge(record.month, month) : month, monthName };
}

/** The results in one mode, or in all together. */
export function tallyOf(tallies: Tallies, mode: string | undefined): Tally {
  return sumTallies(mode === undefined ? Object.values(tallies) : [tallies[mode]]);
}

/** All of a record's results, with those that resets have cleared. */
export function lifetimeOf({ all, month, monthName, cleared }: PlayerRecord): Results {
  return cleared ? addResults(cleared, { all, month, monthName }) : { all, month, monthName };
}
