import * as z from 'zod';
import type { GameBase } from '../game/game.ts';
import { addressSchema, isSolved, personSchema, puzzleSchema } from '../game/game.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { removeWithDeadline } from '../service/deadlines.ts';
import { removeFromIndex } from '../service/players.ts';
import type { Table } from '../store/tables.ts';

/** One player's part in a match. Their turns are in a game of their own, so that players do not contend for one document. */
export const entrantSchema = z.object({
  /** Null for a player who has deleted their data. */
  player: personSchema.nullable(),
  /** Present once their game has ended. */
  result: z.object({ guesses: z.int(), solved: z.boolean() }).optional(),
});
export type Entrant = z.infer<typeof entrantSchema>;

/** Any number of players on one code. A kind of match extends it. */
export const matchSchema = z.object({
  id: z.string(),
  mode: z.string(),
  difficulty: z.int().optional(),
  place: z.string(),
  entrants: z.array(entrantSchema),
  /** The public message that follows the match. */
  card: addressSchema.optional(),
  /** When it lapses or, once it has ended, is forgotten. */
  deadline: z.number(),
});
export type Match = Readonly<z.infer<typeof matchSchema>>;

/** An entrant's game. */
export const matchGameSchema = puzzleSchema.safeExtend({ match: z.string() });

export function gameIdOf(match: Match, index: number): string {
  return `${match.id}-${index}`;
}

export function matchIdOf(gameId: string): string {
  return gameId.slice(0, gameId.lastIndexOf('-'));
}

export function indexOfGame(gameId: string): number {
  return Number(gameId.slice(gameId.lastIndexOf('-') + 1));
}

/** The player's index among the entrants, or -1. */
export function indexOfPlayer({ entrants }: Match, playerId: string | undefined): number {
  return entrants.findIndex(({ player }) => player && player.id === playerId);
}

export function withEntrant<M extends Match>(match: M, index: number, changes: Partial<M['entrants'][number]>): M {
  return { ...match, entrants: match.entrants.with(index, { ...(match.entrants[index] as Entrant), ...changes }) };
}

export function resultOf(game: GameBase): NonNullable<Entrant['result']> {
  return { guesses: game.turns.length, solved: isSolved(game) };
}

/** Fewer guesses is better, and any solved game beats an unsolved one. Negative when the first is ahead. */
export function compareEntrants(a: Entrant, b: Entrant): number {
  const cost = ({ result }: Entrant): number => (result?.solved ? result.guesses : Number.MAX_SAFE_INTEGER);
  return cost(a) - cost(b);
}

/** The index of the entrant who is ahead of all others, if one is. */
export function winnerOf({ entrants }: Match): number | undefined {
  const index = entrants.findIndex((one) =>
    entrants.every((other) => other === one || compareEntrants(one, other) < 0),
  );
  return index < 0 ? undefined : index;
}

export function forgetMatch(ctx: Context, table: Table<unknown>, { id, entrants }: Match): void {
  removeWithDeadline(ctx, table, id);
  for (const { player } of entrants) if (player) removeFromIndex(ctx, player.id, table, id);
}

/** A match as one of its players may export it: of the others, only their results. */
export function ownPartOf({ caller }: PlayerContext, { entrants, card, ...match }: Match): object {
  return { ...match, entrants: entrants.map((one) => (one.player?.id === caller.id ? one : { result: one.result })) };
}
