import type { Game } from '../../game/game.ts';
import type { GameChoice } from '../../service/find.ts';
import { openGame, openRunningGame } from '../../service/find.ts';
import { isRefusal } from '../../service/refusal.ts';
import type { Found } from '../../service/routing.ts';
import { findGame } from '../../service/routing.ts';
import type { Control, HandlerResult, Request } from './command.ts';

type GameControl = (request: Request, game: Game, args: readonly string[], value: string) => HandlerResult;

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

/** A command that acts on the game that the routing rule finds. With `guessing`, that is never a crack. */
export function onFoundGame(
  handler: (request: Request, found: Found) => HandlerResult,
  guessing = false,
): (request: Request, args: { readonly game: GameChoice | undefined }) => HandlerResult {
  return async (request, args) => {
    const found = await findGame(request, args.game, guessing);
    return isRefusal(found) ? found : handler(request, found);
  };
}
