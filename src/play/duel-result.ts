import { type Duel, endDuel, rate, SIDES, sideOfGame, winnerOf, withSide } from '../game/duel.ts';
import type { Game } from '../game/game.ts';
import { LOSS, winIn } from '../game/tally.ts';
import { duels } from '../store/tables.ts';
import { putUntilDeadline } from './deadlines.ts';
import { loadPlayer, updatePlayer } from './players.ts';
import { countResult, loadRecord, refreshGlobalRecord, updateRecord } from './records.ts';
import type { Moment } from './visit.ts';

/** Ends a duel or an invitation, which frees both players for another. */
export async function closeDuel(moment: Moment, duel: Duel, end: NonNullable<Duel['end']>): Promise<Duel> {
  const closed = endDuel(duel, end, moment.now);
  putUntilDeadline(moment, duels, duel.id, closed);
  for (const { player } of duel.sides) {
    if (!player) continue;
    await updatePlayer(moment, player.id, (before) =>
      before.duels.includes(duel.id) ? { ...before, duels: before.duels.filter((id) => id !== duel.id) } : before,
    );
  }
  return closed;
}

/** Moves both players' ratings, in the duel's place and over all places. */
async function applyRatings(moment: Moment, duel: Duel): Promise<Duel> {
  const ratingsBy = (load: (id: string) => Promise<{ rating?: number } | undefined>): Promise<(number | undefined)[]> =>
    Promise.all(duel.sides.map(async ({ player }) => (player ? (await load(player.id))?.rating : undefined)));
  const here = rate(duel, await ratingsBy((id) => loadRecord(moment, duel.place, id)));
  const overall = rate(duel, await ratingsBy((id) => loadPlayer(moment, id)));
  let rated = duel;
  for (const side of SIDES) {
    const { player } = duel.sides[side];
    if (!player) continue;
    await updateRecord(moment, duel.place, player, (record) => ({ ...record, rating: here[side].after }));
    await updatePlayer(moment, player.id, (before) => ({ ...before, rating: overall[side].after }));
    await refreshGlobalRecord(moment, player.id);
    rated = withSide(rated, side, { rating: here[side] });
  }
  return rated;
}

/** The winner gets a win and the loser a loss. A draw changes no record. */
async function countDuel(moment: Moment, duel: Duel, startedAt: number): Promise<void> {
  const winner = winnerOf(duel);
  for (const side of winner === undefined ? [] : SIDES) {
    const { player, result, uncounted } = duel.sides[side];
    if (!player || !result || !uncounted) continue;
    await countResult(moment, { ...duel, startedAt }, player, side === winner ? winIn(result.guesses) : LOSS);
    await refreshGlobalRecord(moment, player.id);
  }
}

/** Enters a finished side in its duel. The second side to finish decides it, unless neither made a guess. */
export async function reportToDuel(moment: Moment, duelId: string, game: Game): Promise<void> {
  const before = await moment.tx.get(duels, duelId);
  if (!before || before.end) return;
  const result = { guesses: game.turns.length, solved: game.end?.outcome === 'won' };
  const duel = withSide(before, sideOfGame(before, game.id), { result, uncounted: true });
  if (duel.sides.some(({ result }) => !result)) moment.tx.put(duels, duel.id, duel);
  else if (duel.sides.every(({ result }) => result?.guesses === 0)) await closeDuel(moment, duel, 'void');
  else {
    await countDuel(moment, duel, game.startedAt);
    await closeDuel(moment, duel.unrated ? duel : await applyRatings(moment, duel), 'played');
  }
}
