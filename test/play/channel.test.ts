import { expect, test } from 'vitest';
import { ann, bob, boss, cat, DAY, leaders, SECOND, shows, start, table, turnsOf, useTable } from './scene.ts';

useTable();

const CHANNEL = { scope: 'channel' };

test('the board says who guessed, the cracker wins, and nobody loses or gets a best', async () => {
  const { code, wrong } = await start(ann, CHANNEL);
  await ann.guess(wrong[0]);
  expect((await cat.guess(wrong[1])).text).toMatch(/Channel game.*Ann\n.*Cat\n/s);
  expect((await bob.guess(code)).text).toMatch(/Bob: You win! Solved in 3 guesses.*1 win · 0 losses · no best yet/s);
  expect((await ann.run('/stats')).text).toContain('0 wins · 0 losses');
  expect(await leaders(ann)).toEqual(['#1 Bob · 1 win']);
  expect((await cat.guess(code)).text).toMatch(/no game.*Bob cracked it/s);
});

test('with no game here, the reply offers one and points to those elsewhere', async () => {
  const there = ann.in({ channel: 'there' });
  await start(there);
  const reply = await ann.guess('1234');
  expect([reply.ephemeral, reply.text]).toEqual([true, expect.stringContaining(`<#${there.channelId}>`)]);
  expect((await ann.press(reply, 'Start a game')).text).toContain('Welcome to Mastermind');
});

test('with limited guesses and several playing, nobody guesses twice in 15 seconds', async () => {
  const game = await start(ann, { ...CHANNEL, difficulty: 4 });
  const [a, b, c, d] = game.wrong;
  await ann.guess(a);
  await ann.guess(b);
  await bob.guess(c);
  expect((await bob.guess(d)).text).toContain('wait 15 seconds');
  table.clock.advance(15 * SECOND);
  await bob.guess(d);
  expect(await turnsOf(game)).toEqual([a, b, c, d]);
});

test('only the starter or a moderator ends it, after confirming', async () => {
  const { code, wrong } = await start(ann, CHANNEL);
  await bob.guess(wrong[0]);
  expect((await bob.guess('quit')).text).toContain('Manage Messages');
  const question = await ann.run('/mastermind quit');
  expect(shows(question, code)).toBe(false);
  expect((await bob.press(question, 'End the game')).text).toContain('Manage Messages');
  expect((await ann.press(question, 'Cancel')).buttons).toEqual([]);
  const ended = await boss.press(await boss.run('/mastermind quit'), 'End the game');
  expect([ended.ephemeral, ended.text]).toEqual([false, expect.stringMatching(/The code was.*0 losses/s)]);
});

test('an abandoned game frees its channel after 24 hours', async () => {
  await start(ann, CHANNEL);
  expect((await bob.run('/mastermind start', CHANNEL)).text).toContain('already has a game');
  table.clock.advance(DAY);
  expect((await bob.run('/mastermind start', CHANNEL)).text).toContain('Welcome');
});

test('a channel game cannot be private', async () => {
  expect((await ann.run('/mastermind start', { ...CHANNEL, private: true })).text).toContain('cannot be private');
});

test('a challenge against 9087 is played out, and its code appears nowhere before the end', async () => {
  const invalid = await ann.fill(await ann.run('/mastermind challenge'), '9088');
  expect([invalid.ephemeral, invalid.text]).toEqual([true, expect.stringContaining('digit 8')]);
  const replies = [await ann.fill(await ann.press(invalid, 'Try again'), '9 0 8 7')];
  replies.push(await ann.guess('1235'), await ann.run('/mastermind board'));
  expect(replies[1].text).toContain('You set this code');
  for (const [guess, exact, near] of [
    ['1234', 0, 0],
    ['6789', 1, 2],
    ['9875', 1, 2],
    ['9870', 1, 3],
    ['9780', 2, 2],
  ]) {
    replies.push(await bob.guess(guess));
    expect(replies.at(-1).text).toContain(`${exact} in the right place, ${near} in the wrong place`);
  }
  expect(replies.filter((reply) => shows(reply, '9087'))).toEqual([]);
  expect((await bob.guess('9087')).text).toContain('You win! Solved in 6 guesses');
  expect(await leaders(bob)).toEqual([]);
});

test("a setter's next command is about their challenge", async () => {
  await start(ann, {}, '/mastermind daily');
  await ann.fill(await ann.run('/mastermind challenge'), '9087');
  expect((await ann.run('/mastermind quit')).text).toContain('for the whole channel');
});

test('only a starter who plays alone may guess without a gap', async () => {
  const game = await start(ann, { ...CHANNEL, difficulty: 0 });
  await bob.guess(game.wrong[0]);
  expect((await bob.guess(game.wrong[1])).text).toContain('wait 15 seconds');
  expect(await turnsOf(game)).toHaveLength(1);
});

test('Hint and Quit are shown only to those who may use them', async () => {
  const board = await ann.fill(await ann.run('/mastermind challenge'), '9087');
  const menus = await Promise.all([ann, bob, boss].map((player) => player.press(board, 'More')));
  expect([board, ...menus].map(({ buttons, ephemeral }) => [ephemeral, buttons.join()])).toEqual([
    [false, 'Guess,Notes,More'],
    [true, 'Notes,Rules,Hint,Quit,Back'],
    [true, 'Notes,Rules,Back'],
    [true, 'Notes,Rules,Quit,Back'],
  ]);
});

test('an obscenity is no code, in a challenge or a crack', async () => {
  const refusal = await ann.fill(await ann.run('/mastermind challenge', { mode: 'words' }), 'S H I T');
  expect([refusal.ephemeral, refusal.text]).toEqual([true, expect.stringContaining('cannot be the code')]);
  const crack = await ann.run('/mastermind crack', { mode: 'words' });
  while (crack.current.selects.length > 0) await ann.select(crack, 0, '0:0');
  expect((await ann.fill(await ann.press(crack, 'Enter my code'), 'shit')).text).toContain('cannot be the code');
});

test('where replies are forced private, nothing starts that others would have to see', async () => {
  const hidden = ann.in({ userInstall: true, noExternalApps: true });
  const refusals = [
    await hidden.run('/mastermind start', CHANNEL),
    await hidden.run('/mastermind custom', CHANNEL),
    await hidden.run('/mastermind challenge'),
    await hidden.run('/mastermind duel', { opponent: bob }),
  ];
  expect(refusals.filter(({ text }) => !text.includes('Use External Apps'))).toEqual([]);
  expect((await hidden.run('/mastermind start')).text).toContain('Welcome');
  expect((await ann.in({ userInstall: true }).run('/mastermind start', CHANNEL)).text).toContain('Welcome');
  expect((await ann.in({ noExternalApps: true }).run('/mastermind duel', { opponent: bob })).ephemeral).toBe(false);
});
