import { type Duel, sideOf, withSide } from '../game/duel.ts';
import { type Board, endGame, guesserOf, isShared } from '../game/game.ts';
import { isSetter } from '../game/moves.ts';
import { duels, games, idIn, indexOf, players, records, type Table } from '../store/tables.ts';
import { boardOf } from './boards.ts';
import { type Context, GLOBAL, type PlayerContext } from './context.ts';
import { loadDuel } from './duel.ts';
import { closeDuel } from './duel-result.ts';
import { forgetGame, loadGame, saveGame } from './games.ts';
import { eraseRecord, placesOf, recordId } from './records.ts';
import { loadRestrictions } from './restrictions.ts';

/** Every document of a table that names the caller, as it stands now. */
async function loadOwn<T>(
  ctx: PlayerContext,
  table: Table<T>,
  load: (ctx: Context, id: string) => Promise<T | undefined>,
): Promise<T[]> {
  const ids = (await ctx.tx.members(indexOf(ctx.caller.id))).flatMap((key) => idIn(table, key) ?? []);
  // Fetched together, but loaded in turn: loading may lapse a game, and two of those must not interleave.
  await Promise.all(ids.map((id) => ctx.tx.get(table, id)));
  const found: T[] = [];
  for (const id of ids) {
    const value = await load(ctx, id);
    if (value) found.push(value);
  }
  return found;
}

/** A game without other players' names and ids, and without its code while it runs. */
function ownPart(board: Board, playerId: string): object {
  const { players: everyone, turns, code, ...rest } = board;
  return {
    ...rest,
    code: board.end ? code : undefined,
    you: everyone.find((player) => player?.id === playerId),
    turns: turns.map(({ by, ...clue }, index) => ({ ...clue, yours: guesserOf(board, turns[index])?.id === playerId })),
  };
}

function ownSide({ sides, ...duel }: Duel, playerId: string): object {
  return { ...duel, sides: sides.map((side) => (side.player?.id === playerId ? side : { result: side.result })) };
}

/** All that is stored about the caller. */
export async function exportData(ctx: PlayerContext): Promise<object> {
  const { id } = ctx.caller;
  const ownDuels = await loadOwn(ctx, duels, loadDuel);
  const boards = await Promise.all((await loadOwn(ctx, games, loadGame)).map((game) => boardOf(ctx, game)));
  const places = [...(await placesOf(ctx, id)), GLOBAL];
  const byPlace = await Promise.all(
    places.map(async (place) => [place, await ctx.tx.get(records, recordId(place, id))]),
  );
  return {
    id,
    exportedAt: new Date(ctx.now).toISOString(),
    profile: (await ctx.tx.get(players, id)) ?? null,
    marks: await loadRestrictions(ctx, id),
    records: Object.fromEntries(byPlace),
    games: boards.map((board) => ownPart(board, id)),
    duels: ownDuels.map((duel) => ownSide(duel, id)),
  };
}

/** Forfeits the caller's running games and removes them from everything but their marks. */
export async function deleteData(ctx: PlayerContext): Promise<void> {
  const { tx, now, caller } = ctx;
  // Read before the index, so that the commit fails if the player begins a game meanwhile.
  await tx.get(players, caller.id);
  for (const found of await loadOwn(ctx, games, loadGame)) {
    // A shared game goes on for its other players, unless the caller set its code and could now guess it unknown.
    const goesOn = found.players.length > 1 && !isSetter(found, caller);
    const game = found.end || goesOn ? found : await saveGame(ctx, endGame(found, 'quit', now));
    const others = game.players.map((player) => (player?.id === caller.id ? null : player));
    if (isShared(game)) tx.put(games, game.id, { ...game, players: others });
    else await forgetGame(ctx, game);
  }
  for (const found of await loadOwn(ctx, duels, loadDuel)) {
    const duel = found.end || found.accepted ? found : await closeDuel(ctx, found, 'withdrawn');
    const side = sideOf(duel, caller.id);
    if (side !== undefined) tx.put(duels, duel.id, withSide(duel, side, { player: null, rating: undefined }));
  }
  for (const place of [...(await placesOf(ctx, caller.id)), GLOBAL]) await eraseRecord(ctx, place, caller.id);
  for (const key of await tx.members(indexOf(caller.id))) tx.rank(indexOf(caller.id), key, null);
  tx.remove(players, caller.id);
}
