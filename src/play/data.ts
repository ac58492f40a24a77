import { type Duel, sideOf, withSide } from '../game/duel.ts';
import { type Board, endGame, guesserOf, isShared } from '../game/game.ts';
import { isSetter } from '../game/moves.ts';
import { duels, games, idIn, indexOf, players, records, type Table } from '../store/tables.ts';
import { boardOf } from './boards.ts';
import { loadDuel } from './duel.ts';
import { closeDuel } from './duel-result.ts';
import { forgetGame, loadGame, saveGame } from './games.ts';
import { loadMarks } from './marks.ts';
import { eraseRecord, placesOf, recordId } from './records.ts';
import { GLOBAL, type Moment, type Visit } from './visit.ts';

/** Every document of a table that names the caller, as it stands now. */
async function loadOwn<T>(
  visit: Visit,
  table: Table<T>,
  load: (moment: Moment, id: string) => Promise<T | undefined>,
): Promise<T[]> {
  const ids = (await visit.tx.members(indexOf(visit.caller.id))).flatMap((key) => idIn(table, key) ?? []);
  // Fetched together, but loaded in turn: loading may lapse a game, and two of those must not interleave.
  await Promise.all(ids.map((id) => visit.tx.get(table, id)));
  const found: T[] = [];
  for (const id of ids) {
    const value = await load(visit, id);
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
export async function exportData(visit: Visit): Promise<object> {
  const { id } = visit.caller;
  const ownDuels = await loadOwn(visit, duels, loadDuel);
  const boards = await Promise.all((await loadOwn(visit, games, loadGame)).map((game) => boardOf(visit, game)));
  const places = [...(await placesOf(visit, id)), GLOBAL];
  const byPlace = await Promise.all(
    places.map(async (place) => [place, await visit.tx.get(records, recordId(place, id))]),
  );
  return {
    id,
    exportedAt: new Date(visit.now).toISOString(),
    profile: (await visit.tx.get(players, id)) ?? null,
    marks: await loadMarks(visit, id),
    records: Object.fromEntries(byPlace),
    games: boards.map((board) => ownPart(board, id)),
    duels: ownDuels.map((duel) => ownSide(duel, id)),
  };
}

/** Forfeits the caller's running games and removes them from everything but their marks. */
export async function deleteData(visit: Visit): Promise<void> {
  const { tx, now, caller } = visit;
  // Read before the index, so that the commit fails if the player begins a game meanwhile.
  await tx.get(players, caller.id);
  for (const found of await loadOwn(visit, games, loadGame)) {
    // A shared game goes on for its other players, unless the caller set its code and could now guess it unknown.
    const goesOn = found.players.length > 1 && !isSetter(found, caller);
    const game = found.end || goesOn ? found : await saveGame(visit, endGame(found, 'quit', now));
    const others = game.players.map((player) => (player?.id === caller.id ? null : player));
    if (isShared(game)) tx.put(games, game.id, { ...game, players: others });
    else await forgetGame(visit, game);
  }
  for (const found of await loadOwn(visit, duels, loadDuel)) {
    const duel = found.end || found.accepted ? found : await closeDuel(visit, found, 'withdrawn');
    const side = sideOf(duel, caller.id);
    if (side !== undefined) tx.put(duels, duel.id, withSide(duel, side, { player: null, rating: undefined }));
  }
  for (const place of [...(await placesOf(visit, caller.id)), GLOBAL]) await eraseRecord(visit, place, caller.id);
  for (const key of await tx.members(indexOf(caller.id))) tx.rank(indexOf(caller.id), key, null);
  tx.remove(players, caller.id);
}
