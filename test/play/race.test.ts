import { expect, test } from 'vitest';
import {
  ann,
  bob,
  boss,
  cat,
  leaders,
  peek,
  quit,
  SECOND,
  shows,
  solve,
  start,
  table,
  useTable,
  wholeStore,
} from './scene.ts';

useTable();

const RACE = '/mastermind race';
const MINUTE = 60 * SECOND;
const standing = () => table.channels.shownIn(ann.channelId);
const latest = () =>
  [standing().at(-1).content, standing().at(-1).embeds[0]?.description].join('\n').replaceAll('**', '');

/** Everyone presses Play. Gives their boards and the round's code. */
async function enter(card, ...players) {
  const boards = [];
  for (const player of players) boards.push(await player.press(card, 'Play'));
  const id = boards[0].message.components.at(-1).components.at(-1).custom_id.split(':')[1];
  return { boards, ...(await peek(id)) };
}

test.each([
  ['with permission to post', {}],
  ['with no permission', { botPermissions: 0n }],
  ['in a user install', { userInstall: true }],
])('a race of two rounds is played to its podium %s', async (_, seat) => {
  const [host, second, third] = [ann, bob, cat].map((player) => player.in(seat));
  const card = await host.run(RACE, { rounds: 2 });
  const one = await enter(card, host, second, third);
  expect(one.boards.map(({ ephemeral }) => ephemeral)).toEqual([true, true, true]);
  const solved = await solve(second, one, 2);
  expect([solved.ephemeral, solved.text, solved.buttons]).toEqual([
    true,
    expect.stringMatching(/^Solved in 2 guesses/),
    expect.not.arrayContaining(['Share']),
  ]);
  await solve(host, one, 3);
  await third.guess(one.wrong[0]);
  await table.settle();
  expect(card.current.text).toMatch(/Bob · 2 guesses.*Ann · 3 guesses.*Cat · 1 guess so far/s);
  expect(JSON.stringify(card.current.message)).not.toMatch(new RegExp(`\\b(${one.code}|${one.wrong[0]})\\b`));

  await table.restart();
  await table.settle(5 * MINUTE);
  expect(card.current.text).toMatch(
    new RegExp(`The code was .*${one.code}.*Bob .*\\+3.*Ann .*\\+2.*Cat · not solved`, 's'),
  );
  expect((await third.guess(one.code)).text).toContain('Round 1 is over');
  expect((await third.press(card, 'Review')).text).toContain(one.code);
  expect((await boss.press(card, 'Review')).text).toContain('did not play');

  const next = await host.press(card, 'Next round');
  const two = await enter(next, host, third);
  await solve(third, two, 2);
  table.clock.advance(MINUTE);
  expect((await solve(host, two, 1)).text).toContain('You win');
  await table.settle();
  expect(latest()).toMatch(/Ann wins the race.*Ann · 4 points.*Bob · 3 points.*Cat · 1 point/s);
  expect(standing()).toHaveLength(4);
  expect(await leaders(boss)).toEqual(['#1 Ann · 1 win']);
  expect((await third.run('/stats')).text).toContain('0 wins · 0 losses');
});

test("equal guesses are ranked by the time from each player's own Play", async () => {
  const card = await ann.run(RACE, { rounds: 1 });
  const round = await enter(card, ann);
  table.clock.advance(20 * SECOND);
  await solve(ann, round, 2);
  await enter(card, bob);
  await solve(bob, round, 2);
  await table.settle();
  expect(card.current.buttons).toContain('Play');
  await table.settle(MINUTE);
  expect(latest()).toContain('Bob wins the race');
});

test('the host or a moderator ends a round and starts the next, and anyone starts it after two minutes', async () => {
  const card = await ann.run(RACE);
  const round = await enter(card, bob, cat);
  expect((await bob.press(card, 'End the round')).text).toContain('Only the host');
  const given = await quit(cat);
  expect([shows(given, round.code), (await cat.press(given, 'Next round')).text]).toEqual([
    false,
    expect.stringContaining('still running'),
  ]);
  await boss.press(await boss.press(card, 'End the round'), 'End the round');
  expect((await bob.guess(round.code)).text).not.toContain('Solved');
  await table.settle();
  expect((await bob.press(card, 'Next round')).text).toContain('only the host');
  table.clock.advance(2 * MINUTE);
  expect((await bob.press(card, 'Next round')).text).toContain('Round 2 of 3');
  expect((await cat.press(given, 'Next round')).text).toContain('Welcome');
});

test('an abandoned race ends by itself with its standings, and frees the channel', async () => {
  const card = await ann.in({ botPermissions: 0n }).run(RACE, { minutes: 10 });
  await solve(ann, await enter(card, ann));
  const again = await bob.in({ botPermissions: 0n }).run(RACE);
  expect([again.ephemeral, again.text]).toEqual([true, expect.stringContaining('already has a race')]);
  await table.settle(MINUTE);
  await table.settle(13 * MINUTE);
  expect(latest()).toMatch(/race has ended.*Ann · 1 point/s);
  expect(await leaders(ann)).toEqual([]);
  expect((await bob.run(RACE)).ephemeral).toBe(false);
});

test('a race has no hints, takes no guess from another game, and starts only where others can see it', async () => {
  const solo = await start(ann);
  const card = await bob.run(RACE);
  expect((await ann.guess(solo.wrong[0])).ephemeral).toBe(false);
  const round = await enter(card, ann);
  for (const command of ['hint', 'crack']) expect((await ann.run(`/mastermind ${command}`)).text).toContain('no hints');
  await ann.guess(round.code);
  expect((await ann.guess(round.code)).ephemeral).toBe(true);
  expect((await ann.in({ dm: true }).run(RACE)).text).toContain('needs other players');
  expect((await cat.in({ channel: 'side' }).pressId(card, `raceplay:${card.id}`)).text).not.toContain('Welcome');
});

test('a race takes 200 players, whose card is edited at most every two seconds', async () => {
  const edits = [];
  table.intercept = (name, call) => {
    if (name === 'edit') edits.push(table.clock.now);
    return call();
  };
  const card = await ann.run(RACE, { rounds: 1, mode: 'colors' });
  table.clock.step = 20;
  const crowd = Array.from({ length: 200 }, (_, index) => table.player(`${'_*'.repeat(14)}${index}`));
  const round = await enter(card, ...crowd);
  expect((await bob.press(card, 'Play')).text).toContain('200 players');
  for (const player of crowd) await player.guess(round.code);
  await table.settle(MINUTE);
  expect(edits.filter((at, index) => at - edits[index - 1] < 1900)).toEqual([]);
  expect(card.current.text).toContain('175 more players');
  await crowd[199].run('/mastermind settings', { display: 'text' });
  expect((await crowd[199].press(card, 'Standings')).text).toContain('`200.`');
});

test('deleting leaves no trace in a race and grants no second try, and an export has no live code', async () => {
  const card = await ann.run(RACE);
  const round = await enter(card, ann, bob);
  await solve(ann, round, 1);
  const exported = (await bob.run('/mastermind data', { action: 'export' })).files[0].data.toString();
  expect(exported).not.toMatch(new RegExp(`"${round.code}"|Ann`));
  await ann.press(await ann.run('/mastermind data', { action: 'delete' }), 'Delete my data');
  expect((await ann.press(card, 'Play')).text).toContain('played this round already');
  await table.settle(5 * MINUTE);
  expect(await wholeStore()).not.toMatch(new RegExp(`"Ann"|${ann.id}|"left"`));
});

test('a guess before Play is answered with the way into the round, and costs no turn', async () => {
  const card = await ann.run(RACE);
  const early = await bob.guess('1234');
  expect([early.ephemeral, early.buttons[0]]).toEqual([true, 'Play']);
  expect((await bob.press(early, 'Play')).text).toContain('Welcome');
  await ann.press(await ann.press(card, 'End the round'), 'End the round');
  await table.settle();
  await ann.press(card, 'Next round');
  expect((await bob.guess('1234')).text).toContain('Round 2 of 3 is on');
  expect((await bob.run('/mastermind board')).text).toContain('Round 2 of 3 is on');
  expect((await bob.in({ channel: 'side' }).guess('1234')).text).toContain('no game');
});

test("a racer's board keeps the time left in view, and promises neither that a round counts nor one after the last", async () => {
  const round = await enter(await ann.run(RACE, { rounds: 1 }), ann, bob);
  expect((await ann.guess(round.wrong[0])).embeds[0].description).toMatch(/It ends <t:\d+:R>/);
  const solved = await ann.guess(round.code);
  expect(solved.text).not.toContain('counts once');
  expect(solved.buttons).toEqual(['Start a game', 'Review', 'Standings']);
  expect((await ann.press(solved, 'Start a game')).text).toContain("Ann's game");
});

test('after a round that was ended early, nobody is told that time ran out, and Start a game starts one', async () => {
  const card = await ann.run(RACE, { rounds: 1 });
  const round = await enter(card, bob);
  await bob.guess(round.wrong[0]);
  await ann.press(await ann.press(card, 'End the round'), 'End the round');
  const late = await bob.guess(round.code);
  expect(late.text).toContain('Ended after 1 guess');
  expect((await bob.press(late, 'Start a game')).text).toContain("Bob's game");
});

test('the podium shows what parted players who are level on points', async () => {
  const card = await ann.run(RACE, { rounds: 2 });
  const one = await enter(card, ann, bob);
  await solve(ann, one, 1);
  await solve(bob, one, 2);
  await table.settle();
  await table.settle(MINUTE);
  const two = await enter(await ann.press(card, 'Next round'), ann, bob);
  await solve(ann, two, 4);
  await solve(bob, two, 1);
  await table.settle(MINUTE);
  expect(latest()).toMatch(/Bob · 3 points\n-# 3 guesses.*Ann · 3 points\n-# 5 guesses/s);
});
