import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gatherer } from '../../src/discord/gatherer.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function arrivals() {
  const gatherer = new Gatherer();
  const started: number[] = [];
  const arrive = async (n: number, busy: boolean) => {
    await gatherer.turn(Date.now(), busy);
    started.push(n);
  };
  return { started, arrive };
}

test('interactions that come one at a time, or far apart, never wait', async () => {
  const { started, arrive } = arrivals();
  await arrive(1, false);
  await arrive(2, false);
  await vi.advanceTimersByTimeAsync(50);
  await arrive(3, true);
  expect(started).toEqual([1, 2, 3]);
});

test('a crowd starts together within 10 ms, and nobody overtakes it', async () => {
  const { started, arrive } = arrivals();
  await arrive(1, false);
  void arrive(2, true);
  await vi.advanceTimersByTimeAsync(9);
  void arrive(3, false);
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toEqual([1]);
  await vi.advanceTimersByTimeAsync(1);
  expect(started).toEqual([1, 2, 3]);
});

test('a full group starts at once, and the rest begin the next', async () => {
  const { started, arrive } = arrivals();
  const all = Array.from({ length: 40 }, (_, n) => n);
  for (const n of all) void arrive(n, true);
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toEqual(all.slice(0, 33));
  await vi.advanceTimersByTimeAsync(10);
  expect(started).toEqual(all);
});
