import { setTimeout as sleep } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Backend, Stored } from './backend.ts';
import { NO_CHANGE, PAGE_SIZE } from './driver.ts';
import { DamagedDocument, type Source, Transaction } from './transaction.ts';

/** Room for about 20,000 players and their games. */
const CACHED_DOCUMENTS = 50_000;
const LONGEST_BACKOFF = 16;

/** How hard a piece of work may try. The work may change it while it runs. */
export interface Effort {
  /** No commit begins after this time of `performance.now()`. */
  until: number;
  /** Slow work retries outside the queue, where it would hold up others. */
  slow: boolean;
  /** Counts the retries. */
  conflicts: number;
}

/** The time ran out before anything was committed. */
export class TooLate extends Error {}

export interface Store {
  /**
   * Runs the work and commits it, and runs it again whenever what it read has changed. A damaged document ends it with
   * `DamagedDocument`, once that document has been moved aside.
   */
  transact<T>(effort: Effort, work: (tx: Transaction) => Promise<T>): Promise<T>;
}

type Attempt<T> = { readonly result: T } | { readonly conflict: string; readonly keys: readonly string[] };

export function createStore(backend: Backend, log: Logger): Store {
  const cache = new LRUCache<string, Stored>({ max: CACHED_DOCUMENTS });
  const loader = new DataLoader((keys: readonly string[]) => backend.read(keys), {
    cache: false,
    maxBatchSize: PAGE_SIZE,
  });
  const source: Source = { backend, cache, read: (key) => loader.load(key) };
  const queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  async function setAside({ key, revision }: DamagedDocument): Promise<void> {
    const to = `damaged:${key}:${Date.now()}`;
    const result = await backend.commit({ ...NO_CHANGE, checks: [{ key, revision }], moves: [{ from: key, to }] });
    cache.delete(key);
    if (!('conflict' in result)) log.error({ key, keptAs: to }, 'Set a damaged document aside');
  }

  async function attempt<T>(
    effort: Effort,
    work: (tx: Transaction) => Promise<T>,
    tx: Transaction,
  ): Promise<Attempt<T>> {
    try {
      const result = await work(tx);
      if (performance.now() > effort.until) throw new TooLate();
      const conflict = await tx.commit();
      return conflict === undefined ? { result } : { conflict, keys: tx.keysRead };
    } catch (error) {
      if (error instanceof DamagedDocument) await setAside(error);
      throw error;
    }
  }

  async function retry<T>(effort: Effort, work: (tx: Transaction) => Promise<T>, keys: readonly string[]): Promise<T> {
    if (performance.now() > effort.until) throw new TooLate();
    effort.conflicts++;
    const stored = await backend.read(keys);
    const fresh = new Map(keys.map((key, index) => [key, stored[index] as Stored]));
    const outcome = await attempt(effort, work, new Transaction(source, fresh));
    if ('result' in outcome) return outcome.result;
    // Another process is after the same document: jitter keeps the two from colliding again.
    await sleep(Math.random() * Math.min(2 ** effort.conflicts, LONGEST_BACKOFF));
    return retry(effort, work, outcome.keys);
  }

  return {
    async transact<T>(effort: Effort, work: (tx: Transaction) => Promise<T>): Promise<T> {
      if (performance.now() > effort.until) throw new TooLate();
      const outcome = await attempt(effort, work, new Transaction(source));
      if ('result' in outcome) return outcome.result;
      const again = (): Promise<T> => retry(effort, work, outcome.keys);
      // All who lost the race for one document take turns, or each success would fail all the others again.
      return effort.slow ? again() : queues.acquire(outcome.conflict, again);
    },
  };
}

/** For work that no player is waiting for. */
export function backgroundEffort(): Effort {
  return { until: performance.now() + 10_000, slow: false, conflicts: 0 };
}
