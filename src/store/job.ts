import type { Answers } from './answers.ts';
import type { Transaction } from './transaction.ts';

/** How long and in what way a transaction is retried. Its work may change this while it runs. */
export interface Effort {
  /** No commit begins after this time of `performance.now()`. */
  until: number;
  /** Slow work retries on its own, since in a group it would hold up others. */
  slow: boolean;
  /** Counts the retries. */
  conflicts: number;
}

/** The time ran out before anything was committed. */
export class TooLate extends Error {}

/** One call of `transact`, through all its attempts. */
export interface Job {
  readonly effort: Effort;
  /** The answers that hold for all its attempts. */
  readonly lasting: Answers;
  /** What its last attempt read, and so what the next will probably read. */
  keys: readonly string[];
  work(tx: Transaction): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Fails a job whose time has run out, and tells whether it did. */
export function dropIfLate(job: Job): boolean {
  const late = performance.now() > job.effort.until;
  if (late) job.reject(new TooLate());
  return late;
}
