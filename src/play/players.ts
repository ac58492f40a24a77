import type { Game } from '../game/game.ts';
import { NEW_PLAYER, type Player, sitFirst } from '../game/player.ts';
import { indexOf, keyOf, players, records, type Table } from '../store/tables.ts';
import type { Moment, Visit } from './visit.ts';

export async function loadPlayer({ tx }: Moment, id: string): Promise<Player> {
  return (await tx.get(players, id)) ?? NEW_PLAYER;
}

export async function updatePlayer(moment: Moment, id: string, change: (player: Player) => Player): Promise<Player> {
  const player = await loadPlayer(moment, id);
  const changed = change(player);
  if (changed !== player) moment.tx.put(players, id, changed);
  return changed;
}

/** Makes this the game that the caller's commands reach in this channel. */
export function takeSeat(visit: Visit, game: Game, asked?: string): Promise<Player> {
  const { id, channel } = visit.caller;
  return updatePlayer(visit, id, (player) => sitFirst(player, { game: game.id, kind: game.kind, channel, asked }));
}

/** Notes that a document names a player, for export and deletion. Records score 0, so they can be listed alone. */
export function addToIndex({ tx }: Moment, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), table === records ? 0 : 1);
}

export function removeFromIndex({ tx }: Moment, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), null);
}
