import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { watchBacklog } from '../../src/discord/backlog.ts';
import { snowflakeAt } from '../support/discord-clock.ts';

const HOUR = 3_600_000;

/** Keeps the event loop from idling. The watcher is told the time, so the figures below are exact. */
function work() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}

test.each([0, HOUR, -HOUR])('a busy loop sees the wait grow, with the clock %i ms off', async (skew) => {
  await sleep(1);
  const waitOf = watchBacklog();
  const [sent, now] = [Date.now() + skew, performance.now()];
  expect(waitOf(snowflakeAt(sent), now)).toBe(0);
  work();
  expect(waitOf(snowflakeAt(sent + 300), now + 1000)).toBeCloseTo(700, -1);
  work();
  expect(waitOf(snowflakeAt(sent + 1900), now + 2000)).toBeCloseTo(100, -1);
});

test('an old event has not waited here, if the loop had time to spare', async () => {
  const waitOf = watchBacklog();
  const [sent, now] = [Date.now(), performance.now()];
  waitOf(snowflakeAt(sent), now);
  await sleep(500);
  expect(waitOf(snowflakeAt(sent - HOUR), now + 5000)).toBe(0);
  expect(waitOf(snowflakeAt(sent - 2 * HOUR), now + 5010)).toBeCloseTo(10);
});
