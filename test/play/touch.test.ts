import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ann, bob, peek, start, stored, table, useTable, win } from './scene.ts';

useTable();

const NAMES = ['Red', 'Orange', 'Yellow', 'Green', 'Blue', 'Purple', 'Brown', 'White'];

async function enter(player, board, code) {
  let shown;
  for (const symbol of code) shown = await player.press(board, NAMES[symbol - 1]);
  return shown;
}

test.each([
  ['colors', 6],
  ['super', 8],
])('a whole game of %s is played on the pad, through a restart', async (mode, colors) => {
  const { board, code, wrong } = await start(ann, { mode });
  expect(board.buttons.slice(0, colors)).toEqual(NAMES.slice(0, colors));
  expect((await enter(ann, board, '15')).text).toContain('🔴🔵 `RB__');
  await ann.press(board, 'Undo');
  expect((await ann.press(board, 'Undo')).buttons).not.toContain('Submit');
  await enter(ann, board, wrong[0]);
  expect((await stored(`game:${board.id}`)).turns).toEqual([]);
  await table.restart();
  const played = await ann.press(board, 'Submit');
  expect([played.type, played.footer]).toEqual(['update', expect.stringContaining('Guess 1 of 12')]);
  await enter(ann, board, code);
  expect((await ann.press(board, 'Submit')).text).toContain('You win! Solved in 2 guesses');
});

test('Submit on an outdated board warns, costs no turn and keeps the draft', async () => {
  const { board, code, wrong } = await start(ann, { mode: 'colors' });
  await enter(ann, board, code);
  await ann.guess(wrong[0]);
  const warning = await ann.press(board, 'Submit');
  expect([warning.ephemeral, warning.text]).toEqual([true, expect.stringContaining('out of date')]);
  const won = await ann.press(warning, 'Submit');
  expect([won.type, won.ephemeral, won.text]).toEqual([
    'message',
    false,
    expect.stringContaining('Solved in 2 guesses'),
  ]);
});

test('a double click, and a press on a finished game, cost no turn', async () => {
  const { board, code, wrong } = await start(ann, { mode: 'colors' });
  const ready = await enter(ann, board, wrong[0]);
  const clicks = await Promise.all([1, 2].map(() => ann.press(ready, 'Submit', { stale: true })));
  expect(clicks.map(({ type }) => type)).toEqual(['update', 'message']);
  await ann.guess(code);
  expect((await ann.press(ready, 'Submit', { stale: true })).text).toContain('That game is over');
  expect((await stored(`game:${board.id}`)).turns).toHaveLength(2);
});

test('in a channel game each player has a pad, whatever others play meanwhile', async () => {
  const { board, wrong } = await start(ann, { mode: 'colors', scope: 'channel' });
  const pads = [await ann.press(board, 'Guess'), await bob.press(board, 'Guess')];
  expect(pads.map(({ ephemeral }) => ephemeral)).toEqual([true, true]);
  await enter(ann, pads[0], wrong[0]);
  await enter(bob, pads[1], wrong[1]);
  await ann.press(pads[0], 'Submit');
  const second = await bob.press(pads[1], 'Submit');
  expect([second.ephemeral, second.footer]).toEqual([false, expect.stringContaining('Guess 2 of 12')]);
  expect((await bob.press(pads[1], 'Blue')).text).toContain('`B___`');
});

test.each(['digits', 'bulls', 'words'])('%s is played by modal, in place', async (mode) => {
  const { board, code } = await start(ann, { mode });
  expect((await ann.fill(await ann.press(board, 'Guess'), '?')).ephemeral).toBe(true);
  expect((await ann.fill(await ann.press(board, 'Guess'), code)).type).toBe('update');
  expect(board.current.text).toContain('Solved in 1 guess');
});

test('selects set mode and difficulty until the first guess', async () => {
  const { board } = await start(ann);
  expect((await ann.select(board, 'Mode', 'super')).text).toMatch(/5 pegs of 8 colours.*12 guesses/s);
  expect((await ann.select(board, 'Difficulty', 0)).text).toContain('7 guesses');
  expect((await ann.select(board, 'Mode', 'words')).text).toMatch(/word.*7 guesses/s);
  expect((await ann.guess((await peek(board.id)).wrong[0])).selects).toEqual([]);
  expect((await ann.select(board, 'Mode', 'digits')).text).toContain('fixed once a guess is made');
});

test('Quit asks first', async () => {
  const { board, code } = await start(ann);
  const question = await ann.press(board, 'Quit');
  expect((await stored(`game:${board.id}`)).end).toBeUndefined();
  expect((await ann.press(question, 'End the game')).text).toContain(`The code was \`${code}\``);
});

test("someone who presses another's board is offered their own", async () => {
  const { board } = await start(ann, { mode: 'super' });
  const offer = await bob.press(board, 'Red');
  expect([offer.ephemeral, offer.text]).toEqual([true, expect.stringContaining("Ann's game")]);
  expect((await bob.press(offer, 'Start a game')).text).toContain("Bob's game · Super");
});

test("forged ids get an answer, and never change or show another's game", async () => {
  const { board, code } = await start(ann, { private: true, practice: true });
  const before = await stored(`game:${board.id}`);
  const names =
    'peg undo submit pad pick typed end again share page hint review answer back mode play accept stats reset delete x __proto__';
  const arg = fc.constantFrom(board.id, board.id, '', '0', '-1', '1234', 'constructor', 'é\u0000', '9'.repeat(30));
  const ids = fc.sample(fc.tuple(fc.constantFrom(...names.split(' ')), fc.array(arg, { maxLength: 3 })), {
    seed: 5,
    numRuns: 200,
  });
  for (const [index, [name, args]] of ids.entries()) {
    const reply = await table.player(`Forger ${index}`).pressId(board, [name, ...args].join(':'));
    expect([reply.ephemeral, reply.text]).toEqual([true, expect.not.stringContaining(code)]);
  }
  expect(await stored(`game:${board.id}`)).toEqual(before);
});

test('the text display has no emoji', async () => {
  await ann.run('/mastermind settings', { display: 'text' });
  const reply = await ann.guess((await start(ann, { mode: 'colors' })).wrong[0]);
  expect(reply.text).toMatch(/\d black, \d white/);
  expect(JSON.stringify(reply.raw)).not.toMatch(/\p{Extended_Pictographic}/u);
});

test('sound is off, is mentioned once, and then a win and a loss have their own jingles', async () => {
  const [first, second] = [await win(ann), await win(ann)];
  expect([first, second].map(({ text, files }) => [text.includes('sound'), files.length])).toEqual([
    [true, 0],
    [false, 0],
  ]);
  await ann.run('/mastermind settings', { sound: true });
  const won = await win(ann);
  await ann.guess((await start(ann)).wrong[0]);
  const files = [won, await ann.guess('quit')].flatMap((reply) => reply.files);
  expect(files.map(({ name, data }) => [name, data.toString('ascii', 0, 4)])).toEqual([
    ['win.wav', 'RIFF'],
    ['loss.wav', 'RIFF'],
  ]);
});
