import { expect, test } from 'vitest';
import {
  ann,
  bob,
  boss,
  cat,
  DAY,
  duel,
  HOUR,
  peek,
  SECOND,
  solve,
  start,
  table,
  useTable,
  wholeStore,
} from './scene.ts';

useTable();

const DUEL = '/mastermind duel';
const posts = () =>
  table.channels.posts.map(({ channel, body }) => [channel, body.allowed_mentions.users, body.content]);
const post = (told, text) => [ann.channelId, told.map(({ id }) => id), expect.stringContaining(text)];
const shown = (options) => table.channels.shownIn(ann.channelId, options).map(({ id }) => id);

test('the card follows a duel, whose acceptance and result are posted where it began, for those who were away', async () => {
  const game = await duel(ann, bob);
  await table.settle(HOUR);
  await solve(ann, game, 3);
  await table.settle();
  expect(game.board.current.text).toMatch(/Ann: solved in 3 guesses.*Bob: still playing/s);
  const elsewhere = bob.in({ guild: 'other' });
  await elsewhere.press(game.board, 'Play');
  expect((await elsewhere.guess(game.code)).followUp).toBeUndefined();
  await table.settle();
  expect([game.board.current.text, game.board.current.buttons]).toEqual([
    expect.stringContaining('Bob wins the duel'),
    [],
  ]);
  expect(posts()).toEqual([post([ann], 'Bob has accepted'), post([ann], 'Bob wins the duel')]);
});

test('a duel or an invitation that lapses, or is ended by a deletion, is announced too', async () => {
  const invitation = await cat.run(DUEL, { opponent: boss });
  await solve(ann, await duel(ann, bob));
  await table.settle();
  await table.settle(DAY);
  expect([invitation.current.text, invitation.current.buttons]).toEqual([expect.stringContaining('lapsed'), []]);
  expect(posts().slice(1)).toEqual(
    expect.arrayContaining([post([cat], 'lapsed'), post([ann, bob], 'Ann wins the duel')]),
  );

  await solve(ann, await duel(ann, bob));
  await table.settle();
  await bob.press(await bob.run('/mastermind data', { action: 'delete' }), 'Delete my data');
  await table.settle();
  expect(posts().at(-1)).toEqual(post([ann], 'Ann vs A former player'));
});

test.each([
  ['without permission', { botPermissions: 0n }, false],
  ['in a user install', { userInstall: true }, false],
  ['when the permission has been taken away', {}, true],
])('%s the duel is played, and its news comes once with the next reply', async (_, seat, revoke) => {
  const [one, two] = [ann.in(seat), bob.in(seat)];
  if (revoke) table.intercept = (name, call) => (name === 'post' ? { status: 'refused' } : call());
  const game = await duel(one, two);
  await table.settle();
  const { followUp } = await solve(one, game);
  expect([followUp.ephemeral, followUp.text]).toEqual([true, expect.stringContaining('Bob has accepted')]);
  await solve(two, game, 2);
  await table.settle();
  expect(game.board.current.text).toContain('Ann wins the duel');
  expect((await one.run('/stats')).followUp.text).toMatch(/^[^\n]*Ann wins the duel[^\n]*$/);
  await table.settle(HOUR);
  expect([(await one.run('/stats')).followUp, (await two.run('/stats')).followUp, posts()]).toEqual([
    undefined,
    undefined,
    [],
  ]);
});

test('news whose reply was lost comes again', async () => {
  await duel(ann.in({ userInstall: true }), bob.in({ userInstall: true }));
  await table.settle();
  table.intercept = () => ({ status: 'failed', inDoubt: false });
  await ann.run('/stats');
  table.intercept = undefined;
  await table.settle(HOUR);
  expect((await ann.run('/stats')).followUp.text).toContain('has accepted');
});

/** Duels that cannot be posted about. Each rival accepts and solves the code, and the challenger stays away. */
async function missDuels(challenger, rivals, mode) {
  const cards = [];
  for (const opponent of rivals) cards.push(await challenger.in({ userInstall: true }).run(DUEL, { opponent, mode }));
  for (const [index, card] of cards.entries()) {
    const rival = rivals[index].in({ userInstall: true });
    await rival.pressId(card, `accept:${card.id}`);
    await rival.pressId(card, `play:${card.id}`);
    await solve(rival, await peek(`${card.id}-1`));
  }
  await table.settle();
}

test('news that does not fit one message comes in parts, each piece once', async () => {
  const [away, ...rivals] = [...'abcdef'].map((letter) => table.player(letter.padEnd(32, '_'), { locale: 'pt-BR' }));
  await missDuels(away, rivals, 'words');
  await table.settle(DAY);
  await table.settle();
  let told = '';
  for (let replies = 0; replies < 3; replies++) {
    told += (await away.run('/mastermind help')).followUp?.text;
    await table.settle(HOUR);
  }
  expect([told.match(/aceitou/g).length, told.match(/vence o duelo/g).length]).toEqual([5, 5]);
});

test('duels that lapse while their news is being written all count', async () => {
  await missDuels(ann, [bob, cat]);
  table.clock.advance(DAY);
  await ann.run('/mastermind help');
  expect((await ann.run('/stats')).text).toContain('0 wins · 2 losses');
});

test('a post is tried again through a restart, and one that had arrived is not doubled', async () => {
  table.intercept = (name, call) => (name === 'post' ? { ...call(), status: 'failed', inDoubt: true } : call());
  await duel(ann, bob);
  await table.settle();
  await table.restart();
  let tries = 0;
  table.intercept = (name, call) => {
    if (name === 'post') tries++;
    return call();
  };
  await table.settle(30 * SECOND);
  expect([tries, posts()]).toEqual([1, [post([ann], 'has accepted')]]);
});

test("an interaction's token is in no backup and no export", async () => {
  const { board } = await duel(ann, bob);
  const exported = (await ann.run('/mastermind data', { action: 'export' })).files[0].data;
  expect(`${await wholeStore()}${exported}${table.logs}`).not.toContain(board.interaction.token.slice(0, 16));
});

test('ten people typing at once leave one message a game, with no permission', async () => {
  const people = Array.from({ length: 10 }, (_, index) => table.player(`P${index}`, { botPermissions: 0n }));
  const { wrong, code } = await start(people[0], { scope: 'channel' });
  for (const round of [0, 1]) await Promise.all(people.map((player, index) => player.guess(wrong[round * 10 + index])));
  const won = await people[3].guess(code);
  await table.settle();
  expect(shown()).toEqual([won.message.id]);
});

test('a private board is replaced too, across a restart, and the last one of a game stays', async () => {
  const game = await start(ann, { private: true });
  table.clock.advance(10 * SECOND);
  await table.restart();
  const won = await solve(ann, game, 3);
  const next = await start(ann, { private: true });
  await table.settle();
  expect(shown({ ephemeral: true })).toEqual([won.message.id, next.board.message.id]);
});

test('a public board is replaced long after its token has expired', async () => {
  const { wrong } = await start(ann);
  await table.settle(13.5 * 60 * SECOND);
  table.clock.advance(HOUR);
  const board = await ann.guess(wrong[0]);
  await table.settle();
  expect(shown()).toEqual([board.message.id]);
});

test('a form whose board has been replaced meanwhile is answered with a new board', async () => {
  const { board, wrong } = await start(ann);
  const form = await ann.press(board, 'Guess');
  await ann.guess(wrong[0]);
  expect((await ann.fill(form, wrong[1])).type).toBe('message');
});

test('with tidy off every board stays, and an old one answers a press with the game as it stands', async () => {
  await boss.run('/mastermind-admin defaults', { tidy: false });
  const game = await start(ann, { mode: 'colors' });
  const first = await ann.guess(game.wrong[0]);
  await ann.guess(game.wrong[1]);
  expect((await ann.press(game.board, 'Red')).footer).toMatch(/^Guess 2/);
  await ann.guess(game.code);
  expect((await ann.press(first, 'Blue')).text).toContain('Solved in 3 guesses');
  await table.settle();
  expect(shown()).toHaveLength(4);
});

test('a board that cannot be deleted harms nothing', async () => {
  table.intercept = () => ({ status: 'refused' });
  expect((await solve(ann, await start(ann), 3)).text).toContain('You win');
});
