import { fileURLToPath } from 'node:url';
import type { Game } from '../game/game.ts';
import { alreadyRunning } from '../locales/board.ts';
import { boardOf } from '../play/boards.ts';
import { endingOf } from '../play/ending.ts';
import { openGame } from '../play/find.ts';
import { makeGuess } from '../play/guess.ts';
import { loadPlayer } from '../play/players.ts';
import { isRefusal, type Refusal } from '../play/refusal.ts';
import type { Started } from '../play/start.ts';
import type { Shown } from '../store/tables.ts';
import { type BoardOptions, boardMessage } from '../view/board.ts';
import { duelMessage } from '../view/duel.ts';
import type { Display } from '../view/pegs.ts';
import type { Answer, Request } from './command.ts';
import type { Attachment, Message, Reply } from './reply.ts';
import { attachmentsOf, quiet, say, update, whisper } from './responses.ts';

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

async function drawGame(request: Request, game: Game, deliver: Delivery, extras?: Extras): Promise<Reply> {
  return deliver(boardMessage(await boardOf(request, game), { display: await displayFor(request), ...extras }), game);
}

export async function showGame(request: Request, game: Game | Refusal, deliver: Delivery, extras?: Extras): Answer {
  return isRefusal(game) ? game : drawGame(request, game, deliver, extras);
}

export async function showStarted(request: Request, started: Started | Refusal): Answer {
  if (isRefusal(started)) return started;
  const { game, fresh } = started;
  return showGame(request, game, ANEW, fresh ? {} : { lead: alreadyRunning(await boardOf(request, game)) });
}

function jingleFor({ turns, end }: Game): Attachment[] | undefined {
  if (turns.length === 0) return undefined;
  const name = end?.outcome === 'won' ? 'win.wav' : 'loss.wav';
  return [{ name, type: 'audio/wav', path: fileURLToPath(new URL(`../../assets/sounds/${name}`, import.meta.url)) }];
}

/** The board after a move that ended the game, with the caller's record, their jingle and a duel's result. */
export async function showEnding(request: Request, game: Game | Refusal, deliver: Delivery): Answer {
  if (isRefusal(game) || game.kind === 'crack') return showGame(request, game, deliver);
  const { display, sound } = (await loadPlayer(request, request.caller.id)).settings;
  const ending = await endingOf(request, game);
  const files = sound ? jingleFor(game) : undefined;
  const message = boardMessage(await boardOf(request, game), { display, ended: { ending, player: request.caller } });
  const followUp = ending.duel?.end && quiet(duelMessage(ending.duel));
  return { ...deliver({ ...message, ...attachmentsOf(files) }, game), files, followUp };
}

/** Plays a guess, and shows the board or why the guess was refused. */
export async function showGuess(request: Request, game: Game, typed: string, deliver: Delivery): Answer {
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
  return drawGame(
    request,
    { ...game, turns: game.turns.slice(0, turns), version, end: undefined },
    inPlace ? IN_PLACE : ANEW,
  );
}
