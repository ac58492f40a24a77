import { expect } from 'vitest';
import type { Answer } from '../support/answer.ts';
import { NoAnswer } from '../support/discord.ts';
import { until } from '../support/until.ts';
import { guessesIn, missesOf, onBothStores, onLmdb, onRedis, type Scene } from './scene.ts';

/** Waits for a response to each copy, and expects them all to be the one that the player saw. */
async function expectCopiesAgree({ discord }: Scene, answer: Answer, copies: number) {
  const responses = () => discord.calls.filter((call) => call.params[0] === answer.id && call.body);
  await until(() => responses().length === copies);
  for (const { body } of responses()) expect(body).toEqual(answer.raw);
}

onBothStores('an interaction delivered four times changes state once, and every copy answers alike', async (scene) => {
  const { discord } = scene;
  await scene.launch();
  await scene.launch();
  discord.route = (targets) => [...targets, ...targets].map((to) => ({ to }));
  const ann = discord.player('Ann');

  const board = await ann.run('/mastermind start');
  expect(board.text).toContain('Welcome to Mastermind');
  const game = await scene.gameOf(board);
  const [miss] = missesOf(game);
  const one = await ann.guess(miss);
  expect(one.footer).toMatch(/^Guess 1\b/);
  const win = await ann.guess(game.code);
  expect(win.text).toContain('You win! Solved in 2 guesses');

  for (const answer of [board, one, win]) await expectCopiesAgree(scene, answer, 4);
  expect(guessesIn(await scene.gameOf(board))).toEqual([miss, game.code]);
  expect((await ann.run('/stats')).text).toContain('1 win · 0 losses');
});

onBothStores('a winning guess replayed after a restart does not land in the next game', async (scene) => {
  const ann = scene.discord.player('Ann');
  const bot = await scene.launch();
  const { code } = await scene.gameOf(await ann.run('/mastermind start'));
  const win = await ann.guess(code);
  const next = await ann.run('/mastermind start');

  await bot.kill();
  await scene.launch();
  scene.discord.repeat(win.interaction);
  // The copy is answered as before or, if the restart took its three seconds, dropped. This comes after it either way.
  await ann.run('/mastermind board');
  expect((await scene.gameOf(next)).turns).toEqual([]);
  expect((await ann.run('/stats')).text).toContain('1 win · 0 losses');
});

onLmdb('a guess that a resume replays a minute late costs no turn', async (scene) => {
  const { discord } = scene;
  const ann = discord.player('Ann');
  const bot = await scene.launch();
  const board = await ann.run('/mastermind start');
  const [lost, next] = missesOf(await scene.gameOf(board));

  discord.gateway.drop();
  const unanswered = expect(ann.guess(lost)).rejects.toThrow(NoAnswer);
  discord.clock.advance(60_000);
  await unanswered;
  await bot.until(() => bot.output.includes('"expired":1'));
  await ann.guess(next);
  expect(guessesIn(await scene.gameOf(board))).toEqual([next]);
});

onRedis('when the copy that played a move never reaches Discord, the other gives its answer', async (scene) => {
  const { discord } = scene;
  const ann = discord.player('Ann');
  const first = await scene.launch();
  await scene.launch();
  const { code } = await scene.gameOf(await ann.run('/mastermind start'));

  discord.route = (targets) => targets.slice(0, 1).map((to) => ({ to }));
  discord.failNext('callback', 'nothing');
  const calls = discord.calls.length;
  const win = ann.guess(code);
  await until(() => discord.calls[calls]?.body);
  await first.kill();
  for (const { interaction, response } of discord.exchanges.values()) if (!response) discord.repeat(interaction);

  expect((await win).text).toContain('You win! Solved in 1 guess');
  expect((await ann.run('/stats')).text).toContain('1 win · 0 losses');
});
