import { z } from 'zod';
import { duelSchema } from '../game/duel.ts';
import { gameSchema } from '../game/game.ts';
import { playerSchema } from '../game/player.ts';
import { recordSchema } from '../game/record.ts';

/** The documents of one shape, each stored under `name:id`. */
export interface Table<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  /** Milliseconds after which a document may be dropped. */
  readonly ttl?: number;
}

export type Row<T> = T extends Table<infer Value> ? Value : never;

function table<T>(name: string, schema: z.ZodType<T>, ttl?: number): Table<Readonly<T>> {
  return { name, schema, ttl };
}

export const games = table('game', gameSchema);
export const duels = table('duel', duelSchema);
export const players = table('player', playerSchema);

/** By `place:player`. */
export const records = table('record', recordSchema);

/** A channel's latest shared game, which may have ended. */
export const channels = table('channel', z.object({ game: z.string(), startedAt: z.number() }));

/** A server's settings. */
export const places = table(
  'place',
  z.object({
    epoch: z.int(),
    defaults: z.object({
      mode: z.string().optional(),
      difficulty: z.int().optional(),
      private: z.boolean().optional(),
    }),
  }),
);

/** By `date:mode`. The deadline is when the last game of that day must have ended. */
export const dailies = table('daily', z.object({ code: z.string(), deadline: z.number() }));

/** By kind of symbol: the codes of the last year's dailies, with their days. */
export const pastDailies = table('past-dailies', z.record(z.string(), z.int()));

/** By a hash of the player's id: the little that must outlast the deletion of their data. */
export const marks = table(
  'marks',
  z.object({
    excludedFrom: z.array(z.string()),
    /** By mode, the latest daily that the player has started. */
    dailies: z.record(z.string(), z.object({ day: z.int(), game: z.string() })),
    /** For a pair of players, how many rated duels they began on their latest day. */
    rated: z.object({ day: z.int(), duels: z.int() }).optional(),
    deadline: z.number(),
  }),
);

/** The point in a running game that a reply showed, from which the same reply can be drawn again. */
const shownSchema = z.object({ game: z.string(), turns: z.int(), version: z.int(), inPlace: z.boolean() });
export type Shown = z.infer<typeof shownSchema>;

/** By interaction: it has been handled. Lasts as long as an interaction's token. */
export const receipts = table('receipt', z.object({ shown: shownSchema.optional() }), 15 * 60_000);

/** By interaction: a reply that cannot be drawn again. Large, and of no use once Discord has stopped waiting. */
export const replies = table('reply', z.unknown(), 30_000);

/** The sorted set of documents with a `deadline`, by key. An entry may be early, but never late. */
export const DEADLINES = 'deadlines';

/** The sorted set of the documents that name a player, by key. */
export function indexOf(playerId: string): string {
  return `index:${playerId}`;
}

/** The sorted set of a leaderboard, by player. */
export function leaderboardOf(place: string, epoch: number, name: string): string {
  return `board:${place}:${epoch}:${name}`;
}

export function keyOf(table: Table<unknown>, id: string): string {
  return `${table.name}:${id}`;
}

/** The id in a key, if the key is of this table. */
export function idIn(table: Table<unknown>, key: string): string | undefined {
  return key.startsWith(`${table.name}:`) ? key.slice(table.name.length + 1) : undefined;
}
