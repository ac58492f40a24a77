import * as z from 'zod';
import type { GameBase } from './game.ts';
import { isSolved } from './game.ts';

/** The most guesses that one game adds to an average. A loss, or a win with a hint, adds this many. */
export const WORST_GAME = 16;
export const GAMES_FOR_AVERAGE = 10;

/** One player's results in one mode. */
export const tallySchema = z.object({
  wins: z.int(),
  /** Those of the wins that had a hint. */
  hinted: z.int(),
  losses: z.int(),
  /** The number of solo games in the average, and the guesses that they add to it. */
  games: z.int(),
  guesses: z.int(),
  /** Personal wins without hints, by the guesses that they took. */
  spread: z.record(z.string(), z.int()),
});
export type Tally = Readonly<z.infer<typeof tallySchema>>;

const EMPTY: Tally = { wins: 0, hinted: 0, losses: 0, games: 0, guesses: 0, spread: {} };

export function sumTallies(tallies: readonly (Tally | undefined)[]): Tally {
  const sum = { ...EMPTY, spread: { ...EMPTY.spread } };
  for (const tally of tallies) {
    if (!tally) continue;
    for (const field of ['wins', 'hinted', 'losses', 'games', 'guesses'] as const) sum[field] += tally[field];
    for (const [guesses, wins] of Object.entries(tally.spread)) sum.spread[guesses] = (sum.spread[guesses] ?? 0) + wins;
  }
  return sum;
}

export const LOSS: Tally = { ...EMPTY, losses: 1 };

/** A win that took this many of the player's own guesses. One with a hint, or in a shared game, sets no best. */
export function win({ guesses, hinted }: { readonly guesses?: number; readonly hinted?: boolean | undefined }): Tally {
  return { ...EMPTY, wins: 1, hinted: Number(hinted ?? false), spread: guesses && !hinted ? { [guesses]: 1 } : {} };
}

/** The result of a game that one player has finished. Without a guess it has none. */
export function winOrLoss(game: GameBase): Tally | undefined {
  if (game.turns.length === 0) return undefined;
  return isSolved(game) ? win({ guesses: game.turns.length, hinted: game.hinted }) : LOSS;
}

/** The guesses that a game adds to an average. Pass undefined for a loss or a win with a hint. */
export function weightOf(guesses: number | undefined): number {
  return Math.min(guesses ?? WORST_GAME, WORST_GAME);
}

/** Wins by the guesses that they took, fewest first. Those that took `WORST_GAME` or more are counted together. */
export function cappedSpread(spread: Tally['spread']): Map<number, number> {
  const wins = new Map<number, number>();
  for (const [guesses, count] of Object.entries(spread)) {
    const weight = weightOf(Number(guesses));
    wins.set(weight, (wins.get(weight) ?? 0) + count);
  }
  return wins;
}

/** The same result, as one of the games in an average. */
export function averaged(tally: Tally): Tally {
  return { ...tally, games: 1, guesses: weightOf(bestOf(tally)) };
}

export function bestOf(tally: Tally): number | undefined {
  // Whole-number keys come in ascending order.
  const [fewest] = Object.keys(tally.spread);
  return fewest === undefined ? undefined : Number(fewest);
}

export function averageOf(tally: Tally): number | undefined {
  return tally.games < GAMES_FOR_AVERAGE ? undefined : tally.guesses / tally.games;
}
