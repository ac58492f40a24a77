import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { restore } from '../../src/store/restore.ts';
import { ann, bob, boss, cat, HOUR, leaders, peek, SECOND, stored, table, useTable } from './scene.ts';

useTable();

/** Restores a backup as if `downtime` had passed since it was made. */
async function open(fixture, downtime = 0) {
  const { time } = JSON.parse(readFileSync(fixture, 'utf8').split('\n')[0]);
  const now = vi.spyOn(Date, 'now').mockReturnValue(time + downtime);
  await restore({ dataDir: table.folder }, fixture, pino({ level: 'silent' }), () => {}).finally(() =>
    now.mockRestore(),
  );
  await table.restart();
}

test('a store of format 1 opens whole, and its games go on', async () => {
  table.clock.set('2027-01-04T07:00:00Z');
  await open('test/fixtures/format-1.jsonl');

  expect((await ann.run('/stats')).text).toMatch(/4 wins · 0 losses · best 1 guess.*streak: 1 day.*rating: 1016/s);
  expect(await leaders(bob)).toEqual(['#1 Ann · 4 wins']);
  expect(await leaders(bob, { scope: 'global' })).toEqual(['#1 Ann · 5 wins']);
  expect(await leaders(bob, { board: 'rating' })).toEqual(['#1 Ann · 1016', '#2 Bob · 984']);
  expect((await cat.run('/stats')).text).toContain('excluded');

  expect((await ann.run('/mastermind board')).text).toMatch(/Words · strict.*`lynx` \d bulls?.*Guess 1 of 15/s);
  expect((await ann.run('/mastermind daily')).text).toContain("You have played today's daily");
  expect((await ann.run('/mastermind review')).text).toContain('Skill');
  expect((await cat.in({ channel: 'puzzles' }).guess('9087')).text).toContain('Solved in 2 guesses');
  expect((await bob.press(await bob.run('/mastermind board'), 'Undo')).text).toContain('My guess: `1234`');
  expect((await bob.run('/mastermind duel', { opponent: cat })).text).toContain('already have this duel open');
  const [custom] = (await stored(`player:${cat.id}`)).running.filter(({ kind }) => kind === 'solo');
  expect((await cat.guess((await stored(`game:${custom.id}`)).code)).text).toMatch(/You win.*Custom/s);

  for (const player of [ann, bob, cat]) {
    expect((await player.run('/mastermind data', { action: 'export' })).files).toHaveLength(1);
  }
});

test('a store of format 2 opens whole, and its games go on', async () => {
  table.clock.set('2027-03-01T12:22:00Z');
  await open('test/fixtures/format-2.jsonl');
  const dan = table.player('Dan');
  const finish = async (player, channel, kind) => {
    const { id } = (await stored(`player:${player.id}`)).running.find((game) => game.kind === kind);
    const seat = player.in({ channel });
    const form = await seat.pressId(await seat.run('/mastermind help'), `type:${id}`);
    return (await seat.fill(form, (await peek(id)).code)).text;
  };

  const stats = await ann.run('/stats');
  expect(stats.text).toMatch(/4 wins · 0 losses.*streak: 2 days.*rating: 1016/s);
  expect(stats.followUp.text).toContain('Cat has accepted');
  expect(await leaders(bob, { scope: 'global' })).toEqual(['#1 Ann · 7 wins']);
  expect(await leaders(bob, { period: 'last-month' })).toEqual(['#1 Ann · 2 wins']);
  expect(await leaders(bob.in({ guild: 'other' }))).toEqual(['#1 Ann · 1 win']);
  expect((await cat.run('/stats')).text).toContain('excluded');
  expect((await ann.run('/mastermind daily')).text).toContain("You have played today's daily");
  expect((await boss.run('/mastermind board')).text).toContain('Palabras');

  expect(await finish(ann, 'solo', 'solo')).toContain('Solved in 2 guesses');
  expect(await finish(cat, 'shared', 'channel')).toContain('Solved in 3 guesses');
  expect(await finish(bob, 'puzzles', 'challenge')).toContain('Solved in 2 guesses');
  expect(await finish(bob, 'daily', 'daily')).toContain('Solved in 2 guesses');
  expect(await finish(cat, 'duels', 'duel')).toContain('Solved in 2 guesses');
  expect(await finish(ann, 'duels', 'duel')).toContain('You win');
  expect(await finish(ann, 'races', 'race')).toContain('Solved in 2 guesses');
  expect((await dan.press(await dan.run('/mastermind board'), 'Undo')).text).toContain('My guess: `1234`');
  expect((await cat.run('/mastermind duel', { opponent: bob })).text).toContain('already have this duel open');

  await table.settle(10 * 60 * SECOND);
  expect(await leaders(bob)).toEqual(['#1 Ann · 7 wins', '#2 Bob · 1 win']);
  await table.settle(21 * HOUR);
  expect(JSON.stringify(table.channels.posts.at(-1).body)).toContain('Ann');
  for (const player of [ann, bob, cat, boss, dan]) {
    expect((await player.run('/mastermind data', { action: 'export' })).files).toHaveLength(1);
  }
  expect(table.logs.filter((line) => line.includes('damaged'))).toEqual([]);
});

test('a race’s round goes on in a store that is restored an hour after its backup', async () => {
  table.clock.set('2027-03-01T13:22:00Z');
  await open('test/fixtures/format-2.jsonl', HOUR);
  const { id } = (await stored(`player:${ann.id}`)).running.find(({ kind }) => kind === 'race');
  expect((await ann.in({ channel: 'races' }).guess((await peek(id)).code)).text).toContain('Solved in 2 guesses');
});
