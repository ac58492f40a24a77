import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { gameIdOn, WALKS } from '../../bench/tour.ts';
import { routeOf } from '../../src/commands/dispatch/router.ts';
import { DAY } from '../../src/game/calendar.ts';
import { BOARDS, SCOPES } from '../../src/game/leaderboard.ts';
import { GAMES_FOR_AVERAGE } from '../../src/game/tally.ts';
import { roundIdOf } from '../../src/kinds/race-state.ts';
import { Player } from '../support/player.ts';
import { openTable } from '../support/table.ts';
import { countTrips } from '../support/trips.ts';
import { useOneSolver } from './one-solver.ts';
import { wrongGuesses } from './scene.ts';

vi.mock('../../src/solver/solver.ts', { spy: true });

useOneSolver();

const ORDINARY = 3;
const START = '/mastermind start';

let table;
let trips;

beforeEach(async () => {
  trips = countTrips();
  table = await openTable({ wrap: trips.wrap });
  // Only counts matter here, so a busy machine must not run into the deadline.
  table.lag = -60_000;
});
afterEach(async () => {
  expect(table.handled.filter(({ outcome }) => !['ok', 'refused'].includes(outcome))).toEqual([]);
  await table.settle();
  await table.close();
});

async function gameOf(id) {
  const [{ value }] = await table.backend.read([`game:${id}`]);
  return { ...value, wrong: wrongGuesses(value) };
}

/** The answer and its round trips, with no other work under way. */
async function warm(act) {
  await table.settle();
  return trips.during(act);
}

async function cold(act) {
  await table.settle();
  await table.restart();
  return warm(act);
}

const crowd = (size) => Array.from({ length: size }, (_, n) => table.player(`Player ${n}`));

async function winGame(player) {
  await player.guess((await gameOf((await player.run(START)).id)).code);
}

/** Gives a player a record in a second server, and a place on the global leaderboards. */
async function makeRegular(player) {
  await winGame(player.in({ guild: 'other server', channel: 'other channel' }));
  await player.run('/mastermind settings', { global: true });
}

describe('on a cold cache', () => {
  async function step(act, name = String(act)) {
    const { result, trips: made } = await cold(act);
    expect.soft(made, name).toBeLessThanOrEqual(ORDINARY);
    return result;
  }

  test('a game of one’s own, and the commands around it', async () => {
    const ann = table.player('Ann');
    await step(() => ann.run('/mastermind help'));
    await step(() => ann.guess('1234'));
    const first = await step(() => ann.run(START));
    const { code, wrong } = await gameOf(first.id);
    await step(() => ann.complete('/guess', '12'));
    const board = await step(() => ann.guess(wrong[0]));
    const form = await step(() => ann.press(board, 'Guess'));
    await step(() => ann.fill(form, wrong[1]));
    const shown = await step(() => ann.run('/mastermind board'));
    const menu = await step(() => ann.press(shown, 'More'));
    await step(() => ann.press(menu, 'Rules'));
    await step(() => ann.run('/mastermind rules'));
    await step(() => ann.run('/mastermind hint'));
    const won = await step(() => ann.guess(code));
    await step(() => ann.run('/mastermind review'));
    await step(() => ann.press(won, 'Review'));
    await step(() => ann.run('/mastermind settings', { sound: true }));
    await step(() => ann.run('/stats'));
    await step(() => ann.press(won, 'Play again'));
    await step(() => ann.run('/mastermind quit'));
    const pad = await step(() => ann.run('/mastermind custom', { symbols: 'colors', length: 4 }));
    for (let pegs = 0; pegs < 4; pegs++) await step(() => ann.press(pad, 'Red'));
    await step(() => ann.press(pad, 'Submit'));
    await step(() => ann.in({ channel: 'other' }).run('/mastermind crack'));
    await step(() => ann.run('/mastermind data', { action: 'export' }));
  });

  test('games with others', async () => {
    const [ann, bob, cat] = crowd(3);
    const shared = await gameOf((await step(() => ann.run(START, { scope: 'channel' }))).id);
    await step(() => bob.guess(shared.wrong[0]));
    await step(() => cat.guess(shared.code));
    const form = await step(() => ann.run('/mastermind challenge'));
    await step(() => ann.fill(form, '1234'));
    const duel = await step(() => ann.run('/mastermind duel', { opponent: bob }));
    await step(() => bob.press(duel, 'Accept'));
    await step(() => bob.press(duel, 'Play'));
    const duelled = await gameOf(`${duel.id}-0`);
    await step(() => bob.guess(duelled.wrong[0]));
    const race = await step(() => ann.run('/mastermind race'));
    await step(() => cat.press(race, 'Play'));
    await step(() => cat.guess('1234'));
    const daily = await gameOf((await step(() => ann.run('/mastermind daily'))).id);
    await step(() => ann.guess(daily.wrong[0]));
    await step(() => ann.guess(daily.code));
  });

  test('a manager’s commands', async () => {
    const [boss, bob] = [table.player('Boss', { permissions: ['ManageGuild'] }), table.player('Bob')];
    await step(() => boss.run('/mastermind-admin defaults', { mode: 'bulls' }));
    await step(() => boss.run('/mastermind-admin exclude', { user: bob }));
    await step(() => boss.run('/mastermind-admin include', { user: bob }));
    const sure = await step(() => boss.run('/mastermind-admin reset'));
    await step(() => boss.press(sure, 'Reset the server'));
  });

  describe.each(['newcomers', 'regulars'])('every command and control, used by %s', (who) => {
    test.each(WALKS.map((walk) => [walk.name, walk]))('%s', async (name, walk) => {
      // This walk turns the page of a leaderboard.
      if (name === 'newGame') await Promise.all(crowd(11).map(winGame));
      // Bob's guess decides the duel. Were his rival a regular, summing her servers would take a fourth round trip.
      const regulars = who === 'newcomers' ? [] : name === 'duel' ? ['Bob'] : ['Ann', 'Bob', 'Cy'];
      for (const regular of regulars) await makeRegular(table.player(regular));
      const { clock, commands, messages } = table;
      const deliver = (interaction) => step(() => table.deliver(interaction), routeOf(interaction).name);
      await walk({
        player: (player) => new Player({ clock, commands, messages, deliver }, player),
        gameOn: (board) => gameOf(gameIdOn(board)),
        time: (_, answer) => answer,
      });
    });
  });

  test('every leaderboard, and another player’s card, with a game running', async () => {
    const [ann, bob] = crowd(2);
    for (const player of [ann, bob]) {
      await makeRegular(player);
      await winGame(player);
      await player.guess((await gameOf((await player.run('/mastermind daily')).id)).code);
    }
    await ann.run(START);
    for (const { measure: board, period } of BOARDS) {
      for (const scope of SCOPES) await step(() => ann.run('/stats', { board, period, scope }), `${board} ${scope}`);
    }
    await step(() => ann.run('/stats', { user: bob }));
    await step(() => ann.in({ dm: true }).run('/stats'));
  });

  test('the leaderboard of a server that has been reset, which takes two once the cache is warm', async () => {
    const boss = table.player('Boss', { permissions: ['ManageGuild'] });
    await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
    const [ann, bob] = crowd(2);
    for (const player of [ann, bob]) await winGame(player);
    await ann.run(START);
    expect((await step(() => ann.run('/stats'))).text).toContain('Player 1');
    expect((await warm(() => ann.run('/stats'))).trips).toBe(2);
  });

  test('the leaderboards that need a mode, in a server with a default mode of its own', async () => {
    const boss = table.player('Boss', { permissions: ['ManageGuild'] });
    await boss.run('/mastermind-admin defaults', { mode: 'bulls' });
    for (const player of crowd(2)) {
      for (let games = 0; games < GAMES_FOR_AVERAGE; games++) await winGame(player);
      await player.guess((await gameOf((await player.run('/mastermind daily')).id)).code);
    }
    for (const board of ['average', 'today']) {
      for (const scope of SCOPES) {
        const { text } = await step(() => boss.run('/stats', { board, scope }), `${board} ${scope}`);
        expect(text.includes('Player 1')).toBe(scope === 'server');
      }
    }
  });

  test('a card that sums the servers of a player who is on no global leaderboard', async () => {
    const ann = table.player('Ann');
    await winGame(ann);
    expect((await step(() => ann.in({ dm: true }).run('/stats'))).text).toContain('1 win');
  });

  test('contests that end on the pad or in another server, and a history and an export that hold them', async () => {
    const [ann, bob] = crowd(2);
    await makeRegular(ann);
    const daily = await ann.run('/mastermind daily', { mode: 'colors' });
    for (const peg of (await gameOf(daily.id)).code) await ann.press(daily, daily.buttons[Number(peg) - 1]);
    expect((await step(() => ann.press(daily, 'Submit'))).text).toContain('streak');

    const duel = await ann.run('/mastermind duel', { opponent: bob });
    await step(() => bob.press(duel, 'Accept'));
    const { code } = await gameOf(`${duel.id}-0`);
    for (const player of [bob, ann.in({ guild: 'other server', channel: 'other channel' })]) {
      await player.press(duel, 'Play');
      expect((await step(() => player.guess(code))).text).toContain('Solved');
    }

    const race = await ann.run('/mastermind race');
    await ann.press(race, 'Play');
    await ann.guess((await gameOf(`${roundIdOf(race.id, 1)}-0`)).code);
    await ann.run(START);
    expect((await step(() => ann.run('/mastermind history'))).selects[0].options).toHaveLength(4);
    await step(() => ann.run('/mastermind review'));
    await step(() => ann.run('/mastermind data', { action: 'export' }));
  });
});

test('a guess takes one round trip, also a winning one, and also for one who has only joined a channel game', async () => {
  const [ann, bob] = crowd(2);
  const own = await gameOf((await ann.run(START)).id);
  expect((await warm(() => ann.guess(own.wrong[0]))).trips).toBe(1);
  expect((await warm(() => ann.guess(own.code))).trips).toBe(1);
  const shared = await gameOf((await ann.run(START, { scope: 'channel' })).id);
  await bob.guess(shared.wrong[0]);
  expect((await warm(() => bob.guess(shared.wrong[1]))).trips).toBe(1);
});

test('40 newcomers who guess at once in one game are all played within five round trips', async () => {
  const { id, wrong } = await gameOf((await table.player('Ann').run(START, { scope: 'channel' })).id);
  const { trips: made } = await cold(() => Promise.all(crowd(40).map((player, n) => player.guess(wrong[n]))));
  expect((await gameOf(id)).turns).toHaveLength(40);
  expect(made).toBeLessThanOrEqual(5);
});

test('a daily win with records in 100 servers takes at most one round trip more than with one', async () => {
  async function winWithRecords(name, servers) {
    const player = table.player(name);
    for (let n = 0; n < servers; n++) {
      // Only a restart clears the rate limit.
      if (n % 25 === 24) await table.settle().then(() => table.restart());
      await winGame(player.in({ guild: `server ${n}`, channel: `channel ${n}` }));
    }
    const { code } = await gameOf((await player.run('/mastermind daily')).id);
    const { result, trips: made } = await cold(() => player.guess(code));
    expect(result.text).toContain('streak');
    return made;
  }
  expect(await winWithRecords('Ann', 100)).toBeLessThanOrEqual((await winWithRecords('Bob', 1)) + 1);
});

test('200 players join a race at once, and finish it at once, in a few round trips', async () => {
  const card = await table.player('Ann').run('/mastermind race');
  const players = crowd(200);
  table.clock.step = 1;
  const joining = await cold(() => Promise.all(players.map((player) => player.press(card, 'Play'))));
  const { code } = await gameOf(`${roundIdOf(card.id, 1)}-0`);
  const finishing = await warm(() => Promise.all(players.map((player) => player.guess(code))));
  expect(finishing.result.filter(({ text }) => text.startsWith('Solved in 1 guess'))).toHaveLength(200);
  expect(Math.max(joining.trips, finishing.trips)).toBeLessThanOrEqual(20);
});

test('100 games lapse on a cold cache in the round trips of one', async () => {
  const ids = await Promise.all(
    crowd(100).map(async (player) => {
      const { id, wrong } = await gameOf((await player.run(START, { private: true })).id);
      await player.guess(wrong[0]);
      return id;
    }),
  );
  const { trips: made } = await cold(() => table.settle(8 * DAY));
  expect((await Promise.all(ids.map(gameOf))).map(({ end }) => end.outcome)).toEqual(ids.map(() => 'lapsed'));
  expect(made).toBeLessThanOrEqual(ORDINARY);
});
