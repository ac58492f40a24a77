import { expect, test } from 'vitest';
import { NO_CHANGE, PAGE_SIZE } from '../../src/store/driver.ts';
import { until } from '../support/until.ts';
import { ann, bob, boss, DAY, leaders, table, useTable, wholeStore, win, winDaily } from './scene.ts';

useTable();

/** The names of the leaderboards of all modes together, and of the daily, that the store holds. */
async function boards() {
  await table.settle();
  const sets = [...(await wholeStore()).matchAll(/"set":"board:\d+:(\d:(?:\w+:any|today).*?)"/g)];
  return [...new Set(sets.map(([, name]) => name))];
}

test('a leaderboard goes once nothing can show it, and including a player does not bring it back', async () => {
  await winDaily(ann);
  const wins = ['0:wins:any:2027-03', '0:wins:any:all'];
  expect(await boards()).toEqual(['0:streak:any:20887', '0:streak:any:20888', '0:today:digits:20887', ...wins]);
  table.clock.advance(DAY);
  expect(await boards()).toEqual(['0:streak:any:20888', '0:today:digits:20887', ...wins]);
  table.clock.set('2027-04-30T23:59:00Z');
  expect(await boards()).toEqual(wins);
  table.clock.advance(DAY);
  expect(await boards()).toEqual(['0:wins:any:all']);
  for (const verb of ['exclude', 'include']) await boss.run(`/mastermind-admin ${verb}`, { user: ann });
  expect(await boards()).toEqual(['0:wins:any:all']);
});

test("a reset removes the server's old leaderboards", async () => {
  await winDaily(ann);
  await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
  await win(bob);
  expect(await boards()).toEqual(['1:wins:any:2027-03', '1:wins:any:all']);
});

test('any leaderboard that a migration has made due is removed in steps, given its time, or left', async () => {
  await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
  const gone = ['0:rating', '0:wins:any:2027-03', '1:wins:any:2027-01', '1:streak:digits:20886'];
  const dated = ['1:average:digits:2027-02', '1:streak:any:20887'];
  const left = ['1:rating', '1:wins:any:all', '1:unheard-of', '2:rating'];
  const setOf = (name) => `board:${ann.guildId}:${name}`;
  const sets = [...gone, ...dated, ...left].map(setOf);
  const size = 2 * PAGE_SIZE + 1;
  const members = sets.flatMap((set) =>
    Array.from({ length: size }, (_, score) => ({ set, member: `${score}`, score })),
  );
  await table.backend.commit({ ...NO_CHANGE, rankings: members });
  await table.settle();
  await table.backend.commit({
    ...NO_CHANGE,
    rankings: sets.map((member) => ({ set: 'deadlines', member, score: 0 })),
  });
  const planned = () => table.backend.upTo('deadlines', Infinity, 100);
  await until(async () => (await planned()).every(({ score }) => score > table.clock.now + DAY / 4));
  expect((await planned()).map(({ member }) => member).sort()).toEqual(dated.map(setOf));
  expect(await Promise.all(sets.map((set) => table.backend.countAbove(set, -1)))).toEqual(
    sets.map((_, index) => (index < gone.length ? 0 : size)),
  );
});

test('last month outlasts the first game of the next, from a record of format 1 too', async () => {
  await win(bob);
  const tallies = { digits: { wins: 5, hinted: 0, losses: 0, games: 5, guesses: 25, spread: { 5: 5 } } };
  const value = { name: 'Ann', epoch: 0, all: tallies, month: tallies, monthName: '2027-03', streaks: {} };
  await table.backend.commit({
    ...NO_CHANGE,
    writes: [{ key: `record:${ann.guildId}:${ann.id}`, value }],
    rankings: [{ set: `board:${ann.guildId}:0:wins:any:2027-03`, member: ann.id, score: 5 }],
  });
  table.clock.set('2027-04-01T00:01:00Z');
  await win(ann);
  expect(await leaders(ann, { period: 'last-month' })).toEqual(['#1 Ann · 5 wins', '#2 Bob · 1 win']);
  expect((await ann.run('/stats', { period: 'last-month' })).text).toContain("Ann's rank: #1 of 2");
  table.clock.set('2027-05-01T00:01:00Z');
  expect(await leaders(ann, { period: 'last-month' })).toEqual(['#1 Ann · 1 win']);
});
