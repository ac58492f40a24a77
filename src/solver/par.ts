import type { Code, Rules } from '../game/rules.ts';
import { type Clue, score } from '../game/score.ts';
import { bookGuess } from './book.ts';

/** The guesses that the solver takes for this code, or undefined without a book. It only looks moves up, so it needs no worker. */
export function parOf(rules: Rules, code: Code): number | undefined {
  const clues: Clue[] = [];
  let guess = bookGuess(rules, clues);
  if (guess === undefined) return undefined;
  // A book has no entry for a position with one code left, which the next guess solves.
  while (guess !== undefined && guess !== code) {
    clues.push({ guess, ...score(code, guess) });
    guess = bookGuess(rules, clues);
  }
  return clues.length + 1;
}
