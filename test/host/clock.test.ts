import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DiscordClock } from '../../src/discord/clock.ts';
import { snowflakeAt } from '../support/discord-clock.ts';

const HOUR = 3_600_000;
const NOON = Date.UTC(2030, 0, 1, 12);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function clockToldOf(time: number) {
  const clock = new DiscordClock();
  clock.noteDate(new Date(time).toUTCString(), performance.now());
  return clock;
}

test.each([0, HOUR, -HOUR])("an event's age is right when the host's clock jumps by %i ms", (jump) => {
  const clock = clockToldOf(NOON);
  vi.advanceTimersByTime(2000);
  vi.setSystemTime(NOON + 2000 + jump);
  expect(clock.ageOf(snowflakeAt(NOON - 58_000))).toBeCloseTo(60_000, -1);
  expect(clock.ageOf(snowflakeAt(NOON + 2000))).toBeCloseTo(0);
  expect(clock.hostError).toBeCloseTo(Math.abs(jump), -1);
});

test('an old event does not set the clock back', () => {
  const clock = clockToldOf(NOON);
  for (let i = 0; i < 3; i++) expect(clock.ageOf(snowflakeAt(NOON - 5000))).toBeCloseTo(5000);
});

test('a timer that gains 0.04% does not make events look old after a quiet day', () => {
  const clock = clockToldOf(NOON);
  vi.advanceTimersByTime(24 * HOUR * 1.0004);
  expect(clock.ageOf(snowflakeAt(NOON + 24 * HOUR))).toBeCloseTo(0);
});

test('the next Date header undoes an id from the future, and a missing one changes nothing', () => {
  const clock = clockToldOf(NOON);
  clock.ageOf(snowflakeAt(NOON + HOUR));
  clock.noteDate(new Date(NOON).toUTCString(), performance.now());
  clock.noteDate(null, performance.now());
  expect(clock.now - NOON).toBeCloseTo(1000);
});
