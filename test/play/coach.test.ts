import { expect, test } from 'vitest';
import { parseCode } from '../../src/game/notation.ts';
import { MODE_NAMES, MODES } from '../../src/game/rules.ts';
import { fits, score } from '../../src/game/score.ts';
import { ann, bob, leaders, solve, start, stored, useTable } from './scene.ts';

useTable();

const HINT = '/mastermind hint';
const CRACK = '/mastermind crack';

test.each(
  MODE_NAMES.flatMap((mode) => [
    [mode, false],
    [mode, true],
  ]),
)('following the hints wins %s (strict: %s), for no leaderboard or best', async (mode, strict) => {
  await start(ann, { mode, strict });
  let reply;
  do {
    const hint = await ann.run(HINT);
    reply = await ann.guess(hint.text.match(/Try `(\w+)`/)[1]);
    expect(reply.footer).toMatch(/^Guess \d/);
  } while (!reply.text.includes('You win'));
  expect(reply.text).toContain('1 win · 0 losses · no best yet');
  expect(await leaders(ann)).toEqual([]);
});

test('a hint counts the codes that are left', async () => {
  const { board, code, wrong } = await start(ann, { mode: 'colors' });
  await ann.guess(wrong[50]);
  const left = 1 + wrong.filter((other) => fits(other, { guess: wrong[50], ...score(code, wrong[50]) })).length;
  expect((await ann.press(await ann.menu(board, 'Hint'), 'Take the hint')).text).toMatch(
    new RegExp(`\\n${left} codes? still`),
  );
});

test('in a channel game only the starter may ask, and everyone sees it', async () => {
  await start(ann, { scope: 'channel' });
  expect((await bob.run(HINT)).text).toContain('only its starter');
  expect((await ann.run(HINT)).ephemeral).toBe(false);
});

test('a review judges each guess, and waits for the end of the game', async () => {
  const game = await start(ann);
  await ann.guess(game.wrong[0]);
  expect((await ann.run('/mastermind review')).text).toContain('no finished game');
  const clue = { guess: game.wrong[0], ...score(game.code, game.wrong[0]) };
  await ann.guess(game.wrong.slice(1).find((guess) => !fits(guess, clue)));
  await ann.guess(game.code);
  const { text, ephemeral } = await ann.run('/mastermind review');
  expect([ephemeral, text.match(/Skill ≈?\d+ · luck \d+/g).length]).toEqual([true, 3]);
  expect(text).toMatch(/4,536 →.*contradicts guess 1.*exact.*estimate/s);
});

test('a long review pages', async () => {
  const review = await ann.press(await solve(ann, await start(ann), 40), 'Review');
  const first = Number(review.text.match(/Guesses (\d+) to 40 of 40/)[1]);
  expect((await ann.press(review, 'Earlier')).text).toContain(` to ${first - 1} of 40`);
});

function guessOn(board, mode) {
  return parseCode(MODES[mode].rules, board.current.text.match(/My guess:.*`(\w+)`/)[1]);
}

async function answer(board, { exact, near }) {
  return ann.select(board, 0, `${exact}:${near}`);
}

test.each([
  ['digits', '9087'],
  ['colors', '6152'],
  ['words', 'base'],
  ['bulls', '0415'],
  ['super', '11823'],
])('the bot cracks a code in %s', async (mode, code) => {
  const board = await ann.run(CRACK, { mode });
  while (board.current.selects.length > 0) await answer(board, score(code, guessOn(board, mode)));
  expect(board.current.text).toMatch(/I cracked it in [1-8] guess/);
});

test('Undo takes back an answer, and a stale answer is refused', async () => {
  const board = await ann.run(CRACK);
  await answer(board, { exact: 0, near: 0 });
  expect((await ann.select(board, 0, '1:1', { stale: true })).text).toContain('out of date');
  expect((await ann.guess('1234')).text).toContain('I do the guessing');
  expect((await ann.press(board, 'Undo')).text).toBe(board.text);
});

test('when the answers cannot all be true, the bot says so and finds the wrong one', async () => {
  const board = await ann.run(CRACK);
  await answer(board, { exact: 0, near: 4 });
  while (board.current.selects.length > 0) await answer(board, score('9087', guessOn(board, 'digits')));
  expect(board.current.text).toContain('cannot all be true');
  const verdict = await ann.fill(await ann.press(board, 'Enter my code'), '9087');
  expect(verdict.text.match(/answer to guess \d/g)).toEqual(['answer to guess 1']);
  expect(verdict.text).toContain('It scores 0 in the right place, 0 in the wrong place');
});

test('the Hint button asks first, but only while a hint costs something', async () => {
  const { board } = await start(ann);
  const question = await ann.menu(board, 'Hint');
  expect([question.text, (await stored(`game:${board.id}`)).hinted]).toEqual([
    expect.stringMatching(/no leaderboard.*16/),
    undefined,
  ]);
  expect((await ann.press(question, 'Take the hint')).text).toContain('Try `');
  expect((await ann.menu(board, 'Hint')).text).toContain('Try `');
  expect((await bob.menu((await start(bob, { practice: true })).board, 'Hint')).text).toContain('Try `');
});

test('a crack waits for a daily on the same symbols, whenever that began', async () => {
  const board = await ann.in({ channel: 'side' }).run(CRACK, { mode: 'bulls' });
  const daily = await start(ann, {}, '/mastermind daily');
  expect((await answer(board, { exact: 1, near: 1 })).text).toContain('no hints');
  expect((await ann.run(CRACK)).text).toContain('no hints');
  expect((await ann.run(CRACK, { mode: 'colors' })).text).toContain('My guess');
  await ann.guess(daily.code);
  expect((await answer(board, { exact: 1, near: 1 })).footer).toMatch(/^Guess 2/);
});

test('a crack waits for a channel game that the player has joined', async () => {
  await ann.guess((await start(bob, { scope: 'channel' })).wrong[0]);
  expect((await ann.run(CRACK)).text).toContain('no hints');
});

test.each(['before', 'after'])(
  'a crack begun %s a ranked solo game counts as a hint in it, once agreed',
  async (when) => {
    const early = when === 'before' && (await ann.run(CRACK));
    const game = await start(ann.in({ channel: 'side' }), { mode: 'bulls' });
    const question = early ? await answer(early, { exact: 0, near: 1 }) : await ann.run(CRACK);
    expect([question.text, (await stored(`game:${game.board.id}`)).hinted]).toEqual([
      expect.not.stringContaining('My guess:'),
      undefined,
    ]);
    const board = await ann.press(question, 'Count it as a hint');
    expect((await answer(board, { exact: 1, near: 0 })).text).toContain('My guess:');
    await solve(ann.in({ channel: 'side' }), game);
    expect(await leaders(ann)).toEqual([]);
  },
);

test("a player's guess does not wait for their hint", async () => {
  const { board } = await start(ann, { length: 6, count: 10, repeats: true }, '/mastermind custom');
  const order = [];
  const hint = ann.run(HINT).then(() => order.push('hint'));
  await ann.guess((await stored(`game:${board.id}`)).code === '123456' ? '123457' : '123456');
  order.push('guess');
  await hint;
  expect(order).toEqual(['guess', 'hint']);
});

test('on the last turn the hint is a code that could win', async () => {
  const { code, wrong } = await start(ann, { symbols: 'colors', guesses: 2 }, '/mastermind custom');
  const guess = wrong.includes('1123') ? '1123' : '2234';
  await ann.guess(guess);
  const { text } = await ann.run(HINT);
  expect(text).toContain('last guess');
  expect(score(parseCode(MODES.colors.rules, text.match(/Try `(\w+)`/)[1]), guess)).toEqual(score(code, guess));
});
