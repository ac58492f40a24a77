import type { Logger } from 'pino';
import type { Backend } from '../store/backend.ts';
import type { Store } from '../store/store.ts';
import { DEADLINES, dailies, duels, games, idIn, marks, type Table } from '../store/tables.ts';
import { expireDaily } from './daily.ts';
import { loadDuel } from './duel.ts';
import { loadGame } from './games.ts';
import { expireMarks } from './marks.ts';
import type { Moment } from './visit.ts';

const INTERVAL = 2000;
const BATCH = 100;
const PATIENCE = 10_000;

/** For each table with deadlines: does what is due to a document, and returns its next deadline if it has one. */
const EXPIRERS: readonly [Table<unknown>, (moment: Moment, id: string) => Promise<number | undefined>][] = [
  [games, async (moment, id) => (await loadGame(moment, id))?.deadline],
  [duels, async (moment, id) => (await loadDuel(moment, id))?.deadline],
  [dailies, expireDaily],
  [marks, expireMarks],
];

async function expire(moment: Moment, key: string): Promise<void> {
  let next: number | undefined;
  for (const [table, expirer] of EXPIRERS) {
    const id = idIn(table, key);
    if (id !== undefined) next = await expirer(moment, id);
  }
  moment.tx.rank(DEADLINES, key, next ?? null);
}

/**
 * Lapses or forgets whatever is due, every few seconds until the returned function is called. Each is an ordinary
 * commit, so any number of processes may do this at once.
 */
export function startLapsing(backend: Backend, store: Store, log: Logger, clock: () => number): () => void {
  let stopped = false;
  let timer = setTimeout(sweep, INTERVAL).unref();
  const report = (err: unknown): void => {
    if (!stopped) log.warn({ err }, 'Could not lapse what is due, and will try again');
  };

  /** Returns how many were dealt with. One that fails does not hold up the rest. */
  async function lapseBatch(): Promise<number> {
    const now = clock();
    let done = 0;
    for (const { member } of await backend.upTo(DEADLINES, now, BATCH)) {
      if (stopped) break;
      const effort = { until: performance.now() + PATIENCE, slow: false, conflicts: 0 };
      await store.transact(effort, (tx) => expire({ tx, now }, member)).then(() => done++, report);
    }
    return done;
  }

  async function sweep(): Promise<void> {
    const done = await lapseBatch().catch(report);
    if (!stopped) timer = setTimeout(sweep, done === BATCH ? 0 : INTERVAL).unref();
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
