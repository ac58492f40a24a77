/**
 * On a cold cache a command has three round trips: for the documents whose ids it knows, for those that they name, and
 * for its commit. These functions ask ahead, so that the reads which follow find their answers. They add no check to the
 * commit, and a read that they miss only takes a round trip longer.
 */
import { idIn } from '../store/tables.ts';
import { type CallerContext, type Context, GLOBAL } from './context.ts';
import { histories } from './history.ts';
import { games, isShared, kindOf } from './kind.ts';
import { places } from './places.ts';
import { type GameRef, indexOf, type Player, players, records } from './players.ts';
import { placeOfRecord, placesOf, recordId } from './records.ts';
import { restrictions, restrictionsId } from './restrictions.ts';

/** Lists the same keys as `placesOf`, but as another question: a commit may rest only on a list made after the player was read. */
function listRecordsEarly({ tx }: Context, playerId: string): Promise<string[]> {
  return tx.members(indexOf(playerId), 0.5);
}

/** A player's records in all places, with those places. Call it once the player has been read. */
export async function fetchRecords(ctx: Context, playerId: string): Promise<unknown> {
  const { tx } = ctx;
  const ids = (await listRecordsEarly(ctx, playerId)).flatMap((key) => idIn(records, key) ?? []);
  return Promise.all([
    placesOf(ctx, playerId),
    ...ids.flatMap((id) => [tx.prefetch(records, id), tx.prefetch(places, placeOfRecord(id))]),
  ]);
}

/** All that is read when a player gets a result in this place. */
export async function fetchPlayer(ctx: Context, playerId: string, place: string): Promise<void> {
  const { tx } = ctx;
  const [player, isNew] = await Promise.all([
    tx.prefetch(players, playerId),
    tx.wasEmpty(indexOf(playerId)),
    tx.prefetch(histories, playerId),
    tx.prefetch(restrictions, restrictionsId(playerId)),
    tx.prefetch(places, place),
    tx.prefetch(records, recordId(place, playerId)),
    tx.prefetch(records, recordId(GLOBAL, playerId)),
    listRecordsEarly(ctx, playerId),
  ]);
  // Whoever has only hosted a race or been invited to a duel has an index, from which their document is made.
  if (!player && !isNew) await tx.members(indexOf(playerId));
  if (player?.settings.global) await fetchRecords(ctx, playerId);
}

/** The same, but only if a read misses the cache, and in its round trip. */
export function prefetchPlayer(ctx: Context, playerId: string, place: string): void {
  ctx.tx.withNextRead(() => [fetchPlayer(ctx, playerId, place)]);
}

/** A game, with the documents that are read to load and show it. */
export function fetchGame(ctx: Context, game: Pick<GameRef, 'id' | 'kind'>): Promise<unknown> {
  return Promise.all([ctx.tx.prefetch(games, game.id), kindOf(game).fetch?.game?.(ctx, game.id)]);
}

/** The games that the caller's command may mean, and what a move would read if it ended one of them. */
export async function fetchCallersGames(ctx: CallerContext): Promise<unknown> {
  const { tx, caller } = ctx;
  const [player, history] = await Promise.all([tx.prefetch(players, caller.id), tx.prefetch(histories, caller.id)]);
  const { running = [], focus = [] }: Partial<Player> = player ?? {};
  const isHere = ({ channel }: GameRef): boolean => channel === caller.channel;
  const lastHere = history?.find((past) => isHere(past) && !isShared(past));
  return Promise.all([
    ...[...running, ...focus.filter(isHere), ...(lastHere ? [lastHere] : [])].map((game) => fetchGame(ctx, game)),
    ...running.map((game) => kindOf(game).fetch?.ending?.(ctx, game)),
  ]);
}
