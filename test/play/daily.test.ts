import { expect, test } from 'vitest';
import { MODES } from '../../src/game/rules.ts';
import { parOf } from '../../src/solver/par.ts';
import {
  ann,
  bob,
  boss,
  cat,
  DAY,
  leaders,
  quit,
  shows,
  solve,
  start,
  stored,
  table,
  useTable,
  win,
  winDaily,
} from './scene.ts';

useTable();

const DAILY = '/mastermind daily';
const TODAY = { board: 'today' };
const YESTERDAY = { day: 'yesterday' };
const STREAK = { board: 'streak' };

test('one UTC date has one number and one code, in every server and for simultaneous first players', async () => {
  table.clock.set('2027-03-14T00:00:01Z');
  const players = ['a', 'b', 'c', 'd'].map((guild) => table.player(guild, { guild }));
  const games = await Promise.all(players.map((player) => start(player, {}, DAILY)));
  table.clock.set('2027-03-14T23:59:58Z');
  games.push(await start(ann.in({ dm: true }), {}, DAILY));
  expect(new Set(games.map(({ board, code }) => `${board.text.match(/#\d+/)} ${code}`))).toEqual(
    new Set([`#73 ${games[0].code}`]),
  );
});

test('there is one attempt, all of it ephemeral and without hints', async () => {
  const { board, code, wrong } = await start(ann, {}, DAILY);
  const elsewhere = ann.in({ guild: 'other' });
  const replies = [board, await ann.guess(wrong[0]), await ann.run('/mastermind hint'), await elsewhere.run(DAILY)];
  expect(replies[2].text).toContain('no hints');
  expect(replies[3].footer).toMatch(/^Guess 1/);
  replies.push(await quit(elsewhere), await ann.run(DAILY), await elsewhere.run('/mastermind review'));
  expect(replies[5].text).toContain("You have played today's daily");
  expect(replies[6].text).toContain('could give it away');
  expect(replies.filter((reply) => !reply.ephemeral || shows(reply, code))).toEqual([]);
  table.clock.advance(2 * DAY);
  expect((await elsewhere.run('/mastermind review')).text).toContain(`The code was \`${code}\``);
});

test('a daily begun at 23:59 and finished at 00:01 does not block the next', async () => {
  table.clock.set('2027-03-10T23:59:00Z');
  const late = await start(ann, {}, DAILY);
  table.clock.set('2027-03-11T00:01:00Z');
  expect((await solve(ann, late)).text).toContain('Daily streak: 1 day');
  expect((await winDaily(ann)).text).toContain('Daily streak: 2 days');
});

test('a streak follows the player between places, and ends with a loss or a missed day', async () => {
  for (const player of [ann, bob]) await winDaily(player);
  table.clock.advance(DAY);
  await winDaily(ann.in({ dm: true }));
  expect(await leaders(ann, STREAK)).toEqual(['#1 Ann · 2 days', '#2 Bob · 1 day']);
  table.clock.advance(DAY);
  expect(await leaders(ann, STREAK)).toEqual(['#1 Ann · 2 days']);
  await start(ann, {}, DAILY);
  const question = await ann.guess('quit');
  expect(question.text).toContain('It ends your streak');
  await ann.press(question, 'End the game');
  expect(await leaders(ann, STREAK)).toEqual([]);
  expect((await ann.run('/stats')).text).toContain('Daily streak: 0 days · longest 2');
});

test.each(['digits', 'colors'])('a shared daily in %s has the feedback and no guess', async (mode) => {
  const game = await start(ann, { mode }, DAILY);
  const shared = await ann.press(await solve(ann, game, 3), 'Share');
  expect([shared.ephemeral, shared.text]).toEqual([false, expect.stringContaining('cracked it in 3 guesses')]);
  expect(shared.text).not.toMatch(/\d{4}|[ROYGBP]{4}|[🔴🟠🟡🟢🔵🟣]/u);
  expect((await bob.press(shared, "Play today's daily")).text).toContain("Bob's daily");
});

test('no code comes again within a year', async () => {
  const codes = [];
  for (let day = 0; day < 367; day++) {
    const { id } = await table.player(`Player ${day}`).run(DAILY, { mode: 'words' });
    codes.push((await stored(`game:${id}`)).code);
    table.clock.advance(DAY - 200);
  }
  expect(new Set(codes).size).toBe(367);
  expect(codes).not.toEqual(codes.toSorted());
});

test("today's board ranks by guesses, and the end of a daily tells the player where they stand", async () => {
  await solve(ann, await start(ann, {}, DAILY), 18);
  await solve(boss, await start(boss, {}, DAILY), 3);
  await cat.guess((await start(cat, {}, DAILY)).wrong[0]);
  expect((await quit(cat)).text).toMatch(/^(?!.*The solver).*#3 of 3.*average: 10\.50/s);
  const game = await start(bob, {}, DAILY);
  const { text } = await solve(bob, game, 3);
  expect(text).toMatch(/place here: #1 of 4\nServer average: 8\.00 guesses/);
  expect(text).toContain(`The solver takes ${parOf(MODES.digits.rules, game.code)} guess`);
  expect(text).toContain(`<t:${Date.parse('2027-03-11') / 1000}:R>`);
  expect((await leaders(ann, TODAY)).sort()).toEqual([
    '#1 Bob · 3 guesses',
    '#1 Boss · 3 guesses',
    '#3 Ann · 18 guesses',
    '#4 Cat · not solved',
  ]);
  expect(await leaders(ann, { ...TODAY, mode: 'colors' })).toEqual([]);
  table.clock.advance(DAY);
  expect(await leaders(ann, TODAY)).toEqual([]);
});

test('a daily counts wherever its player has a record or brings it up, but not where they are excluded', async () => {
  const [known, strange, strict] = ['known', 'strange', 'strict'].map((guild) => ann.in({ guild }));
  await ann.run('/mastermind settings', { global: true });
  for (const player of [known, strict]) await win(player);
  await boss.in({ guild: 'strict' }).run('/mastermind-admin exclude', { user: ann });
  expect((await winDaily(ann.in({ dm: true }))).text).not.toContain('place here');
  const row = ['#1 Ann · 1 guess'];
  expect([await leaders(known, TODAY), await leaders(strange, TODAY)]).toEqual([row, []]);
  for (const player of [strange, strict]) await player.run(DAILY);
  expect([await leaders(strange, TODAY), await leaders(strict, TODAY)]).toEqual([row, []]);
  expect(await leaders(bob, { ...TODAY, scope: 'global' })).toEqual(row);
});

test("yesterday's daily has its code, keeps the streak and joins no day's ranking", async () => {
  await winDaily(ann);
  table.clock.advance(DAY);
  const { code } = await start(bob, {}, DAILY);
  await quit(bob);
  table.clock.advance(DAY);
  const today = await winDaily(ann);
  expect(today.text).toMatch(/Daily streak: 1 day.*get your streak back/s);
  expect((await ann.press(today, "Play yesterday's daily")).text).toContain("Ann's daily #70");
  const late = await solve(ann, { code, wrong: [] });
  expect([late.text, late.buttons]).toEqual([
    expect.stringMatching(/^(?!.*place here).*Daily streak: 3 days/s),
    expect.not.arrayContaining(["Play yesterday's daily"]),
  ]);
  expect(await table.backend.countAbove(`board:${ann.guildId}:0:today:digits:20888`, -Infinity)).toBe(0);
  expect((await ann.run(DAILY, YESTERDAY)).text).toContain("You have played yesterday's daily");
  expect((await ann.run(DAILY)).text).toContain("You have played today's daily");
});

test('a code is withheld until the last late game has lapsed', async () => {
  const { code } = await start(bob, {}, DAILY);
  await quit(bob);
  table.clock.set('2027-03-11T23:58:00Z');
  const late = await start(ann, YESTERDAY, DAILY);
  expect([late.code, shows(await bob.run(DAILY, YESTERDAY), code)]).toEqual([code, false]);
  table.clock.set('2027-03-12T00:00:00Z');
  expect((await ann.guess(code)).text).not.toContain('You win');
});

test('a player who gives up before anyone has solved the daily is not told that they are first', async () => {
  await ann.guess((await start(ann, {}, DAILY)).wrong[0]);
  const ended = await quit(ann);
  expect(ended.text).toContain('Daily streak');
  expect(ended.text).not.toContain('Your place');
});
