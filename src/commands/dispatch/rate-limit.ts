import { LRUCache } from 'lru-cache';

const MOST = 60;
const WINDOW = 10_000;
const PLAYERS_TRACKED = 10_000;

/** Says whether a player's interaction is within the limit: 60 in any 10 s, on this process. */
export type RateLimit = (playerId: string, interactionId: string, arrivedAt: number) => boolean;

export function createRateLimit(): RateLimit {
  const recent = new LRUCache<string, { readonly id: string; readonly at: number }[]>({ max: PLAYERS_TRACKED });
  return (playerId, id, at) => {
    const admitted = recent.get(playerId) ?? [];
    if (admitted.length === 0) recent.set(playerId, admitted);
    while (admitted[0] && at - admitted[0].at >= WINDOW) admitted.shift();
    // A second delivery of what was admitted must get the same answer as the first.
    if (admitted.length >= MOST) return admitted.some((earlier) => earlier.id === id);
    admitted.push({ id, at });
    return true;
  };
}
