import { expect, test } from 'vitest';
import { sendLetter } from '../../src/outbox/outbox.ts';
import { sendLater } from '../../src/service/outbox.ts';
import { backgroundEffort, createStore } from '../../src/store/store.ts';
import { DEADLINES } from '../../src/store/tables.ts';
import { until } from '../support/until.ts';
import { log, open, stores } from './stores.ts';

const NOW = 1_000_000;

test('a process that finds a letter taken does not hold up its next edit once the other is done', async () => {
  const backend = await open(await stores[0].create());
  const store = createStore(backend, log);
  const ask = () =>
    store.transact(backgroundEffort(), async (tx) => sendLater({ tx, now: NOW }, { topic: 'card', id: '1' }));
  const edit = { action: 'edit', to: { channel: '1', message: '1', access: 'post' }, message: {} };
  const topics = new Map([['card', { write: async () => edit }]]);
  let arrive;
  const courier = {
    edit: () =>
      new Promise((resolve) => {
        arrive = () => resolve({ status: 'sent' });
      }),
  };
  await ask();
  const first = sendLetter({ store, courier, clock: () => NOW }, topics, 'card:1');
  await until(() => arrive);
  await ask();

  const overtaken = {
    read: (keys) => backend.read(keys),
    async commit(changes) {
      arrive();
      await first;
      return backend.commit(changes);
    },
  };
  await sendLetter({ store: createStore(overtaken, log), courier, clock: () => NOW }, topics, 'card:1');
  expect(await backend.upTo(DEADLINES, Infinity, 9)).toEqual([{ member: 'letter:card:1', score: NOW + 2000 }]);
});

test('a process whose letter was taken over does not drop a newer one on the same subject', async () => {
  const backend = await open(await stores[0].create());
  const store = createStore(backend, log);
  const ask = () =>
    store.transact(backgroundEffort(), async (tx) => sendLater({ tx, now: NOW }, { topic: 'card', id: '1' }));
  const topics = new Map([['card', { write: async () => ({ action: 'post', to: { channel: '1', access: 'post' } }) }]]);
  let beforeCommit;
  const overtaken = {
    read: (keys) => backend.read(keys),
    async commit(changes) {
      await beforeCommit?.();
      beforeCommit = undefined;
      return backend.commit(changes);
    },
  };
  const sent = async () => ({ status: 'sent' });
  async function post() {
    await sendLetter({ store, courier: { post: sent }, clock: () => NOW + 60_000 }, topics, 'card:1');
    beforeCommit = ask;
    return sent();
  }
  await ask();
  await sendLetter({ store: createStore(overtaken, log), courier: { post }, clock: () => NOW }, topics, 'card:1');
  expect(await backend.upTo(DEADLINES, Infinity, 9)).toEqual([{ member: 'letter:card:1', score: NOW }]);
});
