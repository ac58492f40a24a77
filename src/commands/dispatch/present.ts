import { fileURLToPath } from 'node:url';
import { InteractionType } from 'discord-api-types/v10';
import type { Address } from '../../game/game.ts';
import type { Attachment } from '../../outbox/courier.ts';
import type { Shown } from '../../outbox/targets.ts';
import { replaceBoard } from '../../outbox/tidy.ts';
import type { Board } from '../../service/games.ts';
import { boardOf, openGame, withCurrentName } from '../../service/games.ts';
import type { Game } from '../../service/kind.ts';
import { isShared, takesGuesses } from '../../service/kind.ts';
import { endingOf, makeGuess } from '../../service/moves.ts';
import { crossedOut } from '../../service/notes.ts';
import { focusOn, loadPlayer, type Player } from '../../service/players.ts';
import { isRefusal, type Refusal } from '../../service/refusal.ts';
import type { Started } from '../../service/start.ts';
import { shipped } from '../../shipped.ts';
import { type BoardOptions, boardMessage } from '../../view/board.ts';
import type { Translate } from '../../view/catalogues.ts';
import { translatorOf } from '../../view/catalogues.ts';
import type { Message } from '../../view/components.ts';
import type { Display } from '../../view/pegs.ts';
import { alreadyRunning } from '../../view/text/board.ts';
import type { HandlerResult, Request } from './command.ts';
import type { Reply } from './reply.ts';
import { attachmentsOf, isEphemeral, say, update, whisper } from './reply.ts';

/** How a board reaches the player. */
export type Delivery = (message: Message, game: Game) => Reply;

/** As a new message, which is ephemeral if the game is private. */
export const ANEW: Delivery = (message, game) => say(message, game.private);
export const IN_PLACE: Delivery = update;
export const PRIVATELY: Delivery = whisper;

type Extras = Omit<BoardOptions, 'display' | 'crossed' | 'ended'>;

/** A board's options, and the language to draw it in. */
type Look = BoardOptions & { readonly t: Translate };

function displayOf({ tiles }: Request, { settings }: Player): Display {
  return settings.display === 'text' ? 'text' : (tiles ?? settings.display);
}

export async function displayFor(request: Request): Promise<Display> {
  return displayOf(request, await loadPlayer(request, request.caller.id));
}

/** How a board looks to the caller. A shared game has their notes and language only on a private copy. */
function lookOf(request: Request, player: Player, game: Game, deliver: Delivery): Look {
  const isOwn =
    !isShared(game) || deliver === PRIVATELY || (deliver === IN_PLACE && isEphemeral(request.interaction.message));
  return {
    t: isOwn ? request.t : translatorOf(game.language),
    display: displayOf(request, player),
    crossed: isOwn ? crossedOut(player, game) : '',
  };
}

/** A shared board is everyone's, so what is for one player alone comes on a private copy of it. */
export function ownCopy({ interaction }: Request, game: Game): Delivery {
  return isShared(game) && !game.end && !isEphemeral(interaction.message) ? PRIVATELY : IN_PLACE;
}

/** Whether a button or select on a board was used, rather than a form or a question. */
export function isOnBoard({ interaction }: Request): boolean {
  return interaction.type === InteractionType.MessageComponent && interaction.message.embeds.length > 0;
}

/** A move in a public game belongs in the channel, even when it was made on a private copy of the board. */
export function deliveryFor({ interaction }: Request, game: Game): Delivery {
  return isEphemeral(interaction.message) && !game.private ? ANEW : IN_PLACE;
}

/**
 * Draws a board, and points the player's next commands here at its game. A new message replaces the game's old board.
 */
async function drawGame(
  request: Request,
  game: Game,
  deliver: Delivery,
  extras?: Partial<BoardOptions>,
): Promise<Reply> {
  const player = await focusOn(request, game);
  const look = lookOf(request, player, game, deliver);
  const board = await boardOf(request, withCurrentName(request, game));
  const message = boardMessage(look.t, board, Object.assign(look, extras));
  const files = extras?.ended && player.settings.sound ? jingleFor(board) : undefined;
  // An id may be forged, so a private game is never drawn on a public message.
  const safely = game.private && deliver === IN_PLACE && !isEphemeral(request.interaction.message) ? ANEW : deliver;
  const { response } = safely(files ? { ...message, ...attachmentsOf(files) } : message, game);
  if (safely === ANEW)
    return { response, files, board: { replaces: await replaceBoard(request, game, request.address) } };
  // The final board is drawn over the question that ended the game, so the old board must go.
  const onQuestion = extras?.ended && request.interaction.message?.embeds.length === 0;
  return {
    response,
    files,
    board: onQuestion ? { replaces: await replaceBoard(request, game, undefined) } : undefined,
  };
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
  const { game, fresh, discreet, newer } = started;
  if (fresh) return showGame(request, game, ANEW);
  const lead = alreadyRunning(started);
  return showGame(request, game, discreet ? PRIVATELY : ANEW, { lead, newer });
}

function jingleFor({ turns, verdict }: Board): Attachment[] | undefined {
  if (turns.length === 0 || (verdict !== 'win' && verdict !== 'loss')) return undefined;
  const name = `${verdict}.wav`;
  return [{ name, type: 'audio/wav', path: fileURLToPath(shipped(`assets/sounds/${name}`)) }];
}

/** The board after a move that ended the game, with the caller's record and their jingle. */
export async function showEnding(request: Request, game: Game | Refusal, deliver: Delivery): HandlerResult {
  if (isRefusal(game) || !takesGuesses(game)) return showGame(request, game, deliver);
  const ending = await endingOf(request, game);
  return drawGame(request, game, deliver, { ended: { ending, player: request.caller } });
}

/** Plays a guess, and shows the board or why the guess was refused. */
export async function showGuess(request: Request, game: Game, typed: string, deliver: Delivery): HandlerResult {
  const played = await makeGuess(request, game, typed);
  if (isRefusal(played)) return { refused: 'guess', fault: played, board: await boardOf(request, game) };
  if (played.end) return showEnding(request, played, deliver);
  const { response, board } = await drawGame(request, played, deliver);
  const { id, turns, version } = played;
  return { response, board, shown: { game: id, turns: turns.length, version, inPlace: deliver === IN_PLACE } };
}

/** The board as a guess left it, however the game has gone on since. */
export async function showAgain(
  request: Request,
  { game: id, turns, version, inPlace }: Shown,
  replaces: Address | undefined,
): Promise<Reply | undefined> {
  const game = await openGame(request, id);
  if (isRefusal(game)) return undefined;
  const board = await boardOf(request, { ...game, turns: game.turns.slice(0, turns), version, end: undefined });
  const player = await loadPlayer(request, request.caller.id);
  const look = lookOf(request, player, game, inPlace ? IN_PLACE : ANEW);
  const message = boardMessage(look.t, board, look);
  return inPlace ? update(message) : { ...ANEW(message, game), board: { replaces } };
}
