import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { until } from '../support/until.ts';
import { guessesIn, missesOf, onLmdb } from './scene.ts';

onLmdb('a guess may have 200 characters and no more', async (scene) => {
  const ann = scene.discord.player('Ann');
  await scene.launch();
  const board = await ann.run('/mastermind start');
  const [first, second] = missesOf(await scene.gameOf(board));
  const spread = (code: string, length: number) => code.slice(0, 2).padEnd(length - 2) + code.slice(2);

  expect((await ann.guess(spread(first, 200))).footer).toMatch(/^Guess 1\b/);
  for (const length of [201, 6000]) {
    const refusal = await ann.guess(spread(second, length));
    expect(refusal.ephemeral).toBe(true);
    expect(refusal.text).toContain('200');
  }
  expect(guessesIn(await scene.gameOf(board))).toEqual([first]);
});

onLmdb('a player gets 60 interactions in 10 seconds, and holds up nobody else', async (scene) => {
  const { discord } = scene;
  const ann = discord.player('Ann');
  await scene.launch();
  const board = await ann.run('/mastermind start');
  const misses = missesOf(await scene.gameOf(board)).slice(0, 69);

  const answers = await Promise.all(misses.map((miss) => ann.guess(miss)));
  const refusals = answers.filter((answer) => answer.ephemeral);
  expect(refusals).toHaveLength(10);
  for (const refusal of refusals) expect(refusal.text).toMatch(/seconds?/);
  expect((await scene.gameOf(board)).turns).toHaveLength(59);
  expect((await discord.player('Bob').run('/mastermind start')).text).toContain('Welcome to Mastermind');

  // The limit runs on the host's clock, which cannot be moved.
  const footer = await until(async () => (await ann.run('/mastermind board')).footer ?? sleep(500));
  expect(footer).toMatch(/^Guess 59\b/);
});
