import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extendStreak, streakOn } from '../../src/game/streak.ts';

test('a streak equals the run of solved days, even when a daily is finished after the next one', async () => {
  const day = fc.record({
    result: fc.constantFrom('solved', 'solved', 'solved', 'lost', 'skipped'),
    late: fc.boolean(),
  });
  const property = fc.property(fc.array(day, { minLength: 1, maxLength: 30 }), (days) => {
    const finishOrder = days
      .map((entry, number) => ({ ...entry, number }))
      .filter(({ result }) => result !== 'skipped')
      .sort((a, b) => a.number + 1.5 * a.late - (b.number + 1.5 * b.late));
    const streak = finishOrder.reduce(
      (so, { number, result }) => extendStreak(so, number, result === 'solved'),
      undefined,
    );

    const runs = days
      .map(({ result }) => (result === 'solved' ? 'x' : ' '))
      .join('')
      .split(' ')
      .map((run) => run.length);
    expect(streak?.best ?? 0).toBe(Math.max(...runs));
    expect(streakOn(streak, days.length)).toBe(runs.at(-1));
    expect(streakOn(streak, days.length + 1)).toBe(0);
  });
  await fc.assert(property, { seed: 4, numRuns: 1000 });
});
