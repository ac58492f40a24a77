import type { Person } from '../game/game.ts';
import { guesserOf } from '../game/game.ts';
import { idIn } from '../store/tables.ts';
import type { PlayerContext } from './context.ts';
import { GLOBAL } from './context.ts';
import { loadEach } from './deadlines.ts';
import { boardOf, finishGame, forgetGame, loadGame } from './games.ts';
import { histories, loadHistory } from './history.ts';
import type { Documents, Game } from './kind.ts';
import { allKinds, forbiddenGuess, games, isShared } from './kind.ts';
import { indexedIds, indexOf, players, records } from './players.ts';
import { fetchRecordsAt } from './prefetch.ts';
import { eraseRecord, placesOf, recordId } from './records.ts';
import { expireRestrictions, loadRestrictions, restrictions } from './restrictions.ts';

const GAMES: Documents<Game> = {
  table: games,
  load: loadGame,

  /** Without other players' names and ids, and without its code while it runs. */
  async export(ctx, game): Promise<object> {
    const { players: everyone, turns, code, board, ...rest } = await boardOf(ctx, game);
    const isCaller = (player: Person | null): boolean => player?.id === ctx.caller.id;
    return {
      ...rest,
      code: game.end ? code : undefined,
      you: everyone.find(isCaller),
      turns: turns.map(({ by, ...clue }, index) => ({ ...clue, yours: isCaller(guesserOf(game, turns[index])) })),
    };
  },

  async erase(ctx, found): Promise<void> {
    // A shared game goes on for its other players. One whose code the caller set ends, or they could come back and win it.
    const goesOn = found.players.length > 1 && !forbiddenGuess(found, ctx.caller);
    const game = found.end || goesOn ? found : await finishGame(ctx, found, 'quit');
    const others = game.players.map((player) => (player?.id === ctx.caller.id ? null : player));
    if (isShared(game)) ctx.tx.put(games, game.id, { ...game, players: others });
    else await forgetGame(ctx, game);
  },
};

/** Every sort of document that has a deadline. Games come first, since ending one may decide its match. */
export function allDocuments(): Documents[] {
  const ofKinds = allKinds().flatMap(({ documents = [] }) => documents);
  return [GAMES, { table: restrictions, load: expireRestrictions }, ...ofKinds];
}

/** The documents of this sort that name the caller, as they stand now. */
async function loadOwn<T>(ctx: PlayerContext, documents: Documents<T>): Promise<T[]> {
  return loadEach(ctx, documents, await indexedIds(ctx, ctx.caller.id, documents.table));
}

/** Fetches all that the caller's index lists, in two round trips. */
async function fetchOwn(ctx: PlayerContext): Promise<void> {
  const { tx, caller } = ctx;
  const index = indexOf(caller.id);
  const [, listed] = await Promise.all([tx.get(players, caller.id), tx.range(index, 0, Infinity)]);
  const keys = listed.map(({ member }) => member);
  await Promise.all([
    // The lists that count are made after the player was read, so the commit fails if they begin a game meanwhile.
    tx.members(index),
    placesOf(ctx, caller.id),
    fetchRecordsAt(ctx, keys),
    ...allDocuments().flatMap(({ table }) =>
      keys.flatMap((key) => idIn(table, key) ?? []).map((id) => tx.prefetch(table, id)),
    ),
  ]);
}

/** All that is stored about the caller. */
export async function exportData(ctx: PlayerContext): Promise<object> {
  const { id } = ctx.caller;
  await fetchOwn(ctx);
  const lists: Record<string, object[]> = {};
  for (const documents of allDocuments()) {
    const { table, export: ownPart } = documents;
    if (ownPart)
      lists[`${table.name}s`] = await Promise.all((await loadOwn(ctx, documents)).map((one) => ownPart(ctx, one)));
  }
  const places = [...(await placesOf(ctx, id)), GLOBAL];
  const byPlace = await Promise.all(
    places.map(async (place) => [place, await ctx.tx.get(records, recordId(place, id))]),
  );
  const profile = await ctx.tx.get(players, id);
  return {
    id,
    exportedAt: new Date(ctx.now).toISOString(),
    profile: profile ? { ...profile, running: profile.running.map(({ rival, ...game }) => game) } : null,
    marks: await loadRestrictions(ctx, id),
    records: Object.fromEntries(byPlace),
    history: await loadHistory(ctx, id),
    ...lists,
  };
}

/** Forfeits the caller's running games and removes the caller from everything but their restrictions. */
export async function deleteData(ctx: PlayerContext): Promise<void> {
  const { tx, caller } = ctx;
  await fetchOwn(ctx);
  for (const documents of allDocuments()) {
    if (documents.erase) for (const one of await loadOwn(ctx, documents)) await documents.erase(ctx, one);
  }
  for (const place of [...(await placesOf(ctx, caller.id)), GLOBAL]) await eraseRecord(ctx, place, caller.id);
  for (const key of await tx.members(indexOf(caller.id))) tx.rank(indexOf(caller.id), key, null);
  tx.remove(histories, caller.id);
  tx.remove(players, caller.id);
}
