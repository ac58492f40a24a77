import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Deadline } from '../../src/commands/dispatch/deadline.ts';
import { DEFER_UPDATE } from '../../src/commands/dispatch/reply.ts';
import { openTable } from '../support/table.ts';

/** A channel game, after which the next commit is too slow for Discord's deadline and then goes on to `then`. */
async function slowTable(then = () => {}) {
  let slow = false;
  const table = await openTable({
    wrap: (backend) => {
      const commit = backend.commit.bind(backend);
      backend.commit = async (changes) => {
        if (slow) await sleep(1400).then(then);
        return commit(changes);
      };
      return backend;
    },
  });
  onTestFinished(() => table.close());
  const ann = table.player('Ann');
  await ann.run('/mastermind start', { scope: 'channel' });
  slow = true;
  table.lag = 1100;
  return ann;
}

test('a hint that would miss the deadline is deferred, and then fills its message', async () => {
  const ann = await slowTable();
  expect(await ann.run('/mastermind hint')).toMatchObject({
    deferred: true,
    ephemeral: false,
    text: expect.stringContaining('Try `1234`'),
  });
});

test('slow work is deferred after a second, which leaves two for the network', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const deadline = new Deadline(performance.now(), () => expect.unreachable());
  void deadline.patiently(DEFER_UPDATE, () => new Promise<never>(() => {}));
  const responded = vi.fn();
  void deadline.first.then(responded);
  await vi.advanceTimersByTimeAsync(999);
  expect(responded).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(responded).toHaveBeenCalledWith(expect.objectContaining(DEFER_UPDATE));
});

test('trouble after a public deferral is still told in private', async () => {
  const ann = await slowTable(() => {
    throw new Error('The store is down');
  });
  const answer = await ann.run('/mastermind hint');
  expect(answer).toMatchObject({ deferred: true, ephemeral: false, text: expect.not.stringContaining('Reference') });
  expect(answer.followUp).toMatchObject({ ephemeral: true, text: expect.stringContaining('Reference') });
});
