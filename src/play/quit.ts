import { endGame, type Game, isShared, startedBy } from '../game/game.ts';
import { saveGame } from './games.ts';
import type { Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

export function forbiddenToQuit({ caller }: Visit, game: Game): Refusal | undefined {
  return startedBy(game, caller) || (isShared(game) && caller.moderator) ? undefined : { refused: 'not-starter' };
}

export async function quitGame(visit: Visit, game: Game): Promise<Game | Refusal> {
  return forbiddenToQuit(visit, game) ?? saveGame(visit, endGame(game, 'quit', visit.now));
}
