import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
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

test('trouble after a public deferral is still told in private', async () => {
  const ann = await slowTable(() => {
    throw new Error('The store is down');
  });
  const answer = await ann.run('/mastermind hint');
  expect(answer).toMatchObject({ deferred: true, ephemeral: false, text: expect.not.stringContaining('Reference') });
  expect(answer.followUp).toMatchObject({ ephemeral: true, text: expect.stringContaining('Reference') });
});
