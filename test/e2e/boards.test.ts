import { expect } from 'vitest';
import type { Answer } from '../support/answer.ts';
import { until } from '../support/until.ts';
import { missesOf, onBothStores, onLmdb, type Scene } from './scene.ts';

const MINUTE = 60_000;

const standing = ({ discord }: Scene) => [...discord.messages.keys()];
const onlyLeft = (scene: Scene, board: Answer) =>
  expect.poll(() => standing(scene), { timeout: 20_000 }).toEqual([board.message.id]);

for (const hidden of [false, true]) {
  const sort = hidden ? 'private' : 'public';
  onBothStores(`${sort} boards are deleted across a restart and two processes, with no permission`, async (scene) => {
    const ann = scene.discord.player('Ann', { botPermissions: 0n });
    const bot = await scene.launch('http');
    const game = await scene.gameOf(await ann.run('/mastermind start', { private: hidden }));
    const [first, second] = missesOf(game);
    await ann.guess(first);
    await onlyLeft(scene, await ann.run('/mastermind board'));

    await bot.kill();
    await scene.launch('http');
    await scene.launch('http');
    await ann.guess(second);
    await ann.run('/mastermind board');
    await onlyLeft(scene, await ann.guess(game.code));
  });
}

onLmdb('a board that is asked for by an event that comes twice does not delete itself', async (scene) => {
  const ann = scene.discord.player('Ann');
  const bot = await scene.launch('http');
  await ann.run('/mastermind start');
  const board = await ann.run('/mastermind board');
  scene.discord.repeat(board.interaction);
  await until(() => board.exchange.attempts === 2);
  await bot.stop();
  expect(standing(scene)).toEqual([board.message.id]);
});

onLmdb('a public board is deleted by its id once its token has expired, and no failure logs a token', async (scene) => {
  const { discord } = scene;
  const ann = discord.player('Ann');
  const bot = await scene.launch('gateway', { LOG_LEVEL: 'trace' });
  const started = await ann.run('/mastermind start');
  const [first, second] = missesOf(await scene.gameOf(started));
  discord.failNext('original', 500, 'reset', 429);
  discord.clock.advance(13.5 * MINUTE);
  discord.messages.delete((await ann.run('/mastermind rules')).message.id);
  await until(async () => (await scene.gameOf(started)).board?.message);

  discord.clock.advance(60 * MINUTE);
  const board = await ann.guess(first);
  await onlyLeft(scene, board);

  // A moderator was quicker.
  discord.messages.delete(board.message.id);
  await onlyLeft(scene, await ann.guess(second));
  await bot.until(() => bot.output.includes('10008'));
});
