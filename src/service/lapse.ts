import type { Logger } from 'pino';
import type { Backend } from '../store/backend.ts';
import type { Store } from '../store/store.ts';
import { startSweeper } from '../store/sweeper.ts';
import { DEADLINES, dailies, duels, games, idIn, marks, type Table } from '../store/tables.ts';
import type { Context } from './context.ts';
import { expireDaily } from './daily.ts';
import { loadDuel } from './duel.ts';
import { loadGame } from './games.ts';
import { expireMarks } from './restrictions.ts';

const PATIENCE = 10_000;

/** For each table with deadlines: does what is due to a document, and returns its next deadline if it has one. */
const EXPIRERS: readonly [Table<unknown>, (ctx: Context, id: string) => Promise<number | undefined>][] = [
  [games, async (ctx, id) => (await loadGame(ctx, id))?.deadline],
  [duels, async (ctx, id) => (await loadDuel(ctx, id))?.deadline],
  [dailies, expireDaily],
  [marks, expireMarks],
];

async function expire(ctx: Context, key: string): Promise<void> {
  let next: number | undefined;
  for (const [table, expirer] of EXPIRERS) {
    const id = idIn(table, key);
    if (id !== undefined) next = await expirer(ctx, id);
  }
  ctx.tx.rank(DEADLINES, key, next ?? null);
}

/**
 * Lapses or forgets each document when it is due, until the returned function is called. Each is an ordinary commit, so
 * any number of processes may do this at once.
 */
export function startLapsing(backend: Backend, store: Store, log: Logger, clock: () => number): () => void {
  return startSweeper(backend, log, clock, (key, now) => {
    const effort = { until: performance.now() + PATIENCE, slow: false, conflicts: 0 };
    return store.transact(effort, (tx) => expire({ tx, now }, key));
  });
}
