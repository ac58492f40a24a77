import { expect, test } from 'vitest';
import { ann, bob, boss, cat, DAY, duel, HOUR, leaders, quit, shows, solve, start, table, useTable } from './scene.ts';

useTable();

const DUEL = '/mastermind duel';
const RATING = { board: 'rating' };

test('only the invitee is pinged, and only they can accept', async () => {
  const invitation = await ann.run(DUEL, { opponent: bob });
  expect(invitation.body.allowed_mentions).toEqual({ parse: [], users: [bob.id] });
  for (const other of [ann, cat]) expect((await other.press(invitation, 'Accept')).text).toContain('Only the invited');
  expect((await ann.run(DUEL, { opponent: bob })).ephemeral).toBe(true);
  expect((await bob.press(invitation, 'Decline')).text).toContain('Bob declined');
  expect((await bob.press(invitation, 'Accept', { stale: true })).text).toContain('has been answered');
});

test('there are no duels with oneself or a bot, and at most five at once', async () => {
  expect((await ann.run(DUEL, { opponent: ann })).text).toContain('yourself');
  expect((await ann.run(DUEL, { opponent: bob.in({ bot: true }) })).text).toContain('Bots');
  for (const name of 'abcde') await ann.run(DUEL, { opponent: table.player(name) });
  expect((await ann.run(DUEL, { opponent: bob })).text).toContain('5 duels');
  table.clock.advance(DAY);
  expect((await ann.run(DUEL, { opponent: bob })).buttons).toEqual(['Accept', 'Decline']);
});

test('both play the same code to the end in private, and fewer guesses wins', async () => {
  const game = await duel(ann, bob);
  const first = await solve(ann, game, 3);
  expect([first.ephemeral, first.followUp]).toEqual([true, undefined]);
  const standing = await cat.press(game.board, 'Result');
  expect(standing.text).toMatch(/Ann: solved in 3 guesses.*Bob: still playing/s);
  expect(shows(standing, game.code) || shows(await ann.press(first, 'Share'), game.code)).toBe(false);
  expect((await cat.press(game.board, 'Play')).text).toContain('two other players');
  expect((await bob.run('/mastermind hint')).text).toContain('no hints');
  await solve(bob, game, 2);
  await table.settle();
  expect(table.channels.posts.at(-1).body.content).toContain('Bob wins the duel');
  expect(await leaders(ann, RATING)).toEqual(['#1 Bob · 1016', '#2 Ann · 984']);

  const rematch = await duel(bob, ann);
  await Promise.all([solve(ann, rematch), solve(bob, rematch)]);
  await table.settle();
  expect(rematch.board.current.text).toContain('draw');
  expect(await leaders(ann, RATING)).toEqual(['#1 Bob · 1015', '#2 Ann · 985']);
});

test('a quitter learns the code only when the other has finished', async () => {
  const game = await duel(ann, bob);
  await ann.guess(game.wrong[0]);
  const ended = await quit(ann);
  expect(shows(ended, game.code) || shows(await ann.press(ended, 'Review'), game.code)).toBe(false);
  await solve(bob, game, 9);
  expect((await ann.press(ended, 'Review')).text).toContain(game.code);
});

test('an accepted duel does not take over the game that the challenger is playing', async () => {
  const solo = await start(ann);
  const { board } = await duel(ann, bob, { open: false });
  expect((await ann.guess(solo.wrong[0])).text).toContain("Ann's game");
  await ann.press(board, 'Play');
  expect((await ann.run('/mastermind board')).text).toContain("Ann's duel");
});

test('a duel is decided 24 hours after it was accepted, and is void if nobody played', async () => {
  const played = await duel(ann, bob);
  const idle = await duel(cat, table.player('Dan'));
  await solve(ann, played, 5);
  table.clock.advance(23 * HOUR);
  await bob.guess(played.wrong[0]);
  table.clock.advance(HOUR);
  await table.settle();
  expect(played.board.current.text).toContain('Ann wins the duel');
  expect(idle.board.current.text).toContain('no rating changes');
  expect(await leaders(ann, RATING)).toHaveLength(2);
});

test('only the winner wins, the loser loses, and a draw is neither', async () => {
  const game = await duel(ann, bob);
  const [early, late] = [await solve(ann, game, 2), await solve(bob, game, 3)];
  for (const { text } of [early, late]) expect(text).toMatch(/^Solved in \d guesses/);
  expect([early.text, late.text]).toEqual([
    expect.stringContaining('0 wins · 0 losses'),
    expect.stringContaining('0 wins · 1 loss'),
  ]);
  const draw = await duel(ann, bob);
  expect([await solve(ann, draw), await solve(bob, draw)].filter(({ text }) => text.includes('You win'))).toEqual([]);
  const forfeit = await duel(ann, bob);
  await quit(bob);
  expect((await solve(ann, forfeit, 4)).text).toMatch(/You win! Solved in 4 guesses.*2 wins · 0 losses · best 2/s);
  expect((await bob.run('/stats')).text).toContain('0 wins · 2 losses');
  expect(await leaders(ann)).toEqual(['#1 Ann · 2 wins']);
});

test('two players have three rated duels a day, whoever invites and whatever is deleted', async () => {
  const forfeit = async (challenger, invitee) => {
    const game = await duel(challenger, invitee);
    await quit(bob);
    await solve(ann, game);
    return game.board.current.text;
  };
  for (const pair of [
    [ann, bob],
    [bob, ann],
    [ann, bob],
  ])
    expect(await forfeit(...pair)).not.toContain('Unrated');
  await bob.press(await bob.run('/mastermind data', { action: 'delete' }), 'Delete my data');
  const before = await leaders(ann, RATING);
  expect(await forfeit(bob, ann)).toContain('Unrated');
  expect(await leaders(ann, RATING)).toEqual(before);
  table.clock.advance(DAY);
  await forfeit(ann, bob);
  expect(await leaders(ann, RATING)).not.toContain(before[0]);
});

test('a question about quitting is asked again when the opponent has finished meanwhile', async () => {
  const game = await duel(ann, bob);
  const question = await ann.run('/mastermind quit');
  await bob.guess(game.wrong[0]);
  await quit(bob);
  expect((await ann.press(question, 'End the game')).text).toContain('the duel is a draw');
  expect((await ann.press(question, 'End the game')).text).toContain('Nobody wins the duel');
});

test("a server's difficulty holds in duels, challenges and custom games, and Play again is a rematch", async () => {
  await boss.run('/mastermind-admin defaults', { difficulty: 0 });
  const game = await duel(ann, bob);
  await solve(bob, game);
  const lost = await solve(ann, game, 2);
  expect(lost.footer).toContain('Guess 2 of 7');
  expect((await ann.press(lost, 'Play again')).text).toMatch(/challenged to a duel.*7 guesses/s);
  expect((await cat.run('/mastermind custom')).text).toContain('7 guesses');
  expect((await cat.fill(await cat.run('/mastermind challenge'), '9087')).text).toContain('7 guesses');
});

test('two players who invite each other get one duel', async () => {
  const mirrored = await bob.run(DUEL, { opponent: ann });
  await duel(ann, bob);
  expect((await ann.press(mirrored, 'Accept')).text).toContain('already have a duel');
});

test('a duel or a challenge is refused where nobody else could see it', async () => {
  const alone = ann.in({ dm: true });
  expect((await alone.run('/mastermind duel', { opponent: bob })).text).toContain('needs other players');
  expect((await alone.run('/mastermind challenge')).text).toContain('needs other players');
});
