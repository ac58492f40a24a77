import { fileURLToPath } from 'node:url';
import type { Board, Game } from '../../game/game.ts';
import { alreadyRunning } from '../../locales/board.ts';
import { boardOf } from '../../service/boards.ts';
import { endingOf } from '../../service/ending.ts';
import { openGame } from '../../service/find.ts';
import { withCurrentName } from '../../service/games.ts';
import { makeGuess } from '../../service/guess.ts';
import { focusOn, loadPlayer } from '../../service/players.ts';
import { isRefusal, type Refusal } from '../../service/refusal.ts';
import type { Started } from '../../service/start.ts';
import type { Shown } from '../../store/tables.ts';
import { type BoardOptions, boardMessage } from '../../view/board.ts';
import { duelMessage } from '../../view/duel.ts';
import type { Display } from '../../view/pegs.ts';
import type { HandlerResult, Request } from './command.ts';
import type { Attachment, Message, Reply } from './reply.ts';
import { attachmentsOf, isEphemeral, quiet, say, update, whisper } from './responses.ts';

/** How a board reaches the player. */
export type Delivery = (message: Message, game: Game) => Reply;

/** As a new message, which is ephemeral if the game is private. */
export const ANEW: Delivery = (message, game) => say(message, game.private);
export const IN_PLACE: Delivery = update;
export const PRIVATELY: Delivery = whisper;

type Extras = Omit<BoardOptions, 'display' | 'ended'>;

export async function displayFor(request: Request): Promise<Display> {
  return (await loadPlayer(request, request.caller.id)).settings.display;
}

/** Whichever board a player is shown is the one that their next commands here mean. */
async function drawGame(
  request: Request,
  game: Game,
  deliver: Delivery,
  extras?: Partial<BoardOptions>,
): Promise<Reply> {
  const { display } = (await focusOn(request, game)).settings;
  return deliver(boardMessage(await boardOf(request, withCurrentName(request, game)), { display, ...extras }), game);
}

export async function showGame(
  request: Request,
  game: Game | Refusal,
  deliver: Delivery,
  extras?: Extras,
): HandlerResult {
  return isRefusal(game) ? game : drawGame(request, game, deliver, extras);
}

export async function showStarted(request: Request, started: Started | Refusal): HandlerResult {
  if (isRefusal(started)) return started;
  const { game, fresh, discreet, newerDaily } = started;
  if (fresh) return showGame(request, game, ANEW);
  const lead = alreadyRunning(await boardOf(request, game), started);
  return showGame(request, game, discreet ? PRIVATELY : ANEW, { lead, newerDaily });
}

function jingleFor({ turns, verdict }: Board): Attachment[] | undefined {
  if (turns.length === 0 || (verdict !== 'win' && verdict !== 'loss')) return undefined;
  const name = `${verdict}.wav`;
  return [{ name, type: 'audio/wav', path: fileURLToPath(new URL(`../../../assets/sounds/${name}`, import.meta.url)) }];
}

/** The board after a move that ended the game, with the caller's record, their jingle and a duel's result. */
export async function showEnding(request: Request, game: Game | Refusal, deliver: Delivery): HandlerResult {
  if (isRefusal(game) || game.kind === 'crack') return showGame(request, game, deliver);
  const { sound } = (await loadPlayer(request, request.caller.id)).settings;
  const ending = await endingOf(request, game);
  const files = sound ? jingleFor(await boardOf(request, game)) : undefined;
  const withJingle: Delivery = (message) => deliver({ ...message, ...attachmentsOf(files) }, game);
  const reply = await drawGame(request, game, withJingle, { ended: { ending, player: request.caller } });
  return { ...reply, files, followUp: ending.duel?.end && quiet(duelMessage(ending.duel)) };
}

/** Plays a guess, and shows the board or why the guess was refused. */
export async function showGuess(request: Request, game: Game, typed: string, deliver: Delivery): HandlerResult {
  const played = await makeGuess(request, game, typed);
  if (isRefusal(played)) return { refused: 'guess', fault: played, board: await boardOf(request, game) };
  if (played.end) return showEnding(request, played, deliver);
  const { response } = await drawGame(request, played, deliver);
  const { id, turns, version } = played;
  return { response, shown: { game: id, turns: turns.length, version, inPlace: deliver === IN_PLACE } };
}

/** The board as a guess left it, however the game has gone on since. */
export async function showAgain(
  request: Request,
  { game: id, turns, version, inPlace }: Shown,
): Promise<Reply | undefined> {
  const game = await openGame(request, id);
  if (isRefusal(game)) return undefined;
  const board = await boardOf(request, { ...game, turns: game.turns.slice(0, turns), version, end: undefined });
  return (inPlace ? IN_PLACE : ANEW)(boardMessage(board, { display: await displayFor(request) }), game);
}

/** A move in a public game belongs in the channel, even when it was made on a private copy of the board. */
export function deliveryFor({ interaction }: Request, game: Game): Delivery {
  return isEphemeral(interaction.message) && !game.private ? ANEW : IN_PLACE;
}
