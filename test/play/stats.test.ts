import { expect, test } from 'vitest';
import { until } from '../support/until.ts';
import {
  ann,
  bob,
  boss,
  cat,
  DAY,
  leaders,
  lose,
  rowsOf,
  solve,
  start,
  table,
  useTable,
  win,
  winDaily,
} from './scene.ts';

useTable();

test('a new player sees zeros first', async () => {
  expect((await ann.run('/stats')).text).toMatch(/^\W*0 wins · 0 losses/);
});

test('the card has each mode, and a picture whose figures are in words too', async () => {
  for (const guesses of [2, 4, 4]) await win(ann, guesses);
  await lose(ann, { mode: 'colors' });
  const card = await bob.run('/stats', { user: ann });
  const { text } = card;
  expect(text).toMatch(/3 wins · 1 loss · best 2.*Digits: 3 wins.*Colors: 0 wins · 1 loss/s);
  expect(text).toContain('Guesses per win: 2 (1 win), 4 (2 wins)');
  const { files, body } = await until(async () => {
    const again = await bob.select(card, 'All modes', 'digits');
    return again.files.length > 0 && again;
  });
  expect([files[0].data.toString('latin1', 1, 4), body.attachments[0].description]).toEqual([
    'PNG',
    expect.stringContaining('oldest first: 2, 4, 4'),
  ]);
  await bob.run('/mastermind settings', { display: 'text' });
  const plain = await bob.run('/stats', { user: ann });
  expect([plain.files, plain.text]).toEqual([[], expect.stringContaining('Guesses per win')]);
});

test('the trend compares fair games of one mode, and shows those from elsewhere to their player alone', async () => {
  for (const guesses of [3, 3, 3, 1, 1]) await win(ann, guesses);
  await win(ann, 1, { mode: 'colors' });
  await win(ann, 1, { practice: true });
  await win(ann, 1, { scope: 'channel' });
  await lose(ann.in({ guild: 'other' }));
  expect((await ann.run('/stats')).text).toContain('Trend in Digits: it shows after 1 more game');
  await table.restart();
  await win(ann, 1);
  expect((await bob.run('/stats', { user: ann })).text).toMatch(/Improving.*last 3 games took 1\.0.*took 3\.0/);
  expect((await ann.in({ dm: true }).run('/stats')).text).toMatch(/Slipping.*took 6\.0.*took 2\.3/);
  expect((await ann.in({ dm: true, userInstall: true }).run('/stats')).text).not.toContain('Trend');
  await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
  expect((await ann.run('/stats')).text).not.toContain('Trend');
});

test('ties share a rank across pages, which turn in place for the asker and privately for others', async () => {
  for (let index = 0; index < 12; index++) await win(table.player(`P${index}`));
  for (const player of [ann, ann, ann, bob, bob, cat, cat]) await win(player);
  const stats = await cat.run('/stats');
  expect(rowsOf(stats).map((row) => row.split(' ')[0])).toEqual(['#1', '#2', '#2', ...Array(7).fill('#4')]);
  expect(stats.text).toContain("Cat's rank: #2 of 15");
  const theirs = await ann.press(stats, 'Next');
  expect([theirs.type, theirs.ephemeral, theirs.text]).toEqual([
    'message',
    true,
    expect.stringContaining("Ann's rank: #1"),
  ]);
  const next = await cat.press(stats, 'Next');
  expect([next.type, rowsOf(next).map((row) => row.split(' ')[0])]).toEqual(['update', Array(5).fill('#4')]);
  expect(rowsOf(await cat.select(stats, 'All modes', 'colors'))).toEqual([]);
  expect((await cat.select(stats, 'Leaderboard', 'Daily streak')).embeds[1].title).toBe(
    'Daily streak · Colors · This server',
  );
});

test('an average needs 10 solo games, and a long game, a loss, a lapse or a hinted win counts 16', async () => {
  await win(bob);
  for (let game = 0; game < 5; game++) await win(ann, 2);
  await win(ann, 18);
  await lose(ann);
  await ann.guess((await start(ann)).wrong[0]);
  table.clock.advance(7 * DAY);
  const hinted = await start(ann);
  await ann.run('/mastermind hint');
  await solve(ann, hinted);
  await win(ann, 1, { scope: 'channel' });
  await winDaily(ann);
  expect(await leaders(ann, { board: 'average' })).toEqual([]);
  await win(ann, 3);
  expect(await leaders(ann, { board: 'average' })).toEqual(['#1 Ann · 7.70 guesses']);
  for (let game = 0; game < 9; game++) await win(bob);
  expect(await leaders(ann, { board: 'average', period: 'month' })).toEqual([
    '#1 Bob · 1.00 guesses',
    '#2 Ann · 7.70 guesses',
  ]);
});

test('a game belongs to the month in which it began', async () => {
  table.clock.set('2027-03-31T23:59:00Z');
  const march = await start(ann);
  await win(cat);
  table.clock.set('2027-04-01T00:01:00Z');
  await win(ann.in({ channel: 'other' }));
  await solve(ann, march);
  expect(await leaders(ann, { period: 'month' })).toEqual(['#1 Ann · 1 win']);
  expect((await leaders(ann, { period: 'last-month' })).sort()).toEqual(['#1 Ann · 1 win', '#1 Cat · 1 win']);
  expect(await leaders(ann)).toEqual(['#1 Ann · 2 wins', '#2 Cat · 1 win']);
});

test('only players who opt in appear globally, under their account name', async () => {
  const GLOBAL = { scope: 'global' };
  await win(bob);
  await win(ann.in({ nick: 'Annie' }));
  expect(await leaders(bob, GLOBAL)).toEqual([]);
  await ann.run('/mastermind settings', { global: true });
  await win(ann.in({ guild: 'other' }));
  expect(await leaders(bob, GLOBAL)).toEqual(['#1 Ann · 2 wins']);
  expect(await leaders(bob.in({ dm: true }))).toEqual(['#1 Ann · 2 wins']);
  await ann.run('/mastermind settings', { global: false });
  expect(await leaders(bob, GLOBAL)).toEqual([]);
});

test('the admin commands need Manage Server, in the handler too', async () => {
  const question = await boss.run('/mastermind-admin reset');
  const replies = [
    await ann.run('/mastermind-admin defaults', { mode: 'super' }),
    await ann.run('/mastermind-admin exclude', { user: bob }),
    await ann.run('/mastermind-admin include', { user: bob }),
    await ann.run('/mastermind-admin reset'),
    await ann.press(question, 'Reset the server'),
  ];
  expect(replies.filter(({ text }) => !text.includes('Manage Server'))).toEqual([]);
});

test("a server's defaults apply where the player does not say", async () => {
  await boss.run('/mastermind-admin defaults', { mode: 'colors', private: true });
  const set = await boss.run('/mastermind-admin defaults', { difficulty: 0 });
  const { board } = await start(ann);
  expect([board.ephemeral, board.text]).toEqual([true, expect.stringMatching(/Colors.*7 guesses/s)]);
  expect((await start(bob, { private: false })).board.ephemeral).toBe(false);
  expect((await start(cat, { scope: 'channel' })).board.ephemeral).toBe(false);
  await boss.press(set, 'Clear the defaults');
  expect((await start(boss)).board.text).toMatch(/Digits.*no limit/s);
});

test('an excluded player plays on, off the boards, until included', async () => {
  await win(ann);
  for (const user of [ann, bob]) await boss.run('/mastermind-admin exclude', { user });
  await win(ann);
  await win(bob);
  expect(await leaders(cat)).toEqual([]);
  await boss.run('/mastermind-admin include', { user: ann });
  expect(await leaders(cat)).toEqual(['#1 Ann · 2 wins']);
});

test('a confirmed reset empties this server alone, once', async () => {
  const abroad = ann.in({ guild: 'other' });
  for (const player of [ann, bob, abroad]) await win(player);
  const question = await boss.run('/mastermind-admin reset');
  expect(await leaders(ann)).toHaveLength(2);
  await boss.press(question, 'Reset the server');
  expect((await ann.run('/stats')).text).toContain('0 wins · 0 losses');
  await win(bob);
  expect((await boss.press(question, 'Reset the server', { stale: true })).text).toContain('has been reset since');
  expect([await leaders(ann), await leaders(abroad)]).toEqual([['#1 Bob · 1 win'], ['#1 Ann · 1 win']]);
});

test("a server's reset wipes nothing from the global boards", async () => {
  await ann.run('/mastermind settings', { global: true });
  await win(ann);
  await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
  await win(ann.in({ dm: true }));
  await win(ann);
  expect([await leaders(ann), await leaders(ann, { scope: 'global' })]).toEqual([
    ['#1 Ann · 1 win'],
    ['#1 Ann · 3 wins'],
  ]);
});

test("in a DM, nobody sees another's record unless they have opted in", async () => {
  await win(ann.in({ dm: true }));
  expect((await bob.in({ dm: true }).run('/stats', { user: ann })).text).toMatch(
    /^Ann's record is private(?!.*wins · \d)/s,
  );
});

test('the mode that an average needs does not narrow the card, or the next leaderboard', async () => {
  await win(ann, 1, { mode: 'colors' });
  const average = await ann.select(await ann.run('/stats'), 0, 'Best average');
  expect(average.text).toMatch(/1 win · 0 losses.*Best average · Digits/s);
  expect(rowsOf(await ann.select(average, 0, 'Most wins'))).toEqual(['#1 Ann · 1 win']);
});

test('a leaderboard follows a change of name, whoever asks', async () => {
  await ann.run('/mastermind settings', { global: true });
  await win(ann);
  const running = await start(ann);
  expect(await leaders(ann.in({ nick: 'Annie' }))).toEqual(['#1 Annie · 1 win']);
  expect(await leaders(bob, { user: ann.in({ nick: 'Anne' }) })).toEqual(['#1 Anne · 1 win']);
  expect((await solve(ann.in({ nick: 'Nan' }), running)).text).not.toContain('Ann');
  expect(await leaders(bob)).toEqual(['#1 Nan · 2 wins']);
  expect(await leaders(table.player('Anna', { id: ann.id, dm: true }))).toEqual(['#1 Anna · 2 wins']);
});

test('after a reset, the card in a DM agrees with the global rank', async () => {
  await ann.run('/mastermind settings', { global: true });
  await win(ann);
  await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
  expect((await ann.in({ dm: true }).run('/stats')).text).toMatch(/^1 win · 0 losses.*#1 of 1 · 1 win/s);
});

test('an excluded player is told so, with a record or without', async () => {
  await boss.run('/mastermind-admin exclude', { user: ann });
  expect((await ann.run('/stats')).text).toMatch(/^(?!.*to enter).*excluded/s);
});
