/**
 * On a cold cache a command takes three round trips: one for the documents whose ids it knows, one for the documents
 * that those name, and one for its commit. These functions fetch early what the command will probably read. A document
 * that they leave out only costs one more round trip.
 */
import { idIn } from '../store/tables.ts';
import { type CallerContext, type Context, GLOBAL } from './context.ts';
import { histories } from './history.ts';
import { games, isShared, kindOf } from './kind.ts';
import { places } from './places.ts';
import { type GameRef, indexOf, type Player, players, RECORD_SCORE, records } from './players.ts';
import { placeOfRecord, placesOf, recordId } from './records.ts';
import { restrictions, restrictionsId } from './restrictions.ts';

/** Few commands need all of a player's records, so no more than these are fetched early. */
const MOST_RECORDS = 128;

/** Only for fetching. It does not wait for the player's document, so it may lack a record that `placesOf` has. */
async function probableRecords({ tx }: Context, playerId: string): Promise<string[]> {
  const listed = await tx.upTo(indexOf(playerId), RECORD_SCORE, MOST_RECORDS);
  return listed.map(({ member }) => member);
}

/** The records among these keys, each with its place. */
export function fetchRecordsAt({ tx }: Context, keys: readonly string[]): Promise<unknown> {
  const ids = keys.flatMap((key) => idIn(records, key) ?? []);
  return Promise.all(ids.flatMap((id) => [tx.prefetch(records, id), tx.prefetch(places, placeOfRecord(id))]));
}

async function fetchRecords(ctx: Context, playerId: string): Promise<unknown> {
  return fetchRecordsAt(ctx, await probableRecords(ctx, playerId));
}

/** The caller's records in all places, and the list of those places. */
export function fetchCallersRecords(ctx: CallerContext): Promise<unknown> {
  return Promise.all([fetchRecords(ctx, ctx.caller.id), placesOf(ctx, ctx.caller.id)]);
}

/** The documents that are read when a player gets a result in this place. */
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
    probableRecords(ctx, playerId),
  ]);
  // Someone who has only hosted a race or been invited to a duel has no document yet. It is made from their index.
  if (!player && !isNew) await tx.members(indexOf(playerId));
  if (player?.settings.global) await fetchRecords(ctx, playerId);
}

/** Runs `fetchPlayer` beside the next read that misses the cache, if one does. */
export function prefetchPlayer(ctx: Context, playerId: string, place: string): void {
  ctx.tx.withNextRead(() => [fetchPlayer(ctx, playerId, place)]);
}

/** A game, with the documents that are read to load and show it. */
export function fetchGame(ctx: Context, game: Pick<GameRef, 'id' | 'kind'>): Promise<unknown> {
  return Promise.all([ctx.tx.prefetch(games, game.id), kindOf(game).fetch?.game?.(ctx, game.id)]);
}

/** The games that the caller's command may mean, and what a move would read if it ended one of those played here. */
export async function fetchCallersGames(ctx: CallerContext): Promise<unknown> {
  const { tx, caller } = ctx;
  const [player, history] = await Promise.all([tx.prefetch(players, caller.id), tx.prefetch(histories, caller.id)]);
  const { running = [], focus = [] }: Partial<Player> = player ?? {};
  const isHere = ({ channel }: GameRef): boolean => channel === caller.channel;
  const shownHere = focus.filter(isHere);
  const playedHere = running.filter((game) => isHere(game) || shownHere.some(({ id }) => id === game.id));
  const lastHere = history?.find((past) => isHere(past) && !isShared(past));
  return Promise.all([
    ...[...running, ...shownHere, ...(lastHere ? [lastHere] : [])].map((game) => fetchGame(ctx, game)),
    ...playedHere.map((game) => kindOf(game).fetch?.ending?.(ctx, game)),
    player?.settings.global && placesOf(ctx, caller.id),
  ]);
}
