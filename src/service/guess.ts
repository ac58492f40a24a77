import type { Game } from '../game/game.ts';
import { playGuess } from '../game/moves.ts';
import { parseCode } from '../game/notation.ts';
import { mostEvasiveCode } from '../solver/devious.ts';
import type { PlayerContext } from './context.ts';
import { saveGame, withCurrentName } from './games.ts';
import { takeSeat } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';

/** Plays what the caller typed in a running game. */
export async function makeGuess(ctx: PlayerContext, game: Game, typed: string): Promise<Game | Refusal> {
  if (game.kind === 'crack') return { refused: 'cracking' };
  const guess = parseCode(game.rules, typed);
  if (isRefusal(guess)) return guess;
  const dodged = game.devious ? { ...game, code: mostEvasiveCode(game.rules, game.turns, guess, game.code) } : game;
  const played = playGuess(withCurrentName(ctx, dodged), ctx.caller, guess, ctx.now);
  if (isRefusal(played)) return played;
  if (played.players.length > game.players.length) await takeSeat(ctx, ctx.caller.id, played);
  return saveGame(ctx, played);
}
