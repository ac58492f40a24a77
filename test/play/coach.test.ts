import { beforeAll, expect, test, vi } from 'vitest';
import { allCodes } from '../../src/game/codes.ts';
import { parseCode } from '../../src/game/notation.ts';
import { MODE_NAMES, MODES } from '../../src/game/rules.ts';
import { fits, score } from '../../src/game/score.ts';
import { translatorOf } from '../../src/view/catalogues.ts';
import { reviewPicture } from '../../src/view/pictures/review.ts';
import { chartLabels } from '../../src/view/text/review.ts';
import { useOneSolver } from './one-solver.ts';
import {
  ann,
  bob,
  cat,
  DAY,
  duel,
  leaders,
  quit,
  shows,
  solve,
  start,
  stored,
  table,
  turnsOf,
  useTable,
  win,
} from './scene.ts';

vi.mock('../../src/view/pictures/review.ts', { spy: true });
vi.mock('../../src/solver/solver.ts', { spy: true });

const oneSolver = useOneSolver();
useTable();

// The first drawing loads the library, which a busy machine may not do in time for a reply.
beforeAll(() => reviewPicture([{ before: 2, after: 1, skill: 0 }], chartLabels(translatorOf())));

const HINT = '/mastermind hint';
const CRACK = '/mastermind crack';
const HISTORY = '/mastermind history';
const PLAY = /^Play (?!again)/;

async function pressHint(player, board) {
  return player.press(await player.press(board, 'More'), 'Hint');
}

function rowLabels({ message }, index) {
  return message.components
    .at(index)
    .components.map(({ label }) => label)
    .join(' ');
}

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
    reply = await ann.press(hint, `Play ${hint.text.match(/Try `(\w+)`/)[1]}`);
    expect(reply.footer).toMatch(/^Guess \d/);
  } while (!reply.text.includes('You win'));
  expect(reply.text).toContain('1 win · 0 losses · no best yet');
  expect(await leaders(ann)).toEqual([]);
});

test('a hint counts the codes that are left', async () => {
  const { board, code, wrong } = await start(ann, { mode: 'colors' });
  await ann.guess(wrong[50]);
  const left = 1 + wrong.filter((other) => fits(other, { guess: wrong[50], ...score(code, wrong[50]) })).length;
  expect((await ann.press(await pressHint(ann, board), 'Take the hint')).text).toMatch(
    new RegExp(`Hint: ${left} codes? still`),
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
  expect(text).toMatch(/4,536 →.*The lesson.*exact.*estimate/s);
});

test('a review gives a verdict, a reason and a lesson, with a picture', async () => {
  const { code } = await start(ann, { mode: 'colors' });
  await ann.guess(code === '1111' ? '2222' : '1111');
  const { text, files, body } = await ann.press(await ann.guess(code), 'Review');
  expect(text).toMatch(/(Weak|Fair) · 1,296 → .*\nThis guess tests nothing but \w+\.\n.*would have.*The lesson\n\w/s);
  expect(text).not.toMatch(/[█░⚠]/);
  expect(files[0].data.subarray(1, 4).toString()).toBe('PNG');
  expect(body.attachments[0].description).toContain('from 1,296 to 1,');
});

test('when the picture fails, the words of a review still come', async () => {
  const won = await win(ann, 3);
  const whole = await ann.press(won, 'Review');
  vi.mocked(reviewPicture).mockRejectedValueOnce(new Error('No memory'));
  const bare = await ann.press(won, 'Review');
  expect([bare.text, bare.files, bare.embeds[0].image]).toEqual([whole.text, [], undefined]);
  expect(table.logs.join()).toContain('Could not draw a picture');
});

test.each(['colors', 'text'])('a long review pages through every guess, with its picture (%s)', async (display) => {
  await ann.run('/mastermind settings', { display });
  const won = await win(ann, 40);
  let page = await ann.press(won, 'Review');
  let to = 40;
  while (to > 0) {
    expect([page.message.attachments.length, page.text.includes('The lesson')]).toEqual([1, true]);
    to = page.text.match(new RegExp(`Guesses (\\d+) to ${to} of 40`))[1] - 1;
    if (to > 0) page = await ann.press(page, 'Earlier');
  }
  vi.mocked(reviewPicture).mockRejectedValueOnce(new Error('No memory'));
  expect((await ann.press(page, 'Later')).message.attachments).toEqual([]);
});

test('the history lists games of all channels in private, and opens their reviews anywhere', async () => {
  expect((await ann.run(HISTORY)).text).toContain('no finished games');
  const solo = await start(ann, { private: true });
  await solve(ann, solo, 2);
  const shared = await start(bob, { scope: 'channel' });
  await ann.run('/mastermind board');
  await ann.guess(shared.wrong[0]);
  await bob.guess(shared.code);
  const running = await start(ann);
  const away = ann.in({ channel: 'side' });
  const list = await away.run(HISTORY);
  expect([list.ephemeral, list.text]).toEqual([
    true,
    expect.stringMatching(/Bob cracked it in 2.*Ann cracked it in 2/s),
  ]);
  expect(list.selects[0].options.map(({ value }) => value)).toEqual([shared.board.id, solo.board.id]);
  for (const { board, code } of [shared, solo]) {
    const review = await away.select(list, 0, board.id);
    expect([review.ephemeral, review.text.includes('The lesson'), shows(review, code)]).toEqual([true, true, true]);
  }
  expect((await away.select(list, 0, running.board.id)).text).toContain('no finished game');
  expect((await cat.select(list, 0, solo.board.id)).text).toContain("That is Ann's game");
  await table.settle(31 * DAY);
  expect((await away.select(list, 0, solo.board.id)).text).toContain('no longer here');
});

test.each(['daily', 'duel'])('the history keeps the code of a %s that others can still play', async (kind) => {
  const { code, wrong } = kind === 'duel' ? await duel(ann, bob) : await start(ann, {}, '/mastermind daily');
  await ann.guess(wrong[0]);
  await quit(ann);
  const list = await ann.run(HISTORY);
  const review = await ann.select(list, 0, list.selects[0].options[0].value);
  expect([shows(list, code), shows(review, code), review.files]).toEqual([false, false, []]);
  expect(review.text).toContain('could give it away');
});

test('a full history under a long name fits a message', async () => {
  const player = table.player('_*'.repeat(16));
  await player.run('/mastermind settings', { display: 'text' });
  for (let game = 0; game < 26; game++) await win(player, 1, { strict: true, practice: true });
  const list = await player.run(HISTORY);
  expect([list.selects[0].options.length, list.text.includes('older games')]).toEqual([25, true]);
});

test.each([{}, { private: true }, { scope: 'channel' }])('a hint comes on the one board of %j', async (options) => {
  const game = await start(ann, options);
  const before = await ann.guess(game.wrong[0]);
  const hint = await ann.run(HINT);
  await table.settle();
  expect([hint.ephemeral, table.messages.has(before.message.id)]).toEqual([options.private ?? false, false]);
  expect([hint.embeds[0].description, hint.buttons.slice(1)]).toEqual([before.embeds[0].description, before.buttons]);
  const played = await (options.scope ? bob : ann).press(hint, PLAY);
  expect(played.ephemeral).toBe(hint.ephemeral);
  expect(await turnsOf(game)).toEqual([game.wrong[0], hint.text.match(/Try `(\w+)`/)[1]]);
});

test.each(['digits', 'super'])('in %s, Play is not under the finger that asked for the hint', async (mode) => {
  const question = await pressHint(ann, (await start(ann, { mode })).board);
  const confirmed = await ann.press(question, 'Take the hint');
  expect([rowLabels(question, -2), rowLabels(confirmed, -2)]).toEqual([
    'Take the hint',
    expect.not.stringMatching(PLAY),
  ]);
  const menu = await ann.press(confirmed, 'More');
  const free = await ann.press(menu, 'Hint');
  expect([rowLabels(menu, -1), rowLabels(free, -1)]).toEqual([
    expect.stringContaining('Hint'),
    expect.not.stringMatching(PLAY),
  ]);
  expect([rowLabels(confirmed, -1), rowLabels(free, 0)]).toEqual([
    expect.stringMatching(PLAY),
    expect.stringMatching(PLAY),
  ]);
});

test('a double tap plays a hint once, and a stale hint plays nothing', async () => {
  const game = await start(ann);
  const hint = await ann.run(HINT);
  const taps = await Promise.all([1, 2].map(() => ann.press(hint, PLAY, { stale: true })));
  expect([taps[1].text, (await turnsOf(game)).length]).toEqual([expect.stringContaining('cost no turn'), 1]);

  const shared = await start(bob.in({ channel: 'side' }), { scope: 'channel' });
  await table
    .player('Boss', { channel: 'side', permissions: ['ManageGuild'] })
    .run('/mastermind-admin defaults', { tidy: false });
  const old = await bob.in({ channel: 'side' }).run(HINT);
  await cat.in({ channel: 'side' }).guess(shared.wrong.at(-1));
  const stale = await bob.in({ channel: 'side' }).press(old, PLAY);
  expect([stale.text, await turnsOf(shared)]).toEqual([
    expect.stringContaining('nothing was played'),
    [shared.wrong.at(-1)],
  ]);
});

test('settings change by touch', async () => {
  const settings = await ann.run('/mastermind settings');
  for (const label of settings.buttons) await ann.press(settings, label);
  expect((await stored(`player:${ann.id}`)).settings).toEqual({ display: 'text', sound: true, global: true });
  expect((await ann.press(settings, 'Turn sound on', { stale: true })).text).toContain('Sound: on');
  for (const label of settings.current.buttons) await ann.press(settings, label);
  expect(settings.current.text).toBe(settings.text);
  for (const id of ['setting:sound:loud', 'setting:rating:true']) {
    expect((await ann.pressId(settings, id)).text).toContain("don't know that");
  }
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

/** Scores the bot's guesses for this code until it stops asking. The first answers may be given instead. */
async function scoreAll(board, mode, code, slips = []) {
  for (const slip of slips) await answer(board, slip);
  while (board.current.selects.length > 0) await answer(board, score(code, guessOn(board, mode)));
}

async function fix(board, number, feedback) {
  await ann.press(board, `Fix ${number}`);
  return answer(board, feedback);
}

test('the bot points to the answers that could be the slip, and carries on after a correction', async () => {
  const board = await ann.run(CRACK, { mode: 'colors' });
  const truth = score('6152', guessOn(board, 'colors'));
  await scoreAll(board, 'colors', '6152', [{ exact: 3, near: 0 }]);
  const { turns } = await stored(`game:${board.id}`);
  const codes = allCodes(MODES.colors.rules);
  const suspects = [...turns.keys()].filter((index) =>
    codes.some((code) => turns.every((turn, other) => other === index || fits(code, turn))),
  );
  const stuck = board.current;
  expect(stuck.buttons.filter((label) => label.startsWith('Fix'))).toEqual(suspects.map((index) => `Fix ${index + 1}`));
  expect(stuck.text).toContain('it is the answer to guess 1');
  expect((await ann.press(board, 'Fix 1')).text).toContain('You said 3 in the right place');
  expect((await ann.press(board, 'Cancel')).text).toBe(stuck.text);
  await fix(board, 1, truth);
  expect((await stored(`game:${board.id}`)).turns).toEqual(turns.with(0, { ...turns[0], ...truth }));
  expect((await ann.press(stuck, 'Fix 1', { stale: true })).text).toContain('out of date');
  await scoreAll(board, 'colors', '6152');
  expect(board.current.text).toContain('I cracked it');
});

test('a correction can be the winning score', async () => {
  const board = await ann.run(CRACK);
  await scoreAll(board, 'digits', guessOn(board, 'digits'), [{ exact: 0, near: 0 }]);
  expect((await fix(board, 1, { exact: 4, near: 0 })).text).toContain('I cracked it in 1 guess');
});

test('a correction counts as a hint in a ranked game, once agreed', async () => {
  const board = await ann.run(CRACK);
  const truth = score('9087', guessOn(board, 'digits'));
  await scoreAll(board, 'digits', '9087', [{ exact: 0, near: 4 }]);
  const ranked = `game:${(await start(ann.in({ channel: 'side' }))).board.id}`;
  const question = await fix(board, 1, truth);
  expect((await stored(ranked)).hinted).toBeUndefined();
  expect((await ann.press(question, 'Count it as a hint')).text).toContain('My guess:');
  expect((await stored(ranked)).hinted).toBe(true);
});

test('when a rare word fits the answers, the bot accuses none of them', async () => {
  const board = await ann.run(CRACK, { mode: 'words' });
  await scoreAll(board, 'words', 'qoph');
  expect(board.current.text).toContain('no common word');
  expect(board.current.text).not.toMatch(/cannot all be true|is wrong/);
});

test('when one correction is not enough, the bot says so and offers every answer', async () => {
  const board = await ann.run(CRACK);
  while (board.current.selects.length > 0) await answer(board, { exact: 0, near: 4 });
  await fix(board, 1, { exact: 0, near: 0 });
  await ann.press(board, 'Undo');
  const { text, buttons } = await answer(board, { exact: 0, near: 0 });
  expect(text).toContain('More than one');
  expect(buttons.slice(0, 4)).toEqual(['Fix 1', 'Fix 2', 'Fix 3', 'Fix 4']);
});

test("a crack's mode is chosen on its board until the first answer, and asks before it costs", async () => {
  const ranked = `game:${(await start(ann.in({ channel: 'side' }), { mode: 'colors' })).board.id}`;
  const board = await ann.run(CRACK);
  expect((await ann.select(board, 'Mode', 'words')).text).toMatch(/My guess:.*Words/s);
  expect((await ann.select(board, 0, '1:1', { stale: true })).text).toContain('out of date');
  const question = await ann.select(board, 'Mode', 'super');
  expect([(await stored(`game:${board.id}`)).mode, (await stored(ranked)).hinted]).toEqual(['words', undefined]);
  const changed = await ann.press(question, 'Count it as a hint');
  expect([(await stored(`game:${board.id}`)).mode, (await stored(ranked)).hinted]).toEqual(['super', true]);
  expect((await answer(changed, { exact: 1, near: 1 })).selects).toHaveLength(1);
});

test('the Hint button asks first, but only while a hint costs something', async () => {
  const { board } = await start(ann);
  const question = await ann.menu(board, 'Hint');
  expect([question.text, (await stored(`game:${board.id}`)).hinted]).toEqual([
    expect.stringMatching(/no leaderboard.*16/),
    undefined,
  ]);
  const hinted = await ann.press(question, 'Take the hint');
  expect(hinted.text).toContain('Try `');
  expect((await pressHint(ann, hinted)).text).toContain('Try `');
  expect((await pressHint(bob, (await start(bob, { practice: true })).board)).text).toContain('Try `');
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
  // The start of a new worker makes the hint the slower by far.
  await oneSolver.without(() => table.restart());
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
