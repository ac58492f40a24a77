import type { Board } from '../game/game.ts';
import { type Game, isRanked, KINDS, startedBy } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import type { Hint, Position, ReviewedGuess, Solver } from '../solver/solver.ts';
import { boardOf } from './boards.ts';
import type { PlayerContext } from './context.ts';
import { saveGame } from './games.ts';
import type { Refusal } from './refusal.ts';

export type Advice = Hint & { readonly guess: Code };

type Played = Pick<Game, 'rules' | 'turns'> & Partial<Pick<Game, 'strict' | 'limit'>>;

/** All that the solver is told of a game. The code is not part of it. */
export function positionOf({ rules, turns, strict, limit }: Played): Position {
  const clues = turns.map(({ guess, exact, near }) => ({ guess, exact, near }));
  return { rules, clues, strict: strict ?? false, limit };
}

/** Whether a hint would take the game off the leaderboards. */
export function hintCosts(game: Board): boolean {
  return isRanked(game) && !game.hinted;
}

export function forbiddenHint({ caller }: PlayerContext, game: Board): Refusal | undefined {
  if (game.kind === 'crack') return { refused: 'cracking' };
  if (KINDS[game.kind].contested) return { refused: 'no-hints' };
  return startedBy(game, caller) ? undefined : { refused: 'hint-starter' };
}

/** The best guess in a running game, which counts as hinted from the same commit on. */
export async function giveHint(ctx: PlayerContext, solver: Solver, game: Game): Promise<Advice | Refusal> {
  const hint = await solver.hint(positionOf(game));
  if (hint === 'busy') return { refused: 'solver-busy' };
  if (hint.guess === undefined) return { refused: 'no-code-fits' };
  if (!game.hinted) await saveGame(ctx, { ...game, hinted: true });
  return { ...hint, guess: hint.guess };
}

export async function reviewGame(
  ctx: PlayerContext,
  solver: Solver,
  game: Game,
): Promise<readonly ReviewedGuess[] | Refusal> {
  if (!game.end || game.turns.length === 0 || game.kind === 'crack') return { refused: 'nothing-to-review' };
  // Better guesses would lead to a code that is still withheld.
  if ((await boardOf(ctx, game)).code === undefined) return { refused: 'review-withheld' };
  const review = await solver.review({ ...positionOf(game), code: game.code });
  return review === 'busy' ? { refused: 'solver-busy' } : review;
}
