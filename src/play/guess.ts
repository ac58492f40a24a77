import type { Game } from '../game/game.ts';
import { playGuess } from '../game/moves.ts';
import { parseCode } from '../game/notation.ts';
import { mostEvasiveCode } from '../solver/devious.ts';
import { games } from '../store/tables.ts';
import { revealCode } from './crack.ts';
import { saveGame } from './games.ts';
import { addToIndex, takeSeat } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

/** Plays what the caller typed in a running game. */
export async function makeGuess(visit: Visit, game: Game, typed: string): Promise<Game | Refusal> {
  if (game.kind === 'crack') return revealCode(visit, game, typed);
  const guess = parseCode(game.rules, typed);
  if (isRefusal(guess)) return guess;
  const dodged = game.devious ? { ...game, code: mostEvasiveCode(game.rules, game.turns, guess) } : game;
  const played = playGuess(dodged, visit.caller, guess, visit.now);
  if (isRefusal(played)) return played;
  if (played.players.length > game.players.length) addToIndex(visit, visit.caller.id, games, game.id);
  await takeSeat(visit, played);
  return saveGame(visit, played);
}
