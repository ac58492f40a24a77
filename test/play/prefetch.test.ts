import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { NO_CHANGE } from '../../src/store/driver.ts';
import { openTable } from '../support/table.ts';

let table;
let ann;
let bob;
/** Sees the keys of each read, and may hold the read back by returning a promise. */
let beforeRead;

beforeEach(async () => {
  beforeRead = () => undefined;
  const wrap = (backend) => {
    const read = backend.read.bind(backend);
    return Object.assign(backend, { read: async (keys) => Promise.resolve(beforeRead(keys)).then(() => read(keys)) });
  };
  table = await openTable({ wrap });
  table.lag = -60_000;
  [ann, bob] = [table.player('Ann'), table.player('Bob')];
});
afterEach(() => table.close());

const stored = async (key) => (await table.backend.read([key]))[0].value;
const codeOf = async (id) => (await stored(`game:${id}`)).code;

async function win(player) {
  await player.guess(await codeOf((await player.run('/mastermind start')).id));
}

function signal() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

async function restart() {
  await table.settle();
  await table.restart();
}

test('a win in a new server stays in the global record when a rival ends their duel at that moment', async () => {
  await bob.run('/mastermind settings', { global: true });
  const duel = await ann.run('/mastermind duel', { opponent: bob });
  await bob.press(duel, 'Accept');
  for (const player of [ann, bob]) await player.press(duel, 'Play');
  const code = await codeOf(`${duel.id}-0`);
  await bob.run('/mastermind quit').then((question) => bob.press(question, 'End the game'));
  await restart();
  await bob.run('/stats');

  const [reached, released] = [signal(), signal()];
  beforeRead = (keys) => {
    if (!keys.includes(`game:${duel.id}-0`)) return undefined;
    reached.resolve();
    return released.promise;
  };
  const ending = ann.guess(code);
  await reached.promise;
  await win(bob.in({ guild: 'new server', channel: 'new channel' }));
  released.resolve();
  await ending;
  expect((await stored(`record:global:${bob.id}`)).all.digits).toMatchObject({ wins: 1, losses: 1 });
});

test('a command does not read all the records of a player who has them in 1,000 servers', async () => {
  await win(ann);
  await ann.run('/mastermind settings', { global: true });
  await ann.run('/mastermind daily');
  const value = await stored(`record:${ann.guildId}:${ann.id}`);
  const keys = Array.from({ length: 1000 }, (_, server) => `record:${server}:${ann.id}`);
  await table.backend.commit({
    ...NO_CHANGE,
    writes: keys.map((key) => ({ key, value })),
    rankings: keys.map((member) => ({ set: `index:${ann.id}`, member, score: 0 })),
  });
  await restart();
  const read = [];
  beforeRead = (more) => void read.push(...more);
  await ann.run('/mastermind help');
  for (let turns = 0; turns < 10; turns++) await nextTurn();
  expect(read.length).toBeLessThan(300);

  await win(ann);
  expect((await stored(`record:global:${ann.id}`)).all.digits.wins).toBe(1002);
});

test('questions that are still on their way when the store closes fail quietly', async () => {
  await win(ann);
  await ann.run('/mastermind settings', { global: true });
  await ann.run('/mastermind daily');
  await restart();
  const { backend } = table;
  const upTo = backend.upTo.bind(backend);
  const [released, failures] = [signal(), []];
  backend.upTo = async (set, ...rest) => {
    if (set !== `index:${ann.id}`) return upTo(set, ...rest);
    await released.promise;
    return upTo(set, ...rest).catch((error) => {
      failures.push(error);
      throw error;
    });
  };
  expect((await ann.run('/mastermind help')).text).toContain('crack the secret code');
  await table.close();
  released.resolve();
  // Vitest fails the run if a rejection goes unhandled.
  await expect.poll(() => failures).not.toEqual([]);
  expect(table.logs.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
});
