import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Answers } from './answers.ts';
import { Changes } from './changes.ts';
import type { Job } from './job.ts';
import { type Source, Transaction } from './transaction.ts';

/** How many round trips a group waits for members who need more from the store than they did last time. */
const MOST_WAITS = 4;

/** Jobs that were decided one after another, each on what the earlier ones wrote. Nothing is committed yet. */
export interface Group {
  readonly changes: Changes;
  readonly results: ReadonlyMap<Job, unknown>;
  /** Jobs that must run again, because another wrote what they had read. */
  readonly undecided: readonly Job[];
  /**
   * Jobs that were still running when the group closed, each with a promise of that run's end. Its result is discarded.
   */
  readonly stragglers: ReadonlyMap<Job, Promise<void>>;
}

/** Decides the jobs in order. One that has to wait lets the next go ahead, and one that throws is rejected alone. */
export async function decideInOrder(source: Source, fresh: Answers, jobs: readonly Job[]): Promise<Group> {
  const changes = new Changes();
  const results = new Map<Job, unknown>();
  const running = new Map<Job, Promise<void>>();
  const undecided = [...jobs];
  let open = true;

  async function run(job: Job): Promise<void> {
    const tx = new Transaction(source, job.lasting, fresh, changes);
    const [outcome] = await Promise.allSettled([Promise.resolve(tx).then(job.work)]);
    job.keys = [...tx.changes.reads.keys()];
    if (!open) return;
    running.delete(job);
    if (changes.outdates(tx.changes)) undecided.push(job);
    else if (outcome.status === 'rejected') job.reject(outcome.reason);
    else {
      changes.append(tx.changes);
      results.set(job, outcome.value);
    }
  }

  for (let waits = 0; ; waits++) {
    for (const job of undecided.splice(0)) {
      const ended = run(job);
      running.set(job, ended);
      // Work that waits for nothing ends before the event loop turns.
      await Promise.race([ended, nextTurn()]);
    }
    const awaited = running.keys().some(({ effort }) => !effort.slow);
    if (waits === MOST_WAITS || (!awaited && undecided.length === 0)) break;
    if (awaited) await fresh.arrived();
    await nextTurn();
  }
  open = false;
  return { changes, results, undecided, stragglers: running };
}
