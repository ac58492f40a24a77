import * as z from 'zod';
import type { Code } from './rules.ts';

export interface Feedback {
  /** Symbols in the right place. */
  readonly exact: number;
  /** Further symbols that are in the code, in the wrong place. */
  readonly near: number;
}

/** A guess with the feedback that it got. */
export const clueSchema = z.object({ guess: z.string(), exact: z.int(), near: z.int() });
export type Clue = z.infer<typeof clueSchema>;

export function score(code: Code, guess: Code): Feedback {
  let exact = 0;
  let shared = 0;
  // One bit for each place of the code that a symbol of the guess has claimed.
  let claimed = 0;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === code[place]) exact++;
    for (let other = 0; other < code.length; other++) {
      if (code[other] === guess[place] && !(claimed & (1 << other))) {
        claimed |= 1 << other;
        shared++;
        break;
      }
    }
  }
  return { exact, near: shared - exact };
}

/** Whether the clue would be true if this were the code. */
export function fits(code: Code, clue: Clue): boolean {
  const { exact, near } = score(code, clue.guess);
  return exact === clue.exact && near === clue.near;
}

/** The index of the first clue that rules this code out, or -1. */
export function firstContradiction(code: Code, clues: readonly Clue[]): number {
  return clues.findIndex((clue) => !fits(code, clue));
}

/** Every feedback that a code of this length can give. With all but one in place, the last cannot be misplaced. */
export function possibleFeedback(length: number): Feedback[] {
  const counts = Array.from({ length: length + 1 }, (_, count) => count);
  return counts
    .flatMap((exact) => counts.map((near) => ({ exact, near })))
    .filter(({ exact, near }) => exact + near <= length && !(exact === length - 1 && near === 1));
}
