import * as z from 'zod';
import { personSchema } from '../game/game.ts';
import { languageSchema } from '../game/languages.ts';
import { rulesSchema } from '../game/rules.ts';
import { table } from '../store/tables.ts';
import { compareEntrants, entrantSchema, matchSchema } from './match.ts';

/** One round of a race: a match that anyone may enter. */
const roundSchema = matchSchema.extend({
  entrants: z.array(
    entrantSchema.extend({
      /** Milliseconds from their own Play to the end of their game. */
      time: z.number().optional(),
      /** While the round runs, a hash of the id of a player who has deleted their data, so that they get no second try. */
      left: z.string().optional(),
    }),
  ),
  race: z.string(),
  number: z.int(),
  code: z.string(),
  startedAt: z.number(),
  end: z.object({ at: z.number() }).optional(),
});
export type Round = Readonly<z.infer<typeof roundSchema>>;
type Racer = Round['entrants'][number];

/** One player's sums over the finished rounds. Guesses and time are those of the codes that they solved. */
const totalSchema = z.object({ player: personSchema, points: z.int(), guesses: z.int(), time: z.number() });
export type Total = z.infer<typeof totalSchema>;

/** Every guess reads this, so it holds only what changes between rounds. */
const raceSchema = z.object({
  id: z.string(),
  host: personSchema.nullable(),
  place: z.string(),
  channel: z.string(),
  mode: z.string(),
  rules: rulesSchema,
  /** That of its cards and posts. */
  language: languageSchema.optional(),
  limit: z.int().nullable(),
  rounds: z.int(),
  minutes: z.int(),
  /** The number of the latest round. */
  round: z.int(),
  /** When that round's time is up, while it runs. */
  endsAt: z.number().optional(),
  /** Best first. */
  totals: z.array(totalSchema),
  startedAt: z.number(),
  /** When it is next looked at. */
  deadline: z.number(),
  end: z.enum(['finished', 'abandoned']).optional(),
});
export type Race = Readonly<z.infer<typeof raceSchema>>;

export const races = table('race', raceSchema);
export const rounds = table('round', roundSchema);

export function roundIdOf(raceId: string, number: number): string {
  return `${raceId}r${number}`;
}

export function raceAndNumberOf(roundId: string): [race: string, number: number] {
  const [race = '', number] = roundId.split('r');
  return [race, Number(number)];
}

/** Fewer guesses first, then less time. All who have not solved the code are level. */
function compareRacers(a: Racer, b: Racer): number {
  return compareEntrants(a, b) || (a.result?.solved ? (a.time ?? 0) - (b.time ?? 0) : 0);
}

export interface Placing extends Racer {
  /** Among the entrants. */
  readonly index: number;
  /** From 1. Those who are level share a place. */
  readonly place: number;
  /** For a solved code: one, and one more for each player who did worse. */
  readonly points: number;
}

/** The round's players, best first. */
export function rankingOf({ entrants }: Round): Placing[] {
  const sorted = entrants.map((racer, index) => ({ ...racer, index })).sort(compareRacers);
  return sorted.map((racer) => {
    const level = (other: Racer): boolean => compareRacers(racer, other) === 0;
    const points = racer.result?.solved ? sorted.length - sorted.findLastIndex(level) : 0;
    return { ...racer, place: sorted.findIndex(level) + 1, points };
  });
}

/** The totals with one more round in them. Fewer guesses, then less time, part those who are level on points. */
export function addRound(totals: readonly Total[], round: Round): Total[] {
  const byId = new Map(totals.map((total) => [total.player.id, total]));
  for (const { player, points, result, time = 0 } of rankingOf(round)) {
    if (!player) continue;
    const before = byId.get(player.id) ?? { points: 0, guesses: 0, time: 0 };
    const cost = result?.solved ? { guesses: before.guesses + result.guesses, time: before.time + time } : {};
    byId.set(player.id, { ...before, ...cost, player, points: before.points + points });
  }
  return [...byId.values()].sort((a, b) => b.points - a.points || a.guesses - b.guesses || a.time - b.time);
}
