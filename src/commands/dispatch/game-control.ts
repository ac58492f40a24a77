import { boardOf, openGame } from '../../service/games.ts';
import type { Game } from '../../service/kind.ts';
import { isRefusal } from '../../service/refusal.ts';
import type { Found, GameChoice } from '../../service/routing.ts';
import { findGame } from '../../service/routing.ts';
import type { Control, HandlerResult, Request } from './command.ts';
import { IN_PLACE, isOnBoard, showGame } from './present.ts';

type GameHandler<Args> = (request: Request, game: Game, args: Args, value: string) => HandlerResult;

/** A control whose id begins with a game's. It runs only for someone who may play that game. */
export function onGame<Args extends unknown[]>(handler: GameHandler<Args>): Control<[string, ...Args]> {
  return async (request, [id, ...args], value) => {
    const game = await openGame(request, id);
    return isRefusal(game) ? game : handler(request, game, args, value);
  };
}

/** The same, for a running game. If the game has ended, the board is brought up to date instead. */
export function onRunningGame<Args extends unknown[]>(handler: GameHandler<Args>): Control<[string, ...Args]> {
  return onGame(async (request, game, args: Args, value) => {
    if (!game.end) return handler(request, game, args, value);
    return isOnBoard(request)
      ? showGame(request, game, IN_PLACE)
      : { refused: 'over', board: await boardOf(request, game) };
  });
}

/**
 * A command that acts on the game that the routing rule finds. `guessing` leaves out games in which the bot guesses.
 */
export function onFoundGame(
  handler: (request: Request, found: Found) => HandlerResult,
  guessing = false,
): (request: Request, args: { readonly game: GameChoice | undefined }) => HandlerResult {
  return async (request, args) => {
    const found = await findGame(request, args.game, guessing);
    return isRefusal(found) ? found : handler(request, found);
  };
}
