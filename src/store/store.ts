import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Answers } from './answers.ts';
import type { Backend, Commit, Stored } from './backend.ts';
import type { Changes } from './changes.ts';
import { NO_CHANGE, PAGE_SIZE, SET_ASIDE } from './driver.ts';
import { decideInOrder } from './group.ts';
import { dropIfLate, type Effort, type Job, TooLate } from './job.ts';
import { DamagedDocument, readOnce, type Source, Transaction } from './transaction.ts';

export { type Effort, TooLate };

/** Room for about 20,000 players and their games. */
const CACHED_DOCUMENTS = 50_000;
const LONGEST_BACKOFF = 16;
/** A larger group takes so long to decide that another process would often commit first. */
const LARGEST_GROUP = 64;

export interface Store {
  /**
   * Runs the work and commits it, and runs it again whenever what it read has changed. A damaged document ends it with
   * `DamagedDocument`, once that document has been moved aside.
   */
  transact<T>(effort: Effort, work: (tx: Transaction) => Promise<T>): Promise<T>;
}

/** Whether a commit was refused because of its contents. After any other failure it may have been applied. */
function isMalformed(error: unknown): boolean {
  return error instanceof RangeError || error instanceof TypeError || String(error).includes('WRONGTYPE');
}

/**
 * A job first tries alone, on cached documents. Those that lose the race for a document wait in a line for it, and are
 * decided in order and committed together. Retried one by one, each would delay the others by two round trips.
 */
export function createStore(backend: Backend, log: Logger): Store {
  const cache = new LRUCache<string, Stored>({ max: CACHED_DOCUMENTS });
  const loader = new DataLoader((keys: readonly string[]) => backend.read(keys), {
    cache: false,
    maxBatchSize: PAGE_SIZE,
  });
  const source: Source = { backend, cache, read: (key) => loader.load(key) };
  /** By contested key, the jobs that wait for the next group. */
  const lines = new Map<string, Job[]>();

  async function setAside({ key, revision }: DamagedDocument): Promise<void> {
    const to = `${SET_ASIDE}${key}:${Date.now()}`;
    const result = await backend.commit({ ...NO_CHANGE, checks: [{ key, revision }], moves: [{ from: key, to }] });
    cache.delete(key);
    if (!('conflict' in result)) log.error({ key, keptAs: to }, 'Set a damaged document aside');
  }

  /** Applies the changes, or returns the key of a document that has changed since it was read. */
  function commit(asked: Commit, begun = backend.commit(asked)): Promise<string | undefined> {
    return begun.then((result) => {
      if ('conflict' in result) return result.conflict;
      asked.writes.forEach(({ key, value }, index) => {
        const revision = result.revisions[index];
        if (revision !== undefined) cache.set(key, { value, revision });
      });
      return undefined;
    });
  }

  async function isOutdated(changes: Changes): Promise<boolean> {
    const { checks } = changes.toCommit();
    return checks.length > 0 && 'conflict' in (await backend.commit({ ...NO_CHANGE, checks }));
  }

  /** Begins to read all that these jobs read last time. A failure reaches the job that asks for that document. */
  function readAfresh(jobs: readonly Job[]): Answers {
    const fresh = new Answers();
    for (const { keys } of jobs) for (const key of keys) readOnce(source, fresh, key).catch(() => undefined);
    return fresh;
  }

  /**
   * A document that these changes rewrite and that has a line. Committing them would fail the group that is working on
   * it.
   */
  function lineInTheWay({ reads, writes }: Changes): string | undefined {
    return lines.size === 0 ? undefined : writes.keys().find((key) => lines.has(key) && reads.has(key));
  }

  async function tryAlone(job: Job, fresh?: Answers): Promise<void> {
    if (dropIfLate(job)) return;
    const { effort } = job;
    const tx = new Transaction(source, job.lasting, fresh);
    let result: unknown;
    try {
      result = await job.work(tx);
    } catch (error) {
      // Cached documents of different ages may not fit together, which is no fault of the work.
      if (fresh || !(await isOutdated(tx.changes))) throw error;
      return retryAlone(job);
    }
    if (dropIfLate(job)) return;
    // From here on the transaction is not used, so it is freed while the commit travels.
    const asked = tx.changes.toCommit();
    const conflict =
      (fresh || effort.slow ? undefined : lineInTheWay(tx.changes)) ?? (await commit(asked, tx.earlyResult));
    if (conflict === undefined) return job.resolve(result);
    job.keys = asked.checks.map(({ key }) => key);
    if (!effort.slow) return joinLine(conflict, job);
    // Jitter keeps two slow jobs from colliding again.
    await sleep(Math.random() * Math.min(2 ** effort.conflicts, LONGEST_BACKOFF));
    retryAlone(job);
  }

  function retryAlone(job: Job): void {
    job.effort.conflicts++;
    tryAlone(job, readAfresh([job])).catch(job.reject);
  }

  function joinLine(key: string, job: Job): void {
    const line = lines.get(key);
    if (line) line.push(job);
    else void serve(key, [job]);
  }

  async function serve(key: string, line: Job[]): Promise<void> {
    lines.set(key, line);
    // Other commits may have failed in the same round trip. This lets their jobs join the first group.
    await nextTurn();
    while (line.length > 0) await tryTogether(key, line.splice(0, LARGEST_GROUP));
    lines.delete(key);
  }

  /** Each job is resolved, rejected or queued for another attempt. This never throws. */
  async function tryTogether(key: string, jobs: readonly Job[], fresh = readAfresh(jobs)): Promise<void> {
    await fresh.arrived();
    const inTime = jobs.filter((job) => !dropIfLate(job));
    for (const { effort } of inTime) effort.conflicts++;
    const { changes, results, undecided, stragglers } = await decideInOrder(source, fresh, inTime);
    lines.get(key)?.unshift(...undecided);
    for (const [job, ended] of stragglers) void ended.then(() => retryAlone(job));
    const members = [...results.keys()].filter((job) => !dropIfLate(job));
    if (members.length === 0) return;
    // The others may have built on what a late member wrote.
    if (members.length < results.size) return tryTogether(key, members, fresh);

    const committing = commit(changes.toCommit());
    // This read travels right behind the commit. A process that loses is thus a round trip ahead of the one that won,
    // and the two take turns.
    const next = readAfresh(members);
    const [outcome] = await Promise.allSettled([committing]);
    if (outcome.status === 'rejected') return isolate(key, members, outcome.reason);
    const conflict = outcome.value;
    if (conflict === undefined) {
      for (const [job, result] of results) job.resolve(result);
      return;
    }
    // Jobs that read another contested document move to its line, so that they do not fail this group again.
    const leaving = conflict === key ? [] : members.filter(({ keys }) => keys.includes(conflict));
    for (const job of leaving) joinLine(conflict, job);
    const staying = members.filter((job) => !leaving.includes(job));
    return tryTogether(key, staying, next);
  }

  /** After a failed commit, halves the group until only the member at fault fails. */
  async function isolate(key: string, members: readonly Job[], error: unknown): Promise<void> {
    if (members.length === 1 || !isMalformed(error)) {
      for (const job of members) job.reject(error);
      return;
    }
    const half = Math.ceil(members.length / 2);
    await tryTogether(key, members.slice(0, half));
    await tryTogether(key, members.slice(half));
  }

  return {
    transact: (effort, work) =>
      new Promise((resolve, reject) => {
        const fail = (error: unknown): void => {
          if (error instanceof DamagedDocument) setAside(error).then(() => reject(error), reject);
          else reject(error);
        };
        tryAlone({ effort, work, resolve, reject: fail, keys: [], lasting: new Answers() }).catch(fail);
      }),
  };
}

/** For work that no player is waiting for. */
export function backgroundEffort(): Effort {
  return { until: performance.now() + 10_000, slow: false, conflicts: 0 };
}
