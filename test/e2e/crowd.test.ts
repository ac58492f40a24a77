import { expect } from 'vitest';
import { guessesIn, missesOf, onBothStores } from './scene.ts';

// The stand-in gives events to the two processes in turn.
onBothStores('two processes keep all of 40 guesses at once, and of 40 right answers one wins', async (scene) => {
  await scene.launch();
  await scene.launch();
  const players = scene.crowd(40);
  const board = await scene.discord.player('Ann').run('/mastermind start', { scope: 'channel' });
  const game = await scene.gameOf(board);
  const misses = missesOf(game).slice(0, 40);

  const answers = await Promise.all(players.map((player, i) => player.guess(misses[i] as string)));
  const numbers = answers.map((answer) => Number(answer.footer?.match(/^Guess (\d+)/)?.[1]));
  expect(numbers.toSorted((a, b) => a - b)).toEqual(players.map((_, i) => i + 1));
  expect(guessesIn(await scene.gameOf(board)).toSorted()).toEqual(misses);

  const finals = await Promise.all(players.map((player) => player.guess(game.code)));
  const won = finals.map((answer) => answer.text.includes('You win!'));
  expect(won.filter(Boolean)).toHaveLength(1);
  expect((await scene.gameOf(board)).turns).toHaveLength(41);

  const cards = await Promise.all(players.map((player) => player.run('/stats')));
  const records = cards.map((card) => card.text.match(/\d+ wins? · \d+ loss(es)?/)?.[0]);
  expect(records).toEqual(won.map((winner) => (winner ? '1 win · 0 losses' : '0 wins · 0 losses')));
});
