import { expect, test } from 'vitest';
import {
  ann,
  bob,
  boss,
  cat,
  duel,
  HOUR,
  leaders,
  peek,
  quit,
  shows,
  solve,
  start,
  stored,
  table,
  useTable,
  wholeStore,
  win,
  winDaily,
} from './scene.ts';

useTable();

const DATA = '/mastermind data';

async function erase(player) {
  return player.press(await player.run(DATA, { action: 'delete' }), 'Delete my data');
}

test('an export has the records and games, but no live code and nobody else', async () => {
  const finished = await start(ann);
  await solve(ann, finished, 2);
  const shared = await start(bob, { scope: 'channel' });
  await ann.guess(shared.wrong[0], { game: 'channel' });
  await duel(ann, cat);
  await start(ann, { practice: true });
  await start(ann, {}, '/mastermind daily');
  await quit(ann);
  const reply = await ann.run(DATA, { action: 'export' });
  const text = reply.files[0].data.toString();
  const { records, games, duels } = JSON.parse(text);
  expect([reply.ephemeral, records[ann.guildId].all.digits.wins, games.length, duels.length]).toEqual([true, 1, 5, 1]);
  expect(games.flatMap(({ code }) => code ?? [])).toEqual([finished.code]);
  expect(text).not.toMatch(new RegExp(`Bob|Cat|${bob.id}|${cat.id}`));
});

test('deleting asks with a danger button, then leaves no trace of the player', async () => {
  await ann.run('/mastermind settings', { global: true });
  for (const player of [ann, bob, ann.in({ guild: 'other' }), ann.in({ dm: true })]) await win(player);
  await winDaily(ann);
  await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
  const shared = await start(ann, { scope: 'channel' });
  await ann.guess(shared.wrong[0]);
  await cat.guess(shared.wrong[2]);
  const running = await duel(ann, bob);
  await ann.guess(running.wrong[0], { game: 'mine' });
  await cat.run('/mastermind duel', { opponent: ann });
  const question = await ann.run(DATA, { action: 'delete' });
  expect(question.message.components[0].components[0].style).toBe(4);
  await bob.press(question, 'Delete my data');
  expect(await wholeStore()).toContain(ann.id);

  expect(shows(await ann.press(question, 'Delete my data'), running.code)).toBe(false);
  expect((await solve(bob, running)).text).toContain('The duel is yours');
  expect((await cat.guess(shared.wrong[1])).text).toMatch(/–\n.*Cat/s);
  expect(await wholeStore()).not.toMatch(new RegExp(`"Ann\\\\?"|${ann.id}`));
  expect((await ann.in({ dm: true }).run('/stats')).text).toContain('0 wins · 0 losses');
});

test('deleting in the middle of a duel leaves no trace with the rival, who is still playing', async () => {
  await duel(ann, bob);
  await erase(ann);
  expect(await wholeStore()).not.toContain(ann.id);
});

test("deleting grants no second try at today's daily, and lifts no exclusion", async () => {
  await start(ann, {}, '/mastermind daily');
  await boss.run('/mastermind-admin exclude', { user: ann });
  await erase(ann);
  expect((await ann.run('/mastermind daily')).text).toContain("used today's attempt");
  expect((await win(ann)).text).toContain('1 win');
  expect(await leaders(bob)).toEqual([]);
});

test("deleting grants no second try at yesterday's daily, whichever day came first", async () => {
  for (const [player, days] of [
    [ann, ['yesterday', 'today']],
    [bob, ['today', 'yesterday']],
  ]) {
    for (const day of days) await winDaily(player, { day });
    await erase(player);
    for (const day of days) expect((await player.run('/mastermind daily', { day })).text).toContain(`used ${day}'s`);
  }
  table.clock.set('2027-03-11T23:59:00Z');
  await table.settle();
  expect((await ann.run('/mastermind daily', { day: 'yesterday' })).text).toContain("used yesterday's");
});

test.each([false, true])(
  "deleting clears last month's and yesterday's boards (damaged record: %s)",
  async (damaged) => {
    table.clock.set('2027-03-31T12:00:00Z');
    await winDaily(ann);
    table.clock.set('2027-04-01T12:00:00Z');
    await winDaily(ann);
    await table.settle();
    if (damaged) {
      await damage(`record:${ann.guildId}:${ann.id}`);
      await ann.run('/stats');
    }
    await erase(ann);
    expect(await wholeStore()).not.toContain('"set":"board:');
  },
);

test('deleting ends a challenge that the player set, so they cannot win it', async () => {
  await ann.fill(await ann.run('/mastermind challenge'), '9087');
  await bob.guess('1234');
  await erase(ann);
  expect((await ann.guess('9087')).text).toContain('no game');
});

test('the winner of a race keeps the win when their only rival deletes their data', async () => {
  const card = await ann.run('/mastermind race', { rounds: 1 });
  for (const player of [ann, bob]) await player.press(card, 'Play');
  await solve(ann, await peek(`${card.id}r1-0`));
  await erase(bob);
  await table.settle(HOUR);
  expect(await leaders(cat)).toEqual(['#1 Ann · 1 win']);
});

async function damage(key) {
  await table.backend.commit({ checks: [], moves: [], writes: [{ key, value: 'not this shape' }], rankings: [] });
}

test('deleting takes a player off the boards even when their record was damaged', async () => {
  await win(ann);
  await damage(`record:${ann.guildId}:${ann.id}`);
  expect((await ann.run('/stats')).text).toContain('damaged');
  await erase(ann);
  expect(await leaders(bob)).toEqual([]);
});

test('deleting leaves no trace with a rival whose game in their duel was damaged', async () => {
  const { board } = await duel(ann, bob);
  await damage(`game:${board.id}-1`);
  expect((await bob.guess('1234')).text).toContain('damaged');
  await table.settle(25 * HOUR);
  await erase(ann);
  expect(JSON.stringify(await stored(`player:${bob.id}`))).not.toContain(ann.id);
});

test("a player's games and opt-in survive damage to their own document", async () => {
  await ann.run('/mastermind settings', { global: true });
  const { code } = await start(ann);
  await damage(`player:${ann.id}`);
  expect((await ann.guess(code)).text).toContain('damaged');
  expect((await ann.press(await ann.guess(code), /Ann's game/)).text).toContain('You win');
  expect(await leaders(bob, { scope: 'global' })).toEqual(['#1 Ann · 1 win']);
});
