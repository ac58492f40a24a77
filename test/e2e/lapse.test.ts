import { expect } from 'vitest';
import { until } from '../support/until.ts';
import { missesOf, onBothStores } from './scene.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

onBothStores('games lapse on time across a restart, each once with two processes at work', async (scene) => {
  const { discord } = scene;
  const bot = await scene.launch();
  const players = scene.crowd(20);
  const boards = await Promise.all(players.map((player) => player.run('/mastermind start')));
  const games = () => Promise.all(boards.map(scene.gameOf));
  for (const [i, game] of (await games()).entries()) await players[i]?.guess(missesOf(game)[0]);
  const idle = discord.player('Idle');
  const untouched = await idle.run('/mastermind start');
  const shared = await discord.player('Ann', { channel: 'games' }).run('/mastermind start', { scope: 'channel' });

  await bot.kill();
  discord.clock.advance(7 * DAY - 10 * MINUTE);
  await scene.launch();
  await scene.launch();
  expect(await until(async () => (await scene.gameOf(shared)).end)).toMatchObject({ outcome: 'lapsed' });
  expect((await games()).filter((game) => game.end)).toEqual([]);

  // Each process learns the time from an interaction that has nothing to do with these games.
  discord.clock.advance(11 * MINUTE);
  await Promise.all(['Bob', 'Cy'].map((name) => discord.player(name).run('/mastermind rules')));
  await until(async () => (await games()).every((game) => game.end?.outcome === 'lapsed'));
  await until(async () => (await scene.gameOf(untouched))?.end?.outcome === 'lapsed');

  for (const player of players) expect((await player.run('/stats')).text).toContain('0 wins · 1 loss');
  expect((await idle.run('/stats')).text).toContain('0 wins · 0 losses');
});
