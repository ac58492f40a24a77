import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Backlog } from '../../src/discord/backlog.ts';
import { snowflakeAt } from '../support/discord-clock.ts';

const HOUR = 3_600_000;

/** Keeps the event loop from idling. The watcher is told the time, so the figures below are exact. */
function work() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}

test.each([0, HOUR, -HOUR])('a busy loop sees the wait grow, with the clock %i ms off', async (skew) => {
  await sleep(1);
  const backlog = new Backlog();
  const [sent, now] = [Date.now() + skew, performance.now()];
  expect(backlog.waitOf(snowflakeAt(sent), now)).toBe(0);
  work();
  expect(backlog.waitOf(snowflakeAt(sent + 300), now + 1000)).toBeCloseTo(700, -1);
  work();
  expect(backlog.waitOf(snowflakeAt(sent + 1900), now + 2000)).toBeCloseTo(100, -1);
});

test('an old event has not waited here, if the loop had time to spare', async () => {
  const backlog = new Backlog();
  const [sent, now] = [Date.now(), performance.now()];
  backlog.waitOf(snowflakeAt(sent), now);
  await sleep(500);
  expect(backlog.waitOf(snowflakeAt(sent - HOUR), now + 5000)).toBe(0);
  expect(backlog.waitOf(snowflakeAt(sent - 2 * HOUR), now + 5010)).toBeCloseTo(10);
});

test('a short stall does not hide a backlog, and a long rest ends it', async () => {
  await sleep(1);
  const backlog = new Backlog();
  const [sent, now] = [Date.now(), performance.now()];
  for (const elapsed of [0, 2000, 2100]) {
    work();
    backlog.waitOf(snowflakeAt(sent), now + elapsed);
  }
  await sleep(50);
  expect(backlog.waitOf(snowflakeAt(sent), now + 2200)).toBeCloseTo(2200, -1);
  await sleep(1500);
  expect(backlog.waitOf(snowflakeAt(sent), now + 3700)).toBe(0);
});
