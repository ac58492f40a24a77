import { type Game, isShared, startedBy } from '../game/game.ts';
import { leaveSeat, type Seat } from '../game/player.ts';
import { channels } from '../store/tables.ts';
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

/** The caller's seats whose games are running, after lapsing those that are due. */
export async function runningSeats(visit: Visit, wanted: (seat: Seat) => boolean): Promise<Seat[]> {
  const running: Seat[] = [];
  for (const seat of (await loadPlayer(visit, visit.caller.id)).seats) {
    if (wanted(seat) && (await gameAt(visit, seat))) running.push(seat);
  }
  return running;
}

/** The latest game here to have ended, of the caller's and the channel's. */
export async function lastFinishedGame(visit: Visit, choice: GameChoice | undefined): Promise<Game | undefined> {
  const { finished } = await loadPlayer(visit, visit.caller.id);
  const seat = finished.find(({ channel }) => channel === visit.caller.channel);
  const found = [seat && (await loadGame(visit, seat.game)), await latestChannelGame(visit)];
  return found
    .filter((game) => game?.end && (choice === undefined || isShared(game) === (choice === 'channel')))
    .sort((a, b) => (b?.end?.at ?? 0) - (a?.end?.at ?? 0))[0];
}

async function noGame(visit: Visit, choice: GameChoice | undefined): Promise<Refusal> {
  const elsewhere = await runningSeats(visit, (seat) => !isShared(seat) && seat.channel !== visit.caller.channel);
  const last = await lastFinishedGame(visit, choice);
  return { refused: 'no-game', elsewhere, last: last && (await boardOf(visit, last)) };
}

/**
 * The one rule by which every command finds its game: the running game that the caller last started, joined or played
 * in this channel, else the channel's.
 */
export async function findGame(visit: Visit, choice: GameChoice | undefined): Promise<Game | Refusal> {
  const { seats } = await loadPlayer(visit, visit.caller.id);
  for (const seat of choice === 'channel' ? [] : seats) {
    if (seat.channel !== visit.caller.channel || (choice === 'mine' && isShared(seat))) continue;
    const game = await gameAt(visit, seat);
    if (game) return game;
  }
  return (choice === 'mine' ? undefined : await channelGame(visit)) ?? noGame(visit, choice);
}

/** The game that a board's own control names, running or not. The id comes from the client, so access is checked. */
export async function openGame(visit: Visit, id: string): Promise<Game | Refusal> {
  const game = await loadGame(visit, id);
  if (!game || (isShared(game) && game.channel !== visit.caller.channel)) return { refused: 'gone' };
  if (isShared(game) || startedBy(game, visit.caller)) return game;
  return { refused: 'not-yours', owner: game.players[0] ?? null, mode: game.mode };
}

export async function openRunningGame(visit: Visit, id: string): Promise<Game | Refusal> {
  const game = await openGame(visit, id);
  return isRefusal(game) || !game.end ? game : { refused: 'over', board: await boardOf(visit, game) };
}
