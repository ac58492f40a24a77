import type * as z from 'zod';

/** The documents of one shape, each stored under `name:id`. */
export interface Table<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  /** Milliseconds after which a document may be dropped. */
  readonly ttl?: number;
}

export type DocumentOf<T> = T extends Table<infer Value> ? Value : never;

export function table<T>(name: string, schema: z.ZodType<T>, ttl?: number): Table<Readonly<T>> {
  return { name, schema, ttl };
}

/** Begins the key of an interaction's receipt. That holds the interaction's token, so no backup has it. */
export const RECEIPT = 'receipt';

/** The sorted set of documents with a `deadline`, by key. An entry may be early, but never late. */
export const DEADLINES = 'deadlines';

export function keyOf(table: Table<unknown>, id: string): string {
  return `${table.name}:${id}`;
}

/** The id in a key, if the key is of this table. */
export function idIn(table: Table<unknown>, key: string): string | undefined {
  return key.startsWith(`${table.name}:`) ? key.slice(table.name.length + 1) : undefined;
}
