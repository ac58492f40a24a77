import { type Game, isShared } from '../../game/game.ts';
import { BOARD_TEXT, confirmQuit } from '../../locales/board.ts';
import { boardOf } from '../../play/boards.ts';
import { forbiddenToQuit, quitGame } from '../../play/quit.ts';
import { confirmation, controlId } from '../../view/components.ts';
import { type Answer, defineCommand, harmless, type Request } from '../command.ts';
import { onFoundGame, onRunningGame } from '../game-control.ts';
import { GAME } from '../options.ts';
import { ANEW, type Delivery, IN_PLACE, showEnding } from '../present.ts';
import { update, whisper } from '../responses.ts';

async function askFirst(request: Request, game: Game): Answer {
  const question = confirmQuit(await boardOf(request, game));
  return (
    forbiddenToQuit(request, game) ?? whisper(confirmation(question, BOARD_TEXT.endGame, controlId('end', game.id)))
  );
}

/** Typing it ends one's own game at once. A shared game is everyone's, so that is confirmed first. */
export async function quitByTyping(request: Request, game: Game, deliver: Delivery = ANEW): Answer {
  return isShared(game) ? askFirst(request, game) : showEnding(request, await quitGame(request, game), deliver);
}

export const quit = defineCommand({
  name: 'mastermind quit',
  description: 'Give up and see the code',
  options: { game: GAME },
  run: onFoundGame(quitByTyping),
  controls: {
    quit: harmless(onRunningGame(askFirst)),
    // The confirmation is ephemeral, and the end of a public game belongs in the channel.
    end: onRunningGame(async (request, game) =>
      showEnding(request, await quitGame(request, game), game.private ? IN_PLACE : ANEW),
    ),
    cancel: harmless(async () => update({ content: BOARD_TEXT.cancelled })),
  },
});
