import { DEADLINES, idIn, keyOf, type Table } from '../store/tables.ts';
import type { Context } from './context.ts';
import type { Documents } from './kind.ts';
import { expireLeaderboard, isLeaderboard } from './leaderboards.ts';

/** Stores a document and has it looked at again at its deadline. A deadline that only moves later needs no new call. */
export function putUntilDeadline<T extends { readonly deadline: number }>(
  { tx }: Context,
  table: Table<T>,
  id: string,
  value: T,
): void {
  tx.put(table, id, value);
  tx.rank(DEADLINES, keyOf(table, id), value.deadline);
}

export function removeWithDeadline({ tx }: Context, table: Table<unknown>, id: string): void {
  tx.remove(table, id);
  tx.rank(DEADLINES, keyOf(table, id), null);
}

/**
 * Fetches the documents in one round trip, but loads them one at a time: loading may lapse a game, and two lapses at
 * once would overwrite each other's results.
 */
export async function loadEach<T>(
  ctx: Context,
  { table, load }: Pick<Documents<T>, 'table' | 'load'>,
  ids: readonly string[],
): Promise<T[]> {
  await Promise.all(ids.map((id) => ctx.tx.get(table, id)));
  const found: T[] = [];
  for (const id of ids) {
    const value = await load(ctx, id);
    if (value) found.push(value);
  }
  return found;
}

/** Does what is due to the document or leaderboard under this key, and ranks it by its next deadline if it has one. */
export async function expire(ctx: Context, key: string, all: readonly Documents[]): Promise<void> {
  let next = isLeaderboard(key) ? await expireLeaderboard(ctx, key) : undefined;
  for (const { table, load } of all) {
    const id = idIn(table, key);
    if (id !== undefined) next = (await load(ctx, id))?.deadline;
  }
  ctx.tx.rank(DEADLINES, key, next ?? null);
}
