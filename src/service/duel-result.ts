import { type Duel, endDuel, rate, SIDES, sideOfGame, winnerOf, withSide } from '../game/duel.ts';
import type { Game } from '../game/game.ts';
import { LOSS, winIn } from '../game/tally.ts';
import { duels } from '../store/tables.ts';
import type { Context } from './context.ts';
import { putUntilDeadline } from './deadlines.ts';
import { loadPlayer, updatePlayer } from './players.ts';
import { countResult, loadRecord, refreshGlobalRecord, updateRecord } from './records.ts';

/** Ends a duel or an invitation, which frees both players for another. */
export async function closeDuel(ctx: Context, duel: Duel, end: NonNullable<Duel['end']>): Promise<Duel> {
  const closed = endDuel(duel, end, ctx.now);
  putUntilDeadline(ctx, duels, duel.id, closed);
  for (const { player } of duel.sides) {
    if (!player) continue;
    await updatePlayer(ctx, player.id, (before) =>
      before.duels.includes(duel.id) ? { ...before, duels: before.duels.filter((id) => id !== duel.id) } : before,
    );
  }
  return closed;
}

/** Moves both players' ratings, in the duel's place and over all places. */
async function applyRatings(ctx: Context, duel: Duel): Promise<Duel> {
  const ratingsBy = (load: (id: string) => Promise<{ rating?: number } | undefined>): Promise<(number | undefined)[]> =>
    Promise.all(duel.sides.map(async ({ player }) => (player ? (await load(player.id))?.rating : undefined)));
  const here = rate(duel, await ratingsBy((id) => loadRecord(ctx, duel.place, id)));
  const overall = rate(duel, await ratingsBy((id) => loadPlayer(ctx, id)));
  let rated = duel;
  for (const side of SIDES) {
    const { player } = duel.sides[side];
    if (!player) continue;
    await updateRecord(ctx, duel.place, player, (record) => ({ ...record, rating: here[side].after }));
    await updatePlayer(ctx, player.id, (before) => ({ ...before, rating: overall[side].after }));
    await refreshGlobalRecord(ctx, player.id);
    rated = withSide(rated, side, { rating: here[side] });
  }
  return rated;
}

/** The winner gets a win and the loser a loss. A draw changes no record. */
async function countDuel(ctx: Context, duel: Duel, startedAt: number): Promise<void> {
  const winner = winnerOf(duel);
  for (const side of winner === undefined ? [] : SIDES) {
    const { player, result, uncounted } = duel.sides[side];
    if (!player || !result || !uncounted) continue;
    await countResult(ctx, { ...duel, startedAt }, player, side === winner ? winIn(result.guesses) : LOSS);
    await refreshGlobalRecord(ctx, player.id);
  }
}

/** Enters a finished side in its duel. The second side to finish decides it, unless neither made a guess. */
export async function reportToDuel(ctx: Context, duelId: string, game: Game): Promise<void> {
  const before = await ctx.tx.get(duels, duelId);
  if (!before || before.end) return;
  const result = { guesses: game.turns.length, solved: game.end?.outcome === 'won' };
  const duel = withSide(before, sideOfGame(before, game.id), { result, uncounted: true });
  if (duel.sides.some(({ result }) => !result)) ctx.tx.put(duels, duel.id, duel);
  else if (duel.sides.every(({ result }) => result?.guesses === 0)) await closeDuel(ctx, duel, 'void');
  else {
    await countDuel(ctx, duel, game.startedAt);
    await closeDuel(ctx, duel.unrated ? duel : await applyRatings(ctx, duel), 'played');
  }
}
