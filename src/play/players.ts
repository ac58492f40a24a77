import type { Game } from '../game/game.ts';
import type { Player } from '../game/player.ts';
import { NEW_PLAYER, withFocus, withSeat } from '../game/player.ts';
import { games, idIn, indexOf, keyOf, players, records, type Table } from '../store/tables.ts';
import { GLOBAL, type Moment, type Visit } from './visit.ts';

export async function loadPlayer(moment: Moment, id: string): Promise<Player> {
  return (await moment.tx.get(players, id)) ?? rebuildPlayer(moment, id);
}

/** What the player's other documents tell of them. Their own is missing when they are new, or when it was damaged. */
async function rebuildPlayer({ tx }: Moment, id: string): Promise<Player> {
  const keys = await tx.members(indexOf(id));
  const idsOf = (table: Table<unknown>): string[] => keys.flatMap((key) => idIn(table, key) ?? []);
  const [played, kept] = await Promise.all([tx.peek(games, idsOf(games)), tx.peek(records, idsOf(records))]);
  const running = played.flatMap((game) => (game && !game.end ? game : [])).sort((a, b) => b.movedAt - a.movedAt);
  return {
    ...NEW_PLAYER,
    seats: running.map(({ id: game, kind, channel }) => ({ game, kind, channel })),
    focus: [],
    duels: running.flatMap(({ duel }) => duel ?? []),
    settings: { ...NEW_PLAYER.settings, global: idsOf(records).some((record) => record.startsWith(`${GLOBAL}:`)) },
    streaks: kept.find((record) => record !== undefined)?.streaks ?? {},
  };
}

export async function updatePlayer(moment: Moment, id: string, change: (player: Player) => Player): Promise<Player> {
  const player = await loadPlayer(moment, id);
  const changed = change(player);
  if (changed !== player) moment.tx.put(players, id, changed);
  return changed;
}

/** Enters a player in a game, which their commands do not reach until they are shown it. */
export async function takeSeat(moment: Moment, playerId: string, { id, kind, channel }: Game): Promise<void> {
  addToIndex(moment, playerId, games, id);
  await updatePlayer(moment, playerId, (player) => withSeat(player, { game: id, kind, channel }));
}

/** Makes this the game that the caller's commands mean in this channel. */
export function focusOn(visit: Visit, game: Game): Promise<Player> {
  const { id, channel } = visit.caller;
  return updatePlayer(visit, id, (player) =>
    withFocus(player, { game: game.id, kind: game.kind, channel, since: visit.now }),
  );
}

/** Notes that a document names a player, for export and deletion. Records score 0, so they can be listed alone. */
export function addToIndex({ tx }: Moment, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), table === records ? 0 : 1);
}

export function removeFromIndex({ tx }: Moment, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), null);
}
