import { z } from 'zod';
import { type Game, guesserOf, isRanked, isShared, type Person } from './game.ts';

/** The most that one game weighs in an average. Any game but a win without hints weighs this much. */
export const WORST_GAME = 16;
export const GAMES_FOR_AVERAGE = 10;

/** One player's results in one mode. */
export const tallySchema = z.object({
  wins: z.int(),
  /** Those of the wins that had a hint. */
  hinted: z.int(),
  losses: z.int(),
  /** The solo games in the average, and what they weigh together. */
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

export function winIn(guesses: number): Tally {
  return { ...EMPTY, wins: 1, spread: { [guesses]: 1 } };
}

/** Whose record a finished game changes, if anyone's, and by how much. A duel counts only once it is decided. */
export function resultOf(game: Game): { readonly player: Person; readonly tally: Tally } | undefined {
  const used = game.turns.length;
  const won = game.end?.outcome === 'won';
  const player = guesserOf(game, game.turns.at(-1));
  if (!player || !isRanked(game) || game.kind === 'duel' || used === 0 || (isShared(game) && !won)) return undefined;
  const clean = won && !game.hinted;
  const solo = game.kind === 'solo';
  const weight = clean ? Math.min(used, WORST_GAME) : WORST_GAME;
  const tally = {
    wins: Number(won),
    hinted: Number(won && !clean),
    losses: Number(!won),
    games: Number(solo),
    guesses: solo ? weight : 0,
    spread: clean && !isShared(game) ? { [used]: 1 } : {},
  };
  return { player, tally };
}

export function bestOf(tally: Tally): number | undefined {
  // Whole-number keys come in ascending order.
  const [fewest] = Object.keys(tally.spread);
  return fewest === undefined ? undefined : Number(fewest);
}

export function averageOf(tally: Tally): number | undefined {
  return tally.games < GAMES_FOR_AVERAGE ? undefined : tally.guesses / tally.games;
}
