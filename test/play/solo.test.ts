import { expect, test } from 'vitest';
import { MODE_NAMES } from '../../src/game/rules.ts';
import { until } from '../support/until.ts';
import { ann, bob, DAY, lose, peek, SECOND, shows, solve, start, stored, table, useTable, win } from './scene.ts';

useTable();

test.each(MODE_NAMES)('a game of %s is welcomed, played, won and counted', async (mode) => {
  const { board, code, wrong } = await start(ann, { mode });
  expect(board.text).toMatch(/Welcome to Mastermind.*\/guess.*Ann's game/s);
  const missed = await ann.guess(wrong[0]);
  expect(missed.text.match(/\d in the right place, \d in the wrong place/g)).toHaveLength(1);
  expect(missed.footer).toMatch(mode === 'digits' || mode === 'bulls' ? /^Guess 1 ·/ : /^Guess 1 of 12/);
  table.clock.advance(65 * SECOND);
  const won = await ann.guess(code);
  expect(won.text).toMatch(/You win! Solved in 2 guesses.*The code was.*1 min 5 s.*1 win · 0 losses · best 2 guesses/s);
  expect((await ann.run('/stats', { mode })).text).toMatch(/^\W*1 win · 0 losses · best 2 guesses/);
});

test.each([7, 8, 10, 12, 15].map((limit, difficulty) => [difficulty, limit]))(
  'difficulty %i is lost after %i guesses, and shows the code no sooner',
  async (difficulty, limit) => {
    const { board, code, wrong } = await start(ann, { difficulty });
    expect(shows(board, code)).toBe(false);
    for (const guess of wrong.slice(0, limit - 1)) expect(shows(await ann.guess(guess), code)).toBe(false);
    const lost = await ann.guess(wrong[limit]);
    expect(lost.text).toContain(`The code was \`${code}\``);
    expect(lost.text).toContain('0 wins · 1 loss');
    expect(lost.footer).toContain(`Guess ${limit} of ${limit}`);
  },
);

test('a refused guess names the rule, is ephemeral and costs no turn', async () => {
  const { wrong } = await start(ann);
  await ann.guess(wrong[0]);
  const cases = { 123: /length.*4 digits, not 3/, 9788: /digit 8/, '0415': /begins with 0/, '234f': /not a digit/ };
  for (const [typed, rule] of [
    ...Object.entries(cases),
    [wrong[0], /already tried as guess 1/],
    ['1'.repeat(201), /200/],
  ]) {
    const refusal = await ann.guess(typed);
    expect([refusal.text, refusal.ephemeral]).toEqual([expect.stringMatching(rule), true]);
  }
  expect((await ann.run('/mastermind board')).footer).toMatch(/^Guess 1 /);
});

test('quitting is a loss only after a guess, and works in words too', async () => {
  await start(ann, { mode: 'words' });
  expect((await ann.guess('Quit')).text).toMatch(/The code was.*0 wins · 0 losses/s);
  expect((await lose(ann, { mode: 'words' })).text).toContain('0 wins · 1 loss');
});

test('starting again shows the running game and how to quit it', async () => {
  const game = await start(ann);
  await ann.guess(game.wrong[9]);
  expect((await ann.run('/mastermind start', { mode: 'colors' })).text).toMatch(/already.*\/mastermind quit.*Digits/s);
  expect((await solve(ann, game)).text).toContain('Solved in 2 guesses');
});

test('a sixth solo game is refused, with the places of the five', async () => {
  for (const channel of 'abcde') await start(ann.in({ channel }));
  const refusal = await ann.run('/mastermind start');
  expect(refusal.text).toMatch(/5 solo games.*(<#\d+>.*){5}/);
  await ann.press(await ann.press(refusal, 'Quit game 3'), 'End the game');
  expect((await ann.run('/mastermind start')).text).toContain('Welcome');
});

test('a private game is ephemeral throughout, and can be shared at the end', async () => {
  const { board, code, wrong } = await start(ann, { private: true });
  const replies = [
    board,
    await ann.guess(wrong[0]),
    await ann.run('/mastermind board'),
    await ann.run('/mastermind start'),
  ];
  const won = await ann.guess(code);
  expect([...replies, won].filter(({ ephemeral }) => !ephemeral)).toEqual([]);
  const shared = await ann.press(won, 'Share');
  expect([shared.ephemeral, shared.text]).toEqual([false, expect.stringContaining('Ann cracked it in 2 guesses')]);
  const again = await ann.press(won, 'Share');
  expect([again.ephemeral, again.text]).toEqual([true, expect.stringContaining('shared this game already')]);
});

test('practice shows the code behind a spoiler and counts for nothing', async () => {
  const game = await start(ann, { practice: true });
  expect(game.board.text).toContain(`||\`${game.code}\`||`);
  expect((await solve(ann, game)).text).toContain('Solved in 1 guess\n');
  expect((await ann.run('/stats')).text).toContain('0 wins · 0 losses');
});

test('a long game shows its latest rows and pages through the rest', async () => {
  const guesses = (await start(ann)).wrong.slice(100, 135);
  let board;
  for (const [index, guess] of guesses.entries()) {
    board = await ann.guess(guess);
    expect(board.text.includes('Guesses ')).toBe(index >= 28);
  }
  const listed = ({ embeds }) =>
    guesses.filter((guess) => embeds[0].description.replace(/\ufe0f\u20e3/g, '').includes(guess));
  expect(listed(board)).toEqual(guesses.slice(7));
  const earlier = await ann.press(await ann.press(board, 'More'), 'Earlier');
  expect([earlier.type, listed(earlier)]).toEqual(['update', guesses.slice(0, 7)]);
  expect(listed(await ann.press(board, 'Later'))).toEqual(guesses.slice(7));
});

test('an idle game lapses after 7 days as one loss, and is forgotten 30 days later', async () => {
  const { board, wrong } = await start(ann);
  await start(bob);
  table.clock.advance(6 * DAY);
  await ann.guess(wrong[0]);
  table.clock.advance(6 * DAY);
  expect((await ann.run('/mastermind board')).footer).toMatch(/^Guess 1/);
  table.clock.advance(DAY);
  expect((await ann.guess(wrong[1])).text).toMatch(/no game.*Time ran out/s);
  expect((await ann.run('/stats')).text).toContain('0 wins · 1 loss');
  expect((await bob.run('/stats')).text).toContain('0 wins · 0 losses');
  table.clock.advance(30 * DAY);
  await until(async () => (await table.backend.countAbove('deadlines', -Infinity)) === 0);
  expect(await stored(`game:${board.id}`)).toBeUndefined();
});

test('records are kept by place and mode, and a DM sums them', async () => {
  const dm = ann.in({ dm: true });
  await win(ann, 3);
  expect((await win(ann.in({ channel: 'side', thread: true }), 5)).text).toContain(
    '2 wins · 0 losses · best 3 guesses',
  );
  expect((await win(ann, 4, { mode: 'bulls' })).text).toContain('1 win · 0 losses · best 4 guesses');
  expect((await lose(ann.in({ guild: 'other' }))).text).toContain('0 wins · 1 loss');
  expect((await win(dm, 2)).text).toContain('1 win · 0 losses · best 2 guesses');
  expect((await ann.run('/stats')).text).toContain('3 wins · 0 losses · best 3 guesses');
  expect((await dm.run('/stats')).text).toContain('4 wins · 1 loss · best 2 guesses');
});

test('a repeated winning guess gets the same answer, and does not land in the next game', async () => {
  const won = await win(ann);
  const next = await start(ann);
  await table.restart();
  expect((await table.repeat(won)).text).toBe(won.text);
  expect((await stored(`game:${next.board.id}`)).turns).toEqual([]);
});

test('a repeated guess gets the board as it was, even after the game has ended', async () => {
  const game = await start(ann, { mode: 'colors' });
  const first = await ann.guess(game.wrong[9]);
  await solve(ann, game, 2);
  expect((await table.repeat(first)).raw).toEqual(first.raw);
});

test('a guess that was refused is not played when it is delivered again', async () => {
  const refused = await ann.guess('1234');
  const { board } = await start(ann);
  expect((await table.repeat(refused)).text).toContain('no game');
  expect((await stored(`game:${board.id}`)).turns).toEqual([]);
});

test('Play again keeps the settings and draws a new game', async () => {
  const won = await win(ann, 1, { mode: 'bulls', difficulty: 0, strict: true, private: true });
  const again = await ann.press(won, 'Play again');
  expect([again.ephemeral, again.text]).toEqual([true, expect.stringMatching(/Welcome.*Bulls · strict.*7 guesses/s)]);
  expect((await solve(ann, await peek(again.id))).text).toContain('2 wins');
});

test('Start a game and Play again keep the kind, the mode and custom rules', async () => {
  const shared = await start(ann, { scope: 'channel', mode: 'words' });
  await ann.guess(shared.code);
  expect((await bob.press(await bob.guess('1234'), 'Start a game')).embeds[0].title).toBe('Channel game · Words');
  const side = bob.in({ channel: 'side' });
  const custom = await start(ann.in({ channel: 'side' }), { length: 5 }, '/mastermind custom');
  expect((await side.press(await side.press(custom.board, 'Guess'), 'Start a game')).text).toContain(
    '5 different digits',
  );
  await side.fill(await side.run('/mastermind challenge'), '9087');
  const cracked = await ann.in({ channel: 'side' }).guess('9087', { game: 'channel' });
  expect((await side.press(cracked, 'Play again')).type).toBe('modal');
});

test('asking for a private game does not post the running public one again', async () => {
  await start(ann);
  const shown = await ann.run('/mastermind start', { private: true });
  expect([shown.ephemeral, shown.text]).toEqual([true, expect.stringContaining('it is public')]);
});

test('autocomplete spends none of the limit on commands', async () => {
  const { wrong } = await start(ann);
  for (let key = 0; key < 70; key++) await ann.complete('/guess', '12');
  expect((await ann.guess(wrong[0])).footer).toMatch(/^Guess 1/);
});

test('help offers the games, the privacy policy and a way to report a problem', async () => {
  const help = await ann.run('/mastermind help');
  expect([help.ephemeral, help.text]).toEqual([true, expect.stringContaining('report a problem')]);
  expect((await ann.press(help, 'Privacy policy')).text).toContain('/mastermind data');
  expect((await ann.press(help, 'Set a challenge')).type).toBe('modal');
  const titles = [];
  for (const label of ['I think of a code', 'Start a game', "Play today's daily", 'Channel game']) {
    titles.push((await ann.press(help, label)).embeds[0].title);
  }
  expect(titles.join()).toMatch(/Ann's code.*Ann's game.*Ann's daily.*Channel game/);
});
