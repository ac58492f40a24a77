import { type Game, isShared, startedBy } from '../game/game.ts';
import { focusOf, leaveSeat, type Seat } from '../game/player.ts';
import { channels, games } from '../store/tables.ts';
import { boardOf } from './boards.ts';
import type { PlayerContext } from './context.ts';
import { loadGame } from './games.ts';
import { loadPlayer, updatePlayer } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';

export const GAME_CHOICES = ['mine', 'channel'] as const;
export type GameChoice = (typeof GAME_CHOICES)[number];

/** The channel's latest shared game, running or not. */
async function latestChannelGame(ctx: PlayerContext): Promise<Game | undefined> {
  const latest = await ctx.tx.get(channels, ctx.caller.channel);
  return latest && loadGame(ctx, latest.game);
}

export async function channelGame(ctx: PlayerContext): Promise<Game | undefined> {
  const game = await latestChannelGame(ctx);
  return game?.end ? undefined : game;
}

/** The game of one of the caller's seats, if it is running. If not, the seat is given up. */
async function gameAt(ctx: PlayerContext, seat: Seat): Promise<Game | undefined> {
  const game = await loadGame(ctx, seat.game);
  if (game && !game.end) return game;
  await updatePlayer(ctx, ctx.caller.id, (player) => leaveSeat(player, seat.game));
  return undefined;
}

/** The running games at the caller's seats, after lapsing those that are due. */
export async function runningGames(ctx: PlayerContext, wanted: (seat: Seat) => boolean): Promise<Game[]> {
  const seats = (await loadPlayer(ctx, ctx.caller.id)).seats.filter(wanted);
  // Fetched together, but loaded in turn: loading may lapse a game, and two of those must not interleave.
  await Promise.all(seats.map((seat) => ctx.tx.get(games, seat.game)));
  const running: Game[] = [];
  for (const seat of seats) {
    const game = await gameAt(ctx, seat);
    if (game) running.push(game);
  }
  return running;
}

/** The latest game here to have ended, of the caller's and the channel's. */
export async function lastFinishedGame(ctx: PlayerContext, choice: GameChoice | undefined): Promise<Game | undefined> {
  const player = await loadPlayer(ctx, ctx.caller.id);
  const seats = [...player.finished, ...focusOf(player)].filter(({ channel }) => channel === ctx.caller.channel);
  const found = [await latestChannelGame(ctx)];
  for (const seat of seats) found.push(await loadGame(ctx, seat.game));
  return found
    .filter((game) => game?.end && (choice === undefined || isShared(game) === (choice === 'channel')))
    .sort((a, b) => (b?.end?.at ?? 0) - (a?.end?.at ?? 0))[0];
}

/** The game that a board's own control names, running or not. The id comes from the client, so access is checked. */
export async function openGame(ctx: PlayerContext, id: string): Promise<Game | Refusal> {
  const game = await loadGame(ctx, id);
  if (!game || (isShared(game) && game.channel !== ctx.caller.channel)) return { refused: 'gone' };
  if (isShared(game) || startedBy(game, ctx.caller)) return game;
  return { refused: 'not-yours', owner: game.players[0] ?? null, game: { id, mode: game.mode } };
}

export async function openRunningGame(ctx: PlayerContext, id: string): Promise<Game | Refusal> {
  const game = await openGame(ctx, id);
  return isRefusal(game) || !game.end ? game : { refused: 'over', board: await boardOf(ctx, game) };
}
