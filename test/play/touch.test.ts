import * as fc from 'fast-check';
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
  expect((await enter(ann, board, '15')).text).toMatch(/🔴🔵(▫️)+ `RB__/u);
  await ann.press(board, 'Undo');
  expect((await ann.press(board, 'Undo')).text).toContain('`____');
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
  expect([warning.type, warning.text]).toEqual(['update', expect.stringContaining('out of date')]);
  const won = await ann.press(warning, 'Submit');
  expect([won.type, won.ephemeral, won.text]).toEqual([
    'update',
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
  expect((await ann.press(ready, 'Submit', { stale: true })).text).toContain('cost no turn');
  expect((await stored(`game:${board.id}`)).turns).toHaveLength(2);
});

test('taps that Discord repeats, on this pad and an earlier one, do not change what Submit plays', async () => {
  table.clock.step = 100;
  const { board } = await start(ann, { mode: 'super' });
  const earlier = await ann.press(board, 'White');
  const pad = await ann.run('/mastermind board');
  const second = await enter(ann, pad, '12');
  await table.repeat(earlier);
  await enter(ann, pad, '345');
  await table.repeat(second);
  await ann.send(second.interaction.type, { custom_id: `submit:${board.id}:12345:0`, component_type: 2 }, pad.message);
  expect((await stored(`game:${board.id}`)).turns).toMatchObject([{ guess: '12345' }]);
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

test('the menu sets mode and difficulty until the first guess, and a chosen difficulty stays', async () => {
  const { board } = await start(ann);
  const choose = async (select, value) => ann.select(await ann.press(board, 'More'), select, value);
  expect((await choose('Mode', 'super')).text).toMatch(/5 pegs of 8 colours.*12 guesses/s);
  expect((await choose('Difficulty', 3)).text).toContain('12 guesses');
  expect((await choose('Mode', 'bulls')).text).toContain('12 guesses');
  expect((await choose('Difficulty', 'usual')).text).toContain('no limit');
  const menu = await ann.press(board, 'More');
  expect((await ann.press(await ann.guess((await peek(board.id)).wrong[0]), 'More')).selects).toEqual([]);
  expect((await ann.select(menu, 'Mode', 'digits', { stale: true })).text).toContain('fixed once a guess is made');
});

test('Quit asks first, and again when a guess has made its words untrue', async () => {
  const { board, code, wrong } = await start(ann);
  const question = await ann.menu(board, 'Quit');
  expect(question.text).toContain('does not count as a loss');
  await ann.guess(wrong[0]);
  expect((await ann.press(question, 'End the game')).text).toContain('It counts as a loss');
  expect((await stored(`game:${board.id}`)).end).toBeUndefined();
  expect((await ann.press(question, 'End the game')).text).toContain(`The code was \`${code}\``);
});

const layoutOf = ({ message }) => message.components.map((row) => row.components.map(({ label }) => label));

test.each(['digits', 'colors', 'super'])(
  'the controls of %s keep their places, and a double tap costs nothing',
  async (mode) => {
    const { board, wrong } = await start(ann, { mode, difficulty: 4 });
    for (const guess of wrong.slice(0, 14)) expect(layoutOf(await ann.guess(guess))).toEqual(layoutOf(board));
    const menu = await ann.press(board, 'More');
    expect([layoutOf(board).at(-1)[2], layoutOf(menu).at(-1)]).toEqual(['More', ['Hint', 'Quit', 'Back']]);
    for (const label of ['Hint', 'Quit']) expect(layoutOf(await ann.press(menu, label)).at(-1)).toEqual(['Cancel']);
  },
);

test('taps that outrun the pad are all kept, and so is a draft behind the menu', async () => {
  const { board, wrong } = await start(ann, { mode: 'colors' });
  const labels = [...wrong[700]].map((symbol) => NAMES[symbol - 1]);
  const taps = [];
  for (const label of ['Blue', 'Undo', ...labels]) taps.push(await ann.press(board, label, { stale: true }));
  await table.repeat(taps[1]);
  await ann.press(board, 'Submit', { stale: true });
  expect((await stored(`game:${board.id}`)).turns.map(({ guess }) => guess)).toEqual([wrong[700]]);
  await ann.press(board, 'Red');
  table.clock.advance(60_000);
  await ann.menu(board, 'Rules');
  expect((await ann.press(board, 'Green')).text).toContain('`RG__`');
});

test.each(['colors', 'text'])('with link previews off, display:%s still tells each reply', async (display) => {
  await ann.run('/mastermind settings', { display });
  const { code, wrong } = await start(ann, { mode: 'super', difficulty: 4 });
  let board;
  for (const guess of wrong.slice(0, 14)) board = await ann.guess(guess);
  expect(board.message.content).toMatch(/\d in the right place, \d in the wrong place/);
  expect(board.text.match(/in the right place, \d/g)).toHaveLength(1);
  expect(board.message.content.match(/^`\d+\.`/gm)?.length).toBe(display === 'text' ? 14 : undefined);
  const won = await ann.guess(code);
  expect(won.message.content).toContain('Solved in 15 guesses');
  expect((await ann.press(won, 'Review')).message.content).toContain('skill');
  expect((await ann.run('/stats')).message.content).toContain('1 win · 0 losses');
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
  const ids = await fc.sample(fc.tuple(fc.constantFrom(...names.split(' ')), fc.array(arg, { maxLength: 3 })), {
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
