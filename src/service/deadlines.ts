import { DEADLINES, keyOf, type Table } from '../store/tables.ts';
import type { Context } from './context.ts';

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
