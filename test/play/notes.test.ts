import { expect, test } from 'vitest';
import { ann, bob, start, stored, table, useTable, wholeStore } from './scene.ts';

useTable();

async function note(player, board, ...labels) {
  let shown = await player.press(await player.press(board, 'More'), 'Notes');
  for (const label of labels) shown = await player.press(shown, label);
  return shown;
}

const struck = ({ text }) => [...text.matchAll(/~~(.)~~/g)].map(([, symbol]) => symbol).join('');

test('what is crossed out shows in every row, through a restart, until it is restored or cleared', async () => {
  const { board } = await start(ann, { mode: 'bulls', devious: true });
  await note(ann, board, '1', '3', '9');
  await ann.guess('1234');
  await table.restart();
  const played = await ann.guess('3456');
  expect(struck(played)).toBe('133');
  const restored = await ann.press(await ann.press(played, 'Notes'), '×3');
  expect([struck(restored), restored.text]).toEqual(['1', expect.stringContaining('Crossed out: 1, 9')]);
  expect(struck(await ann.press(restored, 'Clear'))).toBe('');
});

test('every letter has a key, and its page stays open', async () => {
  const { board } = await start(ann, { mode: 'words' });
  const shown = await note(ann, board, 'A', 'J–R', 'N', 'S–Z', 'Z');
  expect(shown.text).toContain('Crossed out: A, N, Z');
  const first = await ann.press(shown, 'A–I');
  const keys = [shown, first, await ann.press(first, 'J–R')].flatMap(({ buttons }) => buttons);
  expect(keys.filter((label) => /^×?.$/.test(label))).toHaveLength(26);
});

test('notes keep the draft and outdate no pad', async () => {
  const { board } = await start(ann, { mode: 'colors', devious: true });
  let ready;
  for (const label of ['Red', 'Red', 'Blue', 'Green']) ready = await ann.press(board, label);
  const before = await stored(`game:${board.id}`);
  table.clock.advance(60_000);
  const notes = await note(ann, board, 'Red');
  expect(notes.message.components.at(-1).components[2].label).toBe('Back');
  expect((await ann.press(notes, 'Back')).text).toContain('`RRBG`');
  expect(await stored(`game:${board.id}`)).toEqual(before);
  const played = await ann.press(ready, 'Submit', { stale: true });
  expect([played.footer, struck(played)]).toEqual([expect.stringMatching(/^Guess 1 /), 'RR']);
});

test("in a shared game they are each player's own, and never on the public board", async () => {
  await start(ann, { mode: 'bulls', scope: 'channel', devious: true });
  const board = await ann.guess('1234');
  const copies = [await ann.press(await ann.press(board, 'Notes'), '1'), await note(bob, board, '2')];
  expect(copies.map((copy) => [copy.ephemeral, struck(copy)])).toEqual([
    [true, '1'],
    [true, '2'],
  ]);
  const played = await ann.fill(await ann.press(await ann.press(copies[0], 'Back'), 'Guess'), '1256');
  for (const shown of [played, await table.repeat(played), await bob.run('/mastermind board')])
    expect([shown.ephemeral, struck(shown)]).toEqual([false, '']);
});

test('the text display lists them, and leaves the rows alone', async () => {
  await ann.run('/mastermind settings', { display: 'text' });
  await note(ann, (await start(ann, { mode: 'colors', devious: true })).board, 'Red', 'Blue');
  expect((await ann.guess('RRBY')).message.content).toMatch(
    /^`1\.` `RRBY` \d black, \d white$.*Crossed out: red, blue/ms,
  );
});

test('a change of mode, or the end of the game, leaves them behind', async () => {
  const { board } = await start(ann);
  await ann.press(await note(ann, board, '1'), 'Back');
  await ann.select(await ann.press(board, 'More'), 'Mode', 'colors');
  expect((await note(ann, board)).text).not.toContain('Crossed out');
  await ann.guess('quit');
  expect(await wholeStore()).not.toContain('"crossed"');
});

test("an onlooker's notes are in their export alone, and go with their deletion", async () => {
  const { board } = await start(ann, { scope: 'channel' });
  await note(bob, board, '7');
  const [own, other] = await Promise.all(
    [bob, ann].map((player) => player.run('/mastermind data', { action: 'export' })),
  );
  expect([own, other].map(({ files }) => JSON.parse(files[0].data).profile.notes)).toEqual([
    [{ game: board.id, mode: 'digits', crossed: '7' }],
    undefined,
  ]);
  const question = await bob.run('/mastermind data', { action: 'delete' });
  await bob.press(question, question.buttons[0]);
  expect(await wholeStore()).not.toContain('"crossed"');
  expect((await stored(`game:${board.id}`)).end).toBeUndefined();
});
