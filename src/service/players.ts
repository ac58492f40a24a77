import type { Game } from '../game/game.ts';
import type { Player } from '../game/player.ts';
import { NEW_PLAYER, withFocus, withSeat } from '../game/player.ts';
import { games, idIn, indexOf, keyOf, players, records, type Table } from '../store/tables.ts';
import { type Context, GLOBAL, type PlayerContext } from './context.ts';

export async function loadPlayer(ctx: Context, id: string): Promise<Player> {
  return (await ctx.tx.get(players, id)) ?? rebuildPlayer(ctx, id);
}

/** What the player's other documents tell of them. Their own is missing when they are new, or when it was damaged. */
async function rebuildPlayer({ tx }: Context, id: string): Promise<Player> {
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

export async function updatePlayer(ctx: Context, id: string, change: (player: Player) => Player): Promise<Player> {
  const player = await loadPlayer(ctx, id);
  const changed = change(player);
  if (changed !== player) ctx.tx.put(players, id, changed);
  return changed;
}

/** Enters a player in a game, which their commands do not reach until they are shown it. */
export async function takeSeat(ctx: Context, playerId: string, { id, kind, channel }: Game): Promise<void> {
  addToIndex(ctx, playerId, games, id);
  await updatePlayer(ctx, playerId, (player) => withSeat(player, { game: id, kind, channel }));
}

/** Makes this the game that the caller's commands mean in this channel. */
export function focusOn(ctx: PlayerContext, game: Game): Promise<Player> {
  const { id, channel } = ctx.caller;
  return updatePlayer(ctx, id, (player) =>
    withFocus(player, { game: game.id, kind: game.kind, channel, since: ctx.now }),
  );
}

/** Notes that a document names a player, for export and deletion. Records score 0, so they can be listed alone. */
export function addToIndex({ tx }: Context, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), table === records ? 0 : 1);
}

export function removeFromIndex({ tx }: Context, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), null);
}
