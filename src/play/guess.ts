import type { Game } from '../game/game.ts';
import { playGuess } from '../game/moves.ts';
import { parseCode } from '../game/notation.ts';
import { mostEvasiveCode } from '../solver/devious.ts';
import { saveGame, withCurrentName } from './games.ts';
import { takeSeat } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

/** Plays what the caller typed in a running game. */
export async function makeGuess(visit: Visit, game: Game, typed: string): Promise<Game | Refusal> {
  if (game.kind === 'crack') return { refused: 'cracking' };
  const guess = parseCode(game.rules, typed);
  if (isRefusal(guess)) return guess;
  const dodged = game.devious ? { ...game, code: mostEvasiveCode(game.rules, game.turns, guess, game.code) } : game;
  const played = playGuess(withCurrentName(visit, dodged), visit.caller, guess, visit.now);
  if (isRefusal(played)) return played;
  if (played.players.length > game.players.length) await takeSeat(visit, visit.caller.id, played);
  return saveGame(visit, played);
}
