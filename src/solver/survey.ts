// What one look at every guess tells about a set of codes, without solving any of its parts.
import { winningAnswer } from './answers.ts';
import type { Indices, Space } from './space.ts';
import { Splitter } from './splitter.ts';

export interface Survey {
  /** The guesses worth trying, the most promising first. */
  readonly ranked: readonly number[];
  /** The most parts that any guess makes, which no guess can exceed on a subset either. */
  readonly branches: number;
  /** A guess that tells all the codes apart, though it is none of them. It ends the survey. */
  readonly perfect?: number;
}

/** Work is counted in scorings of one guess against one code. Looking at a guess at all costs about this many. */
export const WORK_PER_GUESS = 60;

export function workOf(guesses: number, codes: number): number {
  return guesses * (codes + WORK_PER_GUESS);
}

/** About how many guesses good play needs, summed over a set of this many codes. */
export function estimatedTotal(codes: number): number {
  if (codes < 3) return Math.max(0, 2 * codes - 1);
  return 2 * codes - 1 + 0.21 * codes * Math.log(1 + (codes / 10.5) ** 2);
}

/** A guess whose estimate trails the best by more than this seldom turns out better. */
export function marginFor(codes: number): number {
  return 0.6 * Math.sqrt(codes);
}

/**
 * The optimal guess, where it is plainly one of the codes. A code that tells the others apart gives a total of 2n - 1,
 * and one that leaves a pair gives 2n. Nothing else is below 2n.
 */
export function obviousGuess(space: Space, codes: Indices): { guess: number; total: number } | undefined {
  const size = codes.length;
  if (size <= 2) return { guess: codes[0] as number, total: 2 * size - 1 };
  if (size > winningAnswer(space.rules)) return undefined;
  const splitter = new Splitter(space, codes);
  let leavesPair: number | undefined;
  for (const guess of codes) {
    const counts = splitter.count(guess);
    let parts = 0;
    for (let answer = 0; answer < counts.length; answer++) if (counts[answer]) parts++;
    if (parts === size) return { guess, total: 2 * size - 1 };
    if (parts === size - 1) leavesPair ??= guess;
  }
  return leavesPair === undefined ? undefined : { guess: leavesPair, total: 2 * size };
}

/** A sort key is an estimate in thousandths, above 20 bits that hold the guess. */
const GUESS_RANGE = 2 ** 20;
const sortKey = (estimate: number, guess: number): number => Math.round(estimate * 1000) * GUESS_RANGE + guess;

/** The total of a full tree, in which every guess wins once and splits the other codes `branches` ways. */
function fullTreeTotal(codes: number, branches: number): number {
  let total = 0;
  for (let left = codes, level = 1; left > 0; left -= level, level *= branches) total += left;
  return total;
}

export class Surveyor {
  readonly #win: number;
  readonly #estimates: Float64Array;
  readonly #floors: Int32Array[] = [];

  constructor(space: Space, mostCodes: number) {
    this.#win = winningAnswer(space.rules);
    this.#estimates = new Float64Array(mostCodes + 1).map((_, codes) => estimatedTotal(codes));
  }

  #floorsFor(branches: number): Int32Array {
    this.#floors[branches] ??= new Int32Array(this.#estimates.length).map((_, codes) =>
      fullTreeTotal(codes, Math.max(2, branches)),
    );
    return this.#floors[branches];
  }

  /** A lower bound on the total for so many codes. */
  floor(codes: number, branches: number): number {
    return this.#floorsFor(branches)[codes] as number;
  }

  /** A lower bound on the total of a strategy whose first guess splits the codes like this. */
  floorOfSplit(counts: Int32Array, branches: number): number {
    const floors = this.#floorsFor(branches);
    let total = counts[this.#win] as number;
    for (let answer = 0; answer < this.#win; answer++) {
      const count = counts[answer] as number;
      total += count + (floors[count] as number);
    }
    return total;
  }

  /** Ranks the guesses that might get below `limit`, and whose estimates are within `margin` of the best. */
  survey(splitter: Splitter, size: number, guesses: Indices, limit: number, margin: number): Survey {
    const win = this.#win;
    const estimates = this.#estimates;
    const keys: number[] = [];
    let least = Infinity;
    let branches = 0;
    for (let i = 0; i < guesses.length; i++) {
      const guess = guesses[i] as number;
      const counts = splitter.count(guess);
      let estimate = 0;
      let parts = 0;
      for (let answer = 0; answer < win; answer++) {
        const count = counts[answer] as number;
        estimate += estimates[count] as number;
        // 1 unless the part is empty, without a branch for the processor to mispredict.
        parts += -count >>> 31;
      }
      if (parts === size) return { ranked: [], branches: parts, perfect: guess };
      const wins = counts[win] as number;
      if (parts + wins === 1) continue;
      if (parts > branches) branches = parts;
      if (estimate < least) least = estimate;
      // A part of k codes takes at least 2k - 1 more guesses.
      if (estimate <= least + margin && 3 * size - 2 * wins - parts < limit) keys.push(sortKey(estimate, guess));
    }
    const worst = sortKey(least + margin, GUESS_RANGE);
    const sorted = Float64Array.from(keys.filter((key) => key < worst)).sort();
    return { ranked: Array.from(sorted, (key) => key % GUESS_RANGE), branches };
  }
}
