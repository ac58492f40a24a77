import type { GameBase } from '../game/game.ts';
import { startedBy } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import type { Hint, Position, ReviewedGuess, Solver } from '../solver/solver.ts';
import type { Context, PlayerContext } from './context.ts';
import { boardOf } from './games.ts';
import type { Game } from './kind.ts';
import { games, isRanked, kindOf, takesGuesses } from './kind.ts';
import type { Refusal } from './refusal.ts';

export type Advice = Hint & { readonly guess: Code };

type Played = Pick<Game, 'rules' | 'turns'> & Partial<Pick<Game, 'strict' | 'limit'>>;

/** All that the solver is told of a game. The code is not part of it. */
export function positionOf({ rules, turns, strict, limit }: Played): Position {
  const clues = turns.map(({ guess, exact, near }) => ({ guess, exact, near }));
  return { rules, clues, strict: strict ?? false, limit };
}

/** Whether a hint would take the game off the leaderboards. */
export function hintCosts(game: GameBase): boolean {
  return isRanked(game) && !game.hinted;
}

export function forbiddenHint({ caller }: PlayerContext, game: GameBase): Refusal | undefined {
  if (!takesGuesses(game)) return { refused: 'cracking' };
  if (kindOf(game).contested) return { refused: 'no-hints' };
  return startedBy(game, caller) ? undefined : { refused: 'hint-starter' };
}

export function markHinted({ tx }: Context, game: Game): void {
  tx.put(games, game.id, { ...game, hinted: true });
}

/** The best guess in a running game. The same commit marks the game as hinted. */
export async function giveHint(ctx: PlayerContext, solver: Solver, game: Game): Promise<Advice | Refusal> {
  const hint = await solver.hint(positionOf(game));
  if (hint === 'busy') return { refused: 'solver-busy' };
  if (hint.guess === undefined) return { refused: 'no-code-fits' };
  if (!game.hinted) markHinted(ctx, game);
  return { ...hint, guess: hint.guess };
}

export async function reviewGame(
  ctx: PlayerContext,
  solver: Solver,
  game: Game,
): Promise<readonly ReviewedGuess[] | Refusal> {
  if (!game.end || game.turns.length === 0 || !takesGuesses(game)) return { refused: 'nothing-to-review' };
  // Better guesses would lead to a code that is still withheld.
  if ((await boardOf(ctx, game)).code === undefined) return { refused: 'review-withheld' };
  const review = await solver.review({ ...positionOf(game), code: game.code });
  return review === 'busy' ? { refused: 'solver-busy' } : review;
}
