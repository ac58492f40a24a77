import { pino } from 'pino';
import { expect, test } from 'vitest';
import { restore } from '../../src/store/restore.ts';
import { ann, bob, cat, leaders, stored, table, useTable } from './scene.ts';

useTable();

test('a store of format 1 opens whole, and its games go on', async () => {
  table.clock.set('2027-01-04T07:00:00Z');
  await restore({ dataDir: table.folder }, 'test/fixtures/format-1.jsonl', pino({ level: 'silent' }), () => {});
  await table.restart();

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
