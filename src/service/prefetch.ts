import { type Context, GLOBAL } from './context.ts';
import { histories } from './history.ts';
import { places } from './places.ts';
import { indexOf, players, records } from './players.ts';
import { recordId } from './records.ts';
import { restrictions, restrictionsId } from './restrictions.ts';

/** Fetches a player's documents in the round trip of the next read that misses the cache. */
export function prefetchPlayer({ tx }: Context, playerId: string, place: string): void {
  tx.withNextRead(() => [
    tx.prefetch(players, playerId),
    tx.prefetch(histories, playerId),
    tx.prefetch(restrictions, restrictionsId(playerId)),
    tx.prefetch(places, place),
    tx.prefetch(records, recordId(place, playerId)),
    tx.prefetch(records, recordId(GLOBAL, playerId)),
    tx.wasEmpty(indexOf(playerId)),
  ]);
}
