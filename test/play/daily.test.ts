import { expect, test } from 'vitest';
import { ann, bob, DAY, leaders, quit, shows, solve, start, stored, table, useTable, winDaily } from './scene.ts';

useTable();

const DAILY = '/mastermind daily';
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
