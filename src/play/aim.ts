import { SECOND } from '../game/calendar.ts';
import { type Game, guesserOf, isShared } from '../game/game.ts';
import { isSetter } from '../game/moves.ts';
import { parseCode } from '../game/notation.ts';
import { channels, receipts } from '../store/tables.ts';
import { boardOf } from './boards.ts';
import { channelGame, findGame, type GameChoice } from './find.ts';
import { loadGame } from './games.ts';
import { loadPlayer, takeSeat } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

/** For this long after a shared game is cracked, the same answer from another of its players was meant for that game. */
const PHOTO_FINISH = 5 * SECOND;

/** The game that a guess goes to, and the channel game that it may have been meant for instead. */
export interface Aim {
  readonly game: Game;
  readonly rival?: Game;
}

/** The shared game that the caller was playing, if someone else ended it while this guess was on its way. */
async function lostRace(visit: Visit, typed: string): Promise<Game | undefined> {
  const seat = (await loadPlayer(visit, visit.caller.id)).seats.find(({ channel }) => channel === visit.caller.channel);
  const game = seat && isShared(seat) ? await loadGame(visit, seat.game) : undefined;
  if (!game?.end || guesserOf(game, game.turns.at(-1))?.id === visit.caller.id) return undefined;
  const since = visit.now - game.end.at;
  return since < 0 || (since < PHOTO_FINISH && parseCode(game.rules, typed) === game.code) ? game : undefined;
}

/** A channel game that has begun since the caller's last move in their own. It is returned once, so they are asked once. */
async function rivalOf(visit: Visit, own: Game): Promise<Game | undefined> {
  const latest = isShared(own) ? undefined : await visit.tx.get(channels, visit.caller.channel);
  if (!latest) return undefined;
  const seat = (await loadPlayer(visit, visit.caller.id)).seats.find(({ game }) => game === own.id);
  if ((latest.startedAt <= own.movedAt && !seat?.unseen) || seat?.asked === latest.game) return undefined;
  const rival = await channelGame(visit);
  if (!rival || isSetter(rival, visit.caller)) return undefined;
  await takeSeat(visit, own, rival.id);
  return rival;
}

/** Routes a guess like any command, but takes care that it costs no turn in a game that it was not meant for. */
export async function aimGuess(visit: Visit, choice: GameChoice | undefined, typed: string): Promise<Aim | Refusal> {
  const ended = choice === undefined ? await lostRace(visit, typed) : undefined;
  if (ended) return { refused: 'over', board: await boardOf(visit, ended) };
  const game = await findGame(visit, choice);
  if (isRefusal(game)) return game;
  return { game, rival: choice === undefined ? await rivalOf(visit, game) : undefined };
}

/** Takes the caller's answer to "which game?", once for each question. Their next commands follow it. */
export async function chooseGame(visit: Visit, questionId: string, game: Game): Promise<Refusal | undefined> {
  const answered = `${questionId}-answered`;
  if (await visit.tx.get(receipts, answered)) return { refused: 'already-chosen' };
  visit.tx.put(receipts, answered, {});
  await takeSeat(visit, game);
  return undefined;
}
