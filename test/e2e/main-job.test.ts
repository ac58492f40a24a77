import { expect } from 'vitest';
import { guessesIn, missesOf, onBothStores, onLmdb } from './scene.ts';

onBothStores('a game goes on through a SIGKILL after every move, and counts once', async (scene) => {
  const ann = scene.discord.player('Ann');
  let bot = await scene.launch();
  const restart = async () => {
    await bot.kill();
    bot = await scene.launch();
  };

  const board = await ann.run('/mastermind start');
  expect(board.text).toContain('Welcome to Mastermind');
  const game = await scene.gameOf(board);
  const [first, second] = missesOf(game);

  await restart();
  const one = await ann.guess(first);
  expect(one.text).toMatch(/\d in the right place, \d in the wrong place/);
  expect(one.footer).toMatch(/^Guess 1\b/);

  await restart();
  expect((await ann.guess(second)).footer).toMatch(/^Guess 2\b/);

  await restart();
  const win = await ann.guess(game.code);
  expect(win.text).toContain('You win! Solved in 3 guesses');
  expect(win.text).toContain('1 win · 0 losses · best 3 guesses');

  await restart();
  expect((await ann.run('/stats')).text).toContain('1 win · 0 losses · best 3 guesses');
  expect(guessesIn(await scene.gameOf(board))).toEqual([first, second, game.code]);
});

for (const transport of ['gateway', 'http'] as const) {
  onLmdb(`buttons, a modal and autocomplete outlast a restart, over ${transport}`, async (scene) => {
    const ann = scene.discord.player('Ann');
    const bob = scene.discord.player('Bob', { dm: true });
    const bot = await scene.launch(transport);
    const pad = await ann.run('/mastermind start', { mode: 'colors' });
    const board = await bob.run('/mastermind start');
    const colours = [...(await scene.gameOf(pad)).code].map((peg) => pad.buttons[Number(peg) - 1] as string);
    for (const colour of colours) await ann.press(pad, colour);
    const modal = await bob.press(board, 'Guess');

    await bot.kill();
    await scene.launch(transport);
    const { code } = await scene.gameOf(board);
    expect((await bob.complete('/guess', code)).choices.map((choice) => choice.value)).toEqual([code]);
    for (const end of [await ann.press(pad, 'Submit'), await bob.fill(modal, code)]) {
      expect(end.type).toBe('update');
      expect(end.text).toContain('You win! Solved in 1 guess');
    }
  });
}

onLmdb('each command costs one call to Discord, and one more if it replaces a board', async (scene) => {
  const { discord } = scene;
  const ann = discord.player('Ann');
  const bot = await scene.launch();
  const before = discord.calls.length;

  const game = await scene.gameOf(await ann.run('/mastermind start'));
  await ann.guess(missesOf(game)[0]);
  await ann.guess('not a code');
  await ann.run('/mastermind board');
  await ann.run('/mastermind rules');
  await ann.guess(game.code);
  await ann.run('/stats');

  expect(await bot.stop()).toBe(0);
  const routes = discord.calls.slice(before).map((call) => call.route);
  expect(routes.filter((route) => route !== 'emoji').toSorted()).toEqual([
    ...Array(7).fill('callback'),
    ...Array(3).fill('delete'),
  ]);
});
