import { type Game, isShared, startedBy } from '../game/game.ts';
import { focusOf, leaveSeat, type Seat } from '../game/player.ts';
import { channels, games } from '../store/tables.ts';
import { boardOf } from './boards.ts';
import { loadGame } from './games.ts';
import { loadPlayer, updatePlayer } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

export const GAME_CHOICES = ['mine', 'channel'] as const;
export type GameChoice = (typeof GAME_CHOICES)[number];

/** The channel's latest shared game, running or not. */
async function latestChannelGame(visit: Visit): Promise<Game | undefined> {
  const latest = await visit.tx.get(channels, visit.caller.channel);
  return latest && loadGame(visit, latest.game);
}

export async function channelGame(visit: Visit): Promise<Game | undefined> {
  const game = await latestChannelGame(visit);
  return game?.end ? undefined : game;
}

/** The game of one of the caller's seats, if it is running. If not, the seat is given up. */
async function gameAt(visit: Visit, seat: Seat): Promise<Game | undefined> {
  const game = await loadGame(visit, seat.game);
  if (game && !game.end) return game;
  await updatePlayer(visit, visit.caller.id, (player) => leaveSeat(player, seat.game));
  return undefined;
}

/** The running games at the caller's seats, after lapsing those that are due. */
export async function runningGames(visit: Visit, wanted: (seat: Seat) => boolean): Promise<Game[]> {
  const seats = (await loadPlayer(visit, visit.caller.id)).seats.filter(wanted);
  // Fetched together, but loaded in turn: loading may lapse a game, and two of those must not interleave.
  await Promise.all(seats.map((seat) => visit.tx.get(games, seat.game)));
  const running: Game[] = [];
  for (const seat of seats) {
    const game = await gameAt(visit, seat);
    if (game) running.push(game);
  }
  return running;
}

/** The latest game here to have ended, of the caller's and the channel's. */
export async function lastFinishedGame(visit: Visit, choice: GameChoice | undefined): Promise<Game | undefined> {
  const player = await loadPlayer(visit, visit.caller.id);
  const seats = [...player.finished, ...focusOf(player)].filter(({ channel }) => channel === visit.caller.channel);
  const found = [await latestChannelGame(visit)];
  for (const seat of seats) found.push(await loadGame(visit, seat.game));
  return found
    .filter((game) => game?.end && (choice === undefined || isShared(game) === (choice === 'channel')))
    .sort((a, b) => (b?.end?.at ?? 0) - (a?.end?.at ?? 0))[0];
}

/** The game that a board's own control names, running or not. The id comes from the client, so access is checked. */
export async function openGame(visit: Visit, id: string): Promise<Game | Refusal> {
  const game = await loadGame(visit, id);
  if (!game || (isShared(game) && game.channel !== visit.caller.channel)) return { refused: 'gone' };
  if (isShared(game) || startedBy(game, visit.caller)) return game;
  return { refused: 'not-yours', owner: game.players[0] ?? null, game: { id, mode: game.mode } };
}

export async function openRunningGame(visit: Visit, id: string): Promise<Game | Refusal> {
  const game = await openGame(visit, id);
  return isRefusal(game) || !game.end ? game : { refused: 'over', board: await boardOf(visit, game) };
}
