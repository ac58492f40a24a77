import { controlId } from '../service/controls.ts';
import { boardOf } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { isShared, kindOf } from '../service/kind.ts';
import { forbiddenQuit, quitGame, quitStakes } from '../service/moves.ts';
import type { Found } from '../service/routing.ts';
import { confirmQuit } from '../view/text/board.ts';
import { defineCommand, type HandlerResult, type Request, repeatable } from './dispatch/command.ts';
import { onFoundGame, onRunningGame } from './dispatch/game-control.ts';
import { GAME } from './dispatch/options.ts';
import { ANEW, type Delivery, deliveryFor, showEnding } from './dispatch/present.ts';
import { askUnlessAgreed } from './dispatch/question.ts';
import { update } from './dispatch/reply.ts';

async function quitIfAgreed(request: Request, game: Game): HandlerResult {
  const text = confirmQuit(request.t, await boardOf(request, game), await quitStakes(request, game));
  return (
    forbiddenQuit(request, game) ??
    askUnlessAgreed(request, { text, yes: request.t('button-end-game'), control: controlId('end', game.id) }) ??
    showEnding(request, await quitGame(request, game), deliveryFor(request, game))
  );
}

/**
 * Typing `quit` ends a player's own game at once. It asks first if others are involved, or if another game may be
 * meant.
 */
export async function quitByTyping(request: Request, { game, sure }: Found, deliver: Delivery = ANEW): HandlerResult {
  if (!sure || isShared(game) || kindOf(game).contested) return quitIfAgreed(request, game);
  return showEnding(request, await quitGame(request, game), deliver);
}

export const quit = defineCommand({
  name: 'mastermind quit',
  description: 'command-quit',
  options: { game: GAME },
  run: onFoundGame(quitByTyping),
  controls: {
    quit: repeatable(onRunningGame(quitIfAgreed)),
    end: onRunningGame(quitIfAgreed),
    cancel: repeatable(async (request) => update({ content: request.t('quit-cancelled') })),
  },
});
