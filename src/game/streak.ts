import * as z from 'zod';

/** The consecutive days on which a player, or anyone in a server, solved the daily of one series. */
export const streakSchema = z.object({
  /**
   * The latest two runs of solved days, oldest first. Two are needed because a player may solve yesterday's daily after
   * today's, which joins the runs.
   */
  runs: z.array(z.object({ from: z.int(), to: z.int() })),
  /** The latest day whose daily ended unsolved. */
  missed: z.int().optional(),
  best: z.int(),
});
export type Streak = Readonly<z.infer<typeof streakSchema>>;

const NO_STREAK: Streak = { runs: [], best: 0 };

/** Whether this day's daily is recorded here as solved or lost. */
export function hasEnded(streak: Streak | undefined, day: number): boolean {
  const { runs, missed } = streak ?? NO_STREAK;
  return missed === day || runs.some(({ from, to }) => from <= day && day <= to);
}

export function extendStreak(streak: Streak | undefined, day: number, solved: boolean): Streak {
  const { runs, missed, best } = streak ?? NO_STREAK;
  if (!solved) return { runs, missed: Math.max(day, missed ?? day), best };
  const before = runs.find((run) => run.to === day - 1);
  const after = runs.find((run) => run.from === day + 1);
  const joined = { from: before?.from ?? day, to: after?.to ?? day };
  const others = runs.filter((run) => run !== before && run !== after);
  return {
    runs: [...others, joined].sort((a, b) => a.to - b.to).slice(-2),
    missed,
    best: Math.max(best, joined.to - joined.from + 1),
  };
}

/** A streak stands until a daily is lost, or a whole day passes without one. Solving the missed daily a day late restores it. */
export function streakOn(streak: Streak | undefined, day: number): number {
  const run = streak?.runs.at(-1);
  if (!run || run.to < day - 1 || run.to < (streak?.missed ?? run.to)) return 0;
  return run.to - run.from + 1;
}
