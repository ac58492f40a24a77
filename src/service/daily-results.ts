import type { DailyResult } from '../game/daily.ts';
import { dailyScore, UNSOLVED } from '../game/daily.ts';
import { dailyBoardName } from '../game/leaderboard.ts';
import { addDaily, type PlayerRecord } from '../game/record.ts';
import { extendStreak, hasEnded } from '../game/streak.ts';
import { WORST_GAME } from '../game/tally.ts';
import { type CallerContext, type Context, DM, GLOBAL, type PlayerContext } from './context.ts';
import { leaderboardOf } from './leaderboards.ts';
import { loadPlace, places, updatePlace } from './places.ts';
import { loadRecord, updateRecord } from './records.ts';

/** How a server did in one daily. */
export interface Turnout {
  readonly players: number;
  readonly solvers: number;
  /** Those of all its solvers together. */
  readonly guesses: number;
}

/** A player's place in their server's results. */
export interface Placing extends Turnout {
  readonly rank: number;
}

/** Adds a result to a record. Only a day's first solver extends the server's streak, so later ones do not contend for it. */
export async function withResult(
  ctx: Context,
  place: string,
  record: PlayerRecord,
  result: DailyResult,
): Promise<PlayerRecord> {
  const { series, day, solved } = result;
  if (solved && !record.hidden && place !== DM && place !== GLOBAL) {
    await updatePlace(ctx, place, ({ streaks = {} }) =>
      hasEnded(streaks[series], day)
        ? undefined
        : { streaks: { ...streaks, [series]: extendStreak(streaks[series], day, true) } },
    );
  }
  return addDaily(record, result);
}

/** Counts the caller's result in the server where they are now, unless that has been reset since it was played. */
export async function enterResult(ctx: PlayerContext, result: DailyResult, playedAt: number): Promise<void> {
  const { caller } = ctx;
  if (caller.place === DM || playedAt < ((await loadPlace(ctx, caller.place)).resetAt ?? 0)) return;
  await updateRecord(ctx, caller.place, caller, (record) => withResult(ctx, caller.place, record, result));
}

export async function resultsOf(ctx: Context, place: string, series: string, day: number): Promise<string> {
  return leaderboardOf(place, (await loadPlace(ctx, place)).epoch, dailyBoardName(series, day));
}

/** Counts players by their guesses rather than reading them, so it takes no longer in a large server. */
export async function turnoutOf({ tx }: Context, set: string): Promise<Turnout> {
  const [players, solvers, ...within] = await Promise.all([
    tx.countAbove(set, Number.NEGATIVE_INFINITY),
    tx.countAbove(set, UNSOLVED),
    ...Array.from({ length: WORST_GAME }, (_, index) => tx.countAbove(set, -(index + 2))),
  ]);
  // `within[n]` is how many solved it in at most n + 1 guesses. The few who took longer are read one by one.
  const counted = within.at(-1) ?? 0;
  const longer = solvers > counted ? await tx.range(set, counted, solvers - counted) : [];
  const guesses = [
    ...within.map((count, index) => (count - (within[index - 1] ?? 0)) * (index + 1)),
    ...longer.flatMap(({ score }) => (score === UNSOLVED ? [] : -score)),
  ];
  return { players, solvers, guesses: guesses.reduce((sum, part) => sum + part) };
}

/** Fetches the counts that `placingOf` needs. */
export async function fetchPlacing(ctx: CallerContext, series: string, day: number): Promise<void> {
  const { place } = ctx.caller;
  if (place === DM) return;
  const set = leaderboardOf(place, (await ctx.tx.prefetch(places, place))?.epoch ?? 0, dailyBoardName(series, day));
  // The turnout's counts also give the rank of each result, except that of a win in one guess.
  await Promise.all([turnoutOf(ctx, set), ctx.tx.countAbove(set, -1)]);
}

/** Where a result that is yet to be committed will stand in the caller's server, if it is listed there. */
export async function placingOf(ctx: PlayerContext, result: DailyResult): Promise<Placing | undefined> {
  const { id, place } = ctx.caller;
  if (place === DM || (await loadRecord(ctx, place, id))?.hidden) return undefined;
  const set = await resultsOf(ctx, place, result.series, result.day);
  const [others, above] = await Promise.all([turnoutOf(ctx, set), ctx.tx.countAbove(set, dailyScore(result))]);
  return {
    rank: above + 1,
    players: others.players + 1,
    solvers: others.solvers + Number(result.solved),
    guesses: others.guesses + (result.solved ? result.guesses : 0),
  };
}
