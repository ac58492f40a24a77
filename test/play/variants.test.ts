import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCode } from '../../src/game/notation.ts';
import { MODE_NAMES, MODES } from '../../src/game/rules.ts';
import { fits, score } from '../../src/game/score.ts';
import { ann, bob, solve, start, stored, table, useTable } from './scene.ts';

useTable();

const CUSTOM = '/mastermind custom';

test('a strict game refuses a guess that contradicts the feedback, and names the guess', async () => {
  const { code, wrong } = await start(ann, { strict: true });
  await ann.guess(wrong[0]);
  const clue = { guess: wrong[0], ...score(code, wrong[0]) };
  const refusal = await ann.guess(wrong.slice(1).find((guess) => !fits(guess, clue)));
  expect(refusal.text).toContain(`contradicts guess 1: \`${wrong[0]}\``);
  expect((await ann.guess(wrong.find((guess) => fits(guess, clue)))).footer).toMatch(/^Guess 2/);
});

test('any custom rules are played unranked, or refused with their reason', async () => {
  const rules = fc.record({
    symbols: fc.constantFrom('digits', 'colors'),
    count: fc.integer({ min: 2, max: 10 }),
    length: fc.integer({ min: 3, max: 6 }),
    repeats: fc.boolean(),
    guesses: fc.integer({ min: 1, max: 30 }),
  });
  for (const [index, options] of (await fc.sample(rules, { seed: 6, numRuns: 40 })).entries()) {
    const player = table.player(`Player ${index}`);
    const board = await player.run(CUSTOM, options);
    if (options.symbols === 'colors' && options.count > 8) expect(board.text).toContain('only 8 colours');
    else if (!options.repeats && options.count < options.length) expect(board.text).toContain('without repeats');
    else {
      expect((await player.menu(board, 'Rules')).text).toContain('Example');
      const won = await player.guess((await stored(`game:${board.id}`)).code);
      expect(won.text).toMatch(new RegExp(`You win.*0 wins.*Guess 1 of ${options.guesses} `, 's'));
    }
  }
});

test('the widest board, with the worst names, stays within the limits', async () => {
  const game = await start(ann, { symbols: 'colors', count: 8, length: 6, guesses: 30, scope: 'channel' }, CUSTOM);
  const players = ['_', '*'].map((sign) => table.player(`א${sign.repeat(31)}`));
  let board;
  for (const [index, guess] of game.wrong
    .filter((other) => score(game.code, other).exact + score(game.code, other).near > 3)
    .slice(0, 30)
    .entries()) {
    board = await players[index % 2].guess(guess);
  }
  expect(board.footer).toContain('Guess 30 of 30');
  const rows = (answer) => answer.text.match(/^`\d\d`/gm);
  const seen = rows(board);
  while (board.current.buttons.includes('Earlier')) seen.unshift(...rows(await ann.press(board, 'Earlier')));
  expect(seen.map((row) => Number(row.slice(1, 3)))).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  expect(rows(await ann.press(board, 'Review')).at(-1)).toBe('`30`');
});

test('autocomplete shows the reading and the fault, and offers only what was typed', async () => {
  await start(ann, { mode: 'colors' });
  await start(bob);
  const cases = [
    [ann, 'r 🔵', /red blue.*2 more/],
    [ann, 'R R B Y', /red red blue yellow.*ready/],
    [ann, 'red pink', /pink.*not a colour/],
    [bob, '99', /repeats the digit 9/],
    [bob, '04', /begins with 0/],
    [bob, 'quit', /ends the game/],
    [table.player('Nobody'), '12', /no game/],
  ];
  for (const [player, value, name] of cases) {
    expect((await player.complete('/guess', value)).choices).toEqual([{ name: expect.stringMatching(name), value }]);
  }
  expect((await bob.complete('/guess', '1'.repeat(101))).choices).toEqual([]);
});

test('autocomplete says the same of the code as of any other guess', async () => {
  const { code, wrong } = await start(ann);
  const remark = async (typed) => (await ann.complete('/guess', typed)).choices[0].name.replace(typed, '');
  expect(await remark(code)).toBe(await remark(wrong[0]));
});

test.each(MODE_NAMES)('the rules of %s have an example that is scored rightly', async (mode) => {
  await ann.run('/mastermind settings', { display: 'text' });
  const { text } = await ann.run('/mastermind rules', { mode });
  const [code, guess] = [...text.split('Example')[1].matchAll(/`(\w{4,})`/g)].map(([, typed]) =>
    parseCode(MODES[mode].rules, typed),
  );
  const { exact, near } = score(code, guess);
  expect(text).toContain(`${exact} in the right place, ${near} in the wrong place`);
  expect([text.match(/is in the right place/g).length, text.match(/but elsewhere/g).length]).toEqual([exact, near]);
});

test('a devious game gives the answer that leaves the most codes, never lies, and is unranked', async () => {
  const { board } = await start(ann, { devious: true });
  expect((await ann.guess('1234')).text).toContain('0 in the right place, 1 in the wrong place');
  let reply;
  do reply = await ann.guess((await stored(`game:${board.id}`)).code);
  while (!reply.text.includes('You win'));
  const { code, turns } = await stored(`game:${board.id}`);
  expect(turns.length).toBeGreaterThan(4);
  expect(turns.filter((clue) => !fits(code, clue))).toEqual([]);
  expect(reply.text).toContain('0 wins');
});

test.each([
  ['**bold** _x_ `y` ||z||', '\\*\\*bold\\*\\* \\_x\\_ \\`y\\` \\|\\|z\\|\\|'],
  ['[a](https://a.example)', '\\[a\\]\\(https\\:\\/\\/a\\.example\\)'],
  ['@everyone <@1>', '\\@everyone \\<\\@1\\>'],
  ['\u202eevil\u2066\n# big', 'evil \\# big'],
  ['שלום', '\u2068שלום\u2069'],
  ['\u200b', 'A player'],
])('the name %j stays text', async (nick, shown) => {
  const player = ann.in({ nick });
  const won = await solve(player, await start(player));
  expect(won.embeds[0].title).toBe(`${shown}'s game · Digits`);
  expect((await bob.run('/stats')).embeds[1].description).toContain(`\`#1\` ${shown} · 1 win`);
});

test('the rules describe the game that is being played', async () => {
  const rulesOf = async (player, command, options) =>
    (await player.menu(await player.run(command, options), 'Rules')).text;
  expect(await rulesOf(bob, '/mastermind crack')).toMatch(/^You think of(?!.*(I pick|\/guess))/s);
  expect(await rulesOf(ann, '/mastermind start', { strict: true })).toMatch(
    /Strict: every guess must fit(?!.*Begin with)/s,
  );
  expect(await rulesOf(ann.in({ channel: 'side' }), CUSTOM, { length: 5 })).toMatch(
    /5 different digits(?!.*mastermind start)/s,
  );
  expect((await ann.run('/mastermind rules', { mode: 'colors' })).text).toContain('/mastermind start mode:colors');
});
