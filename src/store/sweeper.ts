import type { Logger } from 'pino';
import type { Backend } from './backend.ts';
import { DEADLINES } from './tables.ts';

/**
 * Work that a killed process has left is found within this time. It is the only call that an idle bot makes to its
 * store.
 */
const LONGEST_SLEEP = 60_000;
/** The clock may be set at any time, so a sleeping sweeper reads it this often. */
const CLOCK_CHECK = 500;
const RETRY_AFTER = 3000;
const AT_ONCE = 256;

/**
 * Calls `work` for each member of DEADLINES that is due, many at once, until the returned function is called. The work
 * must take its member out or rank it later. In between the sweeper sleeps, and a commit of this process wakes it.
 */
export function startSweeper(
  backend: Backend,
  log: Logger,
  clock: () => number,
  work: (key: string, now: number) => Promise<void>,
): () => void {
  const running = new Set<string>();
  /** Members whose work has just failed. They are passed over, so that they hold up no others. */
  const resting = new Set<string>();
  /** The next sweep is at the earlier of these: the first by `clock`, the second by `performance.now()`. */
  let wakeAt = -Infinity;
  let sleepEnds = 0;
  /** The last sweep may have left something that is due, so work that ends calls for another. */
  let behind = false;
  let sweeping = false;
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;

  function sleep(): void {
    clearTimeout(timer);
    if (stopped || sweeping) return;
    timer = setTimeout(stir, Math.max(0, Math.min(wakeAt - clock(), CLOCK_CHECK))).unref();
  }

  function wakeBy(time: number): void {
    if (time >= wakeAt) return;
    wakeAt = time;
    sleep();
  }

  async function stir(): Promise<void> {
    if (clock() >= wakeAt || performance.now() >= sleepEnds) {
      sweeping = true;
      await sweep().catch((err: unknown) => {
        report(err);
        wakeBy(clock() + RETRY_AFTER);
      });
      sweeping = false;
    }
    sleep();
  }

  async function sweep(): Promise<void> {
    wakeAt = clock() + LONGEST_SLEEP;
    sleepEnds = performance.now() + LONGEST_SLEEP;
    const limit = AT_ONCE + resting.size;
    const soon = await backend.upTo(DEADLINES, wakeAt, limit);
    const now = clock();
    const due = soon.filter(({ score }) => score <= now);
    wakeBy(soon[due.length]?.score ?? Infinity);
    behind = due.length === limit;
    for (const { member } of due) {
      if (stopped || resting.has(member)) continue;
      if (running.has(member) || running.size >= AT_ONCE) behind = true;
      else void run(member, now);
    }
  }

  async function run(key: string, now: number): Promise<void> {
    running.add(key);
    await work(key, now).catch((err: unknown) => {
      report(err);
      resting.add(key);
      setTimeout(() => {
        resting.delete(key);
        wakeBy(-Infinity);
      }, RETRY_AFTER).unref();
    });
    running.delete(key);
    // A store that fails everything would otherwise have the whole backlog tried and logged in one go.
    if (behind && running.size <= AT_ONCE / 2 && resting.size <= 2 * AT_ONCE) wakeBy(-Infinity);
  }

  function report(err: unknown): void {
    if (!stopped) log.warn({ err }, 'Could not do what is due, and will try again');
  }

  const stopWatching = backend.watchRankings(({ set, score }) => {
    if (set === DEADLINES && score !== null) wakeBy(score);
  });
  sleep();
  return () => {
    stopped = true;
    stopWatching();
    clearTimeout(timer);
  };
}
