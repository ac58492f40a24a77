import * as z from 'zod';
import type { Outcome, Person } from '../game/game.ts';
import { endGame, isSolved } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import { table } from '../store/tables.ts';
import type { CallerContext, Context, PlayerContext } from './context.ts';
import { personOf } from './context.ts';
import { loadEach, putUntilDeadline, removeWithDeadline } from './deadlines.ts';
import { dropFromHistory, leaveGame } from './history.ts';
import type { Game, Verdict } from './kind.ts';
import { allKinds, games, isShared, kindOf } from './kind.ts';
import type { GameRef } from './players.ts';
import { joinGame, loadPlayer, removeFromIndex } from './players.ts';
import { fetchCallersGames, fetchPlayer, prefetchPlayer } from './prefetch.ts';
import type { Refusal } from './refusal.ts';

/** A channel's latest shared game, which may have ended. */
const channels = table('channel', z.object({ game: z.string() }));

type Without<G, Key extends PropertyKey> = G extends unknown ? Omit<G, Key> : never;

/** The choices that make a game. */
export type Plan = Without<
  Game,
  'id' | 'place' | 'channel' | 'players' | 'turns' | 'version' | 'startedAt' | 'movedAt' | 'deadline'
> & { readonly deadline?: number };

/** A game as players may see it: it has a code only when that may be shown. */
export type Board = Without<Game, 'code'> & { readonly code: Code | undefined; readonly verdict?: Verdict };

/** The only way from a game to what players see, and so the one place that decides when a code is shown. */
export async function boardOf(ctx: Context, game: Game): Promise<Board> {
  if (!game.end) return { ...game, code: game.practice ? game.code : undefined };
  const solved = isSolved(game);
  const { verdict = solved ? 'win' : 'loss', codeInPlay = false } = (await kindOf(game).standing?.(ctx, game)) ?? {};
  return { ...game, code: solved || !codeInPlay ? game.code : undefined, verdict };
}

export async function createGame(
  ctx: Context,
  plan: Plan,
  { id, place, channel, player }: Pick<Game, 'id' | 'place' | 'channel'> & { readonly player: Person },
): Promise<Game> {
  const { now } = ctx;
  const deadline = plan.deadline ?? now + (kindOf(plan).idleLimit ?? 0);
  const fresh = { players: [personOf(player)], turns: [], version: 0, startedAt: now, movedAt: now, deadline };
  const game = { ...plan, id, place, channel, ...fresh };
  putUntilDeadline(ctx, games, id, game);
  await joinGame(ctx, player.id, game);
  if (isShared(game)) ctx.tx.put(channels, channel, { game: id });
  return game;
}

/** Stores a running game after a move, which may end it. */
export function saveMove<G extends Game>(ctx: Context, game: G, changes: Partial<G>, outcome?: Outcome): Promise<G> {
  // Events may arrive out of order, and the clock of a game never runs backwards.
  const movedAt = Math.max(ctx.now, game.movedAt);
  const { idleLimit } = kindOf(game);
  const deadline = idleLimit === undefined ? game.deadline : movedAt + idleLimit;
  const moved = { ...game, ...changes, version: game.version + 1, movedAt, deadline };
  if (outcome) return finishGame(ctx, moved, outcome);
  ctx.tx.put(games, game.id, moved);
  kindOf(game).onMove?.(ctx, moved);
  return Promise.resolve(moved);
}

/** Ends a running game, with all that follows from that. */
export async function finishGame<G extends Game>(ctx: Context, running: G, outcome: Outcome, at = ctx.now): Promise<G> {
  const game = endGame(running, outcome, at);
  putUntilDeadline(ctx, games, game.id, game);
  // A shared game may have many players, so each leaves it later, in `runningGames`.
  const owner = isShared(game) ? null : game.players[0];
  if (owner) {
    prefetchPlayer(ctx, owner.id, game.place);
    await leaveGame(ctx, owner.id, game.id, game);
  }
  await kindOf(game).onEnd?.(ctx, game);
  return game;
}

export async function forgetGame(ctx: Context, game: Game): Promise<void> {
  removeWithDeadline(ctx, games, game.id);
  const named = game.players.filter((player) => player !== null);
  for (const { id } of named) removeFromIndex(ctx, id, games, game.id);
  await Promise.all(named.map(({ id }) => dropFromHistory(ctx, id, game.id)));
  if (isShared(game) && (await ctx.tx.get(channels, game.channel))?.game === game.id) {
    ctx.tx.remove(channels, game.channel);
  }
}

/** A game as it stands now: one past its deadline lapses or is forgotten first, whoever asks for it. */
export async function loadGame(ctx: Context, id: string): Promise<Game | undefined> {
  let game = await ctx.tx.get(games, id);
  if (game && !game.end) {
    const refreshing = kindOf(game).refresh?.(ctx, game);
    if (refreshing) game = await refreshing;
    if (ctx.now >= game.deadline) game = await finishGame(ctx, game, 'lapsed', game.deadline);
  }
  if (!game || ctx.now < game.deadline) return game;
  await forgetGame(ctx, game);
  return undefined;
}

export function loadGames(ctx: Context, ids: readonly string[]): Promise<Game[]> {
  return loadEach(ctx, { table: games, load: loadGame }, ids);
}

/** Fetches the documents that nearly every command needs, beside the first read that misses the cache. */
export function prefetchCaller(ctx: CallerContext): void {
  const { tx, caller } = ctx;
  tx.withNextRead(() => [
    fetchPlayer(ctx, caller.id, caller.place),
    fetchCallersGames(ctx),
    tx.prefetch(channels, caller.channel).then((latest) => latest && tx.prefetch(games, latest.game)),
    ...allKinds().flatMap(({ fetch }) => fetch?.channel?.(ctx, caller.channel) ?? []),
  ]);
}

/** The channel's latest shared game, running or not. */
export async function latestChannelGame(ctx: PlayerContext): Promise<Game | undefined> {
  const latest = await ctx.tx.get(channels, ctx.caller.channel);
  return latest && loadGame(ctx, latest.game);
}

export async function channelGame(ctx: PlayerContext): Promise<Game | undefined> {
  const game = await latestChannelGame(ctx);
  return game?.end ? undefined : game;
}

/** The caller's running games, after lapsing those that are due. */
export async function runningGames(ctx: PlayerContext, wanted: (game: GameRef) => boolean): Promise<Game[]> {
  const ids = (await loadPlayer(ctx, ctx.caller.id)).running.filter(wanted).map(({ id }) => id);
  const found = await loadGames(ctx, ids);
  for (const id of ids) {
    const game = found.find((other) => other.id === id);
    if (!game || game.end) await leaveGame(ctx, ctx.caller.id, id, game);
  }
  return found.filter(({ end }) => !end);
}

/** The game that a control names, running or not. The id comes from the client, so access is checked. */
export async function openGame(ctx: PlayerContext, id: string): Promise<Game | Refusal> {
  const { caller } = ctx;
  const game = await loadGame(ctx, id);
  if (!game) return { refused: 'gone' };
  if (game.players.some((player) => player?.id === caller.id) && (game.end || !isShared(game))) return game;
  if (isShared(game)) return game.channel === caller.channel ? game : { refused: 'gone' };
  return { refused: 'not-yours', owner: game.players[0] ?? null, game: { id, mode: game.mode } };
}

/** Updates the caller's name in a game. Nicknames differ by server, so only the one where the game began counts. */
export function withCurrentName<G extends Game>({ caller }: PlayerContext, game: G): G {
  const index = game.players.findIndex((player) => player?.id === caller.id && player.name !== caller.name);
  if (index < 0 || game.place !== caller.place) return game;
  return { ...game, players: game.players.with(index, personOf(caller)) };
}
