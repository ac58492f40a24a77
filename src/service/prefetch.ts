import { type Context, GLOBAL } from './context.ts';
import { histories } from './history.ts';
import { places } from './places.ts';
import { indexOf, players, records } from './players.ts';
import { recordId } from './records.ts';
import { restrictions, restrictionsId } from './restrictions.ts';

/** Has a player's documents come with the next one that is not cached, rather than in a round trip each. */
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
