import { z } from 'zod';
import { DAY } from './calendar.ts';
import type { Verdict } from './game.ts';
import { KEPT_FOR, personSchema } from './game.ts';

export const INVITATION_LASTS = DAY;
/** Between the same two players, so that a second account cannot feed the first. */
export const RATED_DUELS_A_DAY = 3;
const FIRST_RATING = 1000;
const K = 32;

const sideSchema = z.object({
  /** Null for a player who has deleted their data. */
  player: personSchema.nullable(),
  /** Present once this side's game has ended. */
  result: z.object({ guesses: z.int(), solved: z.boolean() }).optional(),
  /** The result enters the player's record when the duel is decided. */
  uncounted: z.boolean().optional(),
  rating: z.object({ before: z.number(), after: z.number() }).optional(),
});
export type Side = z.infer<typeof sideSchema>;

/** The invitation and the result. The code is in the two games alone. */
export const duelSchema = z.object({
  id: z.string(),
  mode: z.string(),
  difficulty: z.int().optional(),
  place: z.string(),
  /** The challenger, then the invitee. */
  sides: z.tuple([sideSchema, sideSchema]),
  accepted: z.boolean(),
  unrated: z.boolean().optional(),
  /** When the invitation or the games lapse, or the finished duel is forgotten. */
  deadline: z.number(),
  end: z.enum(['declined', 'withdrawn', 'lapsed', 'void', 'played']).optional(),
});
export type Duel = Readonly<z.infer<typeof duelSchema>>;

export type SideIndex = 0 | 1;
export const SIDES = [0, 1] as const;

export function sideOf(duel: Duel, playerId: string): SideIndex | undefined {
  return SIDES.find((side) => duel.sides[side].player?.id === playerId);
}

export function gameIdOf(duel: Duel, side: SideIndex): string {
  return `${duel.id}-${side}`;
}

export function withSide(duel: Duel, side: SideIndex, changes: Partial<Side>): Duel {
  return { ...duel, sides: duel.sides.with(side, { ...duel.sides[side], ...changes }) as Duel['sides'] };
}

export function endDuel(duel: Duel, end: NonNullable<Duel['end']>, now: number): Duel {
  return { ...duel, end, deadline: now + KEPT_FOR };
}

/** Fewer guesses wins, and any solved game beats an unsolved one. Undefined is a draw. */
export function winnerOf(duel: Duel): SideIndex | undefined {
  const cost = ({ result }: Side): number => (result?.solved ? result.guesses : Number.POSITIVE_INFINITY);
  const [first, second] = [cost(duel.sides[0]), cost(duel.sides[1])];
  if (first === second) return undefined;
  return first < second ? 0 : 1;
}

export function verdictFor(duel: Duel, side: SideIndex): Verdict {
  if (!duel.end) return 'undecided';
  const winner = duel.end === 'played' ? winnerOf(duel) : undefined;
  return winner === undefined ? 'draw' : winner === side ? 'win' : 'loss';
}

export function sideOfGame(duel: Duel, gameId: string): SideIndex {
  return gameIdOf(duel, 0) === gameId ? 0 : 1;
}

/** Both players' Elo ratings before and after a played duel. */
export function rate(duel: Duel, ratings: readonly (number | undefined)[]): [Side['rating'] & {}, Side['rating'] & {}] {
  const [first = FIRST_RATING, second = FIRST_RATING] = ratings;
  const winner = winnerOf(duel);
  const expected = 1 / (1 + 10 ** ((second - first) / 400));
  const gain = K * ((winner === undefined ? 0.5 : 1 - winner) - expected);
  return [
    { before: first, after: first + gain },
    { before: second, after: second - gain },
  ];
}
