import type { Game } from '../game/game.ts';
import { findGame, type GameChoice, openGame, openRunningGame } from '../play/find.ts';
import { isRefusal } from '../play/refusal.ts';
import type { Answer, Control, Request } from './command.ts';

type GameControl = (request: Request, game: Game, args: readonly string[], value: string) => Answer;

function controlOn(open: typeof openGame): (handler: GameControl) => Control {
  return (handler) =>
    async (request, [id = '', ...args], value) => {
      const game = await open(request, id);
      return isRefusal(game) ? game : handler(request, game, args, value);
    };
}

/** A control whose id begins with a game's. It runs only for someone who may play that game. */
export const onGame = controlOn(openGame);
export const onRunningGame = controlOn(openRunningGame);

/** A command that acts on the game that the one routing rule finds. */
export function onFoundGame(
  handler: (request: Request, game: Game) => Answer,
): (request: Request, args: { readonly game: GameChoice | undefined }) => Answer {
  return async (request, args) => {
    const game = await findGame(request, args.game);
    return isRefusal(game) ? game : handler(request, game);
  };
}
