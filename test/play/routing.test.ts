import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ann, bob, cat, DAY, duel, HOUR, peek, shows, start, stored, table, turnsOf, useTable } from './scene.ts';

useTable();

const CHANNEL = { scope: 'channel' };
const DAILY = '/mastermind daily';
const BOARD = '/mastermind board';
const titleOf = (answer) => answer.embeds[0].title;

test('a command means the game whose board was last shown or played on', async () => {
  const shared = await start(bob, CHANNEL);
  const daily = await start(ann, {}, DAILY);
  expect(titleOf(await ann.run(BOARD))).toContain("Ann's daily");
  await ann.guess(shared.wrong[0], { game: 'channel' });
  expect(titleOf(await ann.run(BOARD))).toContain('Channel game');
  await ann.run(BOARD, { game: 'mine' });
  const won = await ann.guess(daily.code);
  expect([won.ephemeral, won.text]).toEqual([true, expect.stringContaining('You win')]);
});

test('a channel game that begins meanwhile takes no guess', async () => {
  const own = await start(ann);
  await start(bob, CHANNEL);
  await ann.guess(own.wrong[0]);
  expect(await turnsOf(own)).toEqual([own.wrong[0]]);
});

test.each([
  ['a public solo game', () => start(ann), 0],
  ['a channel game', () => start(cat, CHANNEL), 0],
  ['a channel game, an hour later', () => start(cat, CHANNEL), HOUR],
])("a duel's winning guess, sent again, does not show in %s", async (_, open, wait) => {
  const other = await open();
  const { code } = await duel(ann, bob);
  await ann.guess(code);
  table.clock.advance(wait);
  for (const options of [{}, {}, { game: 'mine' }]) expect((await ann.guess(code, options)).ephemeral).toBe(true);
  expect(await turnsOf(other)).toEqual([]);
});

test('a guess for a game that has just ended is sent on with one press, once', async () => {
  const own = await start(ann);
  const shared = await start(ann, CHANNEL);
  await bob.guess(shared.code);
  const told = await ann.guess([...own.wrong[0]].join(', '));
  expect([told.ephemeral, told.text, await turnsOf(own)]).toEqual([
    true,
    expect.stringContaining('Bob cracked it'),
    [],
  ]);
  expect((await ann.press(told, /Ann's game/)).ephemeral).toBe(false);
  expect((await ann.press(told, /Ann's game/)).text).toContain('nothing was played');
  await ann.guess(own.wrong[1]);
  expect(await turnsOf(own)).toEqual(own.wrong.slice(0, 2));
});

test('a guess for a game that lapsed unseen does not fall to the channel game, but a later one does', async () => {
  await start(ann);
  await bob.guess((await start(bob)).code);
  table.clock.advance(8 * DAY);
  const shared = await start(cat, CHANNEL);
  expect((await ann.guess(shared.wrong[0])).text).toContain('Time ran out');
  await bob.guess(shared.wrong[1]);
  expect(await turnsOf(shared)).toEqual([shared.wrong[1]]);
});

test('accepting a duel moves no guess into it, nor one meant for it into the channel', async () => {
  const shared = await start(bob, CHANNEL);
  const game = await duel(ann, bob, { open: false });
  await bob.guess(shared.wrong[0]);
  expect((await ann.guess(game.code)).buttons).toEqual([
    'Public: Channel game · Digits',
    "Private: Ann's duel · Digits",
  ]);
  await cat.guess(shared.code);
  await bob.guess(game.wrong[0]);
  expect([await turnsOf(game, '-0'), await turnsOf(game, '-1'), await turnsOf(shared)]).toEqual([
    [],
    [],
    [shared.wrong[0], shared.code],
  ]);
});

test("a daily's answer typed in another channel stays private, and a choice holds though the guess is refused", async () => {
  const daily = await start(ann.in({ channel: 'side' }), {}, DAILY);
  const shared = await start(bob, CHANNEL);
  expect((await ann.guess(daily.code)).ephemeral).toBe(true);
  expect((await ann.press(await ann.guess('99'), /Channel game/)).text).toContain('repeats');
  await ann.guess(shared.wrong[0]);
  expect(await turnsOf(shared)).toEqual([shared.wrong[0]]);
});

test('a crack takes no guess and no hint, even when it waits for its code', async () => {
  const own = await start(ann, { practice: true });
  const crack = await ann.run('/mastermind crack');
  await ann.guess(own.wrong[0]);
  while (crack.current.selects.length > 0) await ann.select(crack, 0, '0:0');
  await ann.guess(own.wrong[1]);
  await ann.press(crack, 'Undo');
  expect((await ann.run('/mastermind hint')).text).toContain('Try `');
  expect([await turnsOf(own), (await stored(`game:${crack.id}`)).end]).toEqual([own.wrong.slice(0, 2), undefined]);
});

test('a quit or a hint for a game that has just ended asks before it costs another', async () => {
  const own = await start(ann);
  await bob.guess((await start(ann, CHANNEL)).code);
  expect((await ann.guess('quit')).buttons).toContain('End the game');
  expect((await ann.run('/mastermind hint')).buttons).toContain('Take the hint');
  expect(await stored(`game:${own.board.id}`)).toEqual(expect.not.objectContaining({ hinted: true }));
  expect((await stored(`game:${own.board.id}`)).end).toBeUndefined();
});

test("yesterday's open daily comes first, with an offer of today's", async () => {
  table.clock.set('2027-03-10T23:58:00Z');
  const late = await start(ann, {}, DAILY);
  table.clock.set('2027-03-11T00:02:00Z');
  const open = await ann.run(DAILY);
  expect([titleOf(open), open.text]).toEqual([titleOf(late.board), expect.stringContaining('still open')]);
  expect(titleOf(await ann.press(open, "Play today's daily"))).toContain('#70');
});

/** The game that a reply's board is of. */
function gameOn(answer) {
  const ids = answer.message.components.flatMap((row) => row.components.map(({ custom_id }) => custom_id));
  return ids.find((id) => /^(more|again):/.test(id))?.split(':')[1];
}

const STEPS = [
  'solo',
  'private',
  'channel',
  'daily',
  'crack',
  'duel',
  'play',
  'board',
  'mine',
  'theirs',
  'rival',
  'wait',
];
const GUESSES = ['miss', 'miss', 'win', 'resend', 'miss in channel', 'miss in mine', 'pick'];

test.each([1, 2, 3, 4, 5, 6])('over random commands a turn is spent only in a chosen game (seed %i)', async (seed) => {
  const step = fc.tuple(
    fc.constantFrom(...STEPS, ...GUESSES, ...GUESSES),
    fc.constantFrom('a', 'a', 'b'),
    fc.nat(4000),
  );
  let turns = 0;
  const rounds = await fc.sample(fc.array(step, { minLength: 40, maxLength: 40 }), { seed, numRuns: 5 });
  for (const [round, steps] of rounds.entries()) {
    /** What the player knows: by channel, the last board that they saw, and the game that is open to all. */
    const [seen, open, games] = [{}, {}, new Set()];
    let card;
    let question;
    let last = '1234';
    for (const [name, channel, n] of steps) {
      const seat = { channel: `${channel}${round}` };
      const [me, rival] = [`Me ${round}`, `Rival ${round}`].map((who) => table.player(who, seat));
      const load = () => Promise.all([...games].map((id) => stored(`game:${id}`)));
      const before = await load();
      const meant = seen[channel] && (await peek(seen[channel]));
      const guess = (text, options) => {
        last = text;
        return me.guess(text, options);
      };
      const miss = meant?.wrong[n] ?? '5678';
      const picked =
        name === 'pick' &&
        question?.channel === channel &&
        question.answer.buttons.at(n % question.answer.buttons.length);
      const answer = await {
        solo: () => me.run('/mastermind start'),
        private: () => me.run('/mastermind start', { private: true }),
        channel: () => me.run('/mastermind start', CHANNEL),
        daily: () => me.run(DAILY),
        crack: async () => void (await me.run('/mastermind crack', { mode: 'colors' })),
        async duel() {
          const invitation = await rival.run('/mastermind duel', { opponent: me });
          if (invitation.ephemeral) return;
          card = await me.press(invitation, 'Accept');
          games.add(`${invitation.id}-1`);
        },
        play: () => card?.current.buttons.includes('Play') && me.press(card, 'Play'),
        board: () => me.run(BOARD),
        mine: () => me.run(BOARD, { game: 'mine' }),
        theirs: () => me.run(BOARD, { game: 'channel' }),
        async rival() {
          if (n % 2 && open[channel]) await rival.guess((await peek(open[channel])).code, { game: 'channel' });
          else open[channel] = gameOn(await rival.run('/mastermind start', CHANNEL));
          games.add(open[channel]);
        },
        wait: () => table.clock.advance(HOUR),
        miss: () => guess(miss),
        win: () => guess(meant?.code ?? miss),
        resend: () => guess(last),
        'miss in channel': () => guess(miss, { game: 'channel' }),
        'miss in mine': () => guess(miss, { game: 'mine' }),
        pick: () => picked && me.press(question.answer, picked),
      }[name]();
      if (!answer) continue;

      const mine = (game) => game.turns.filter(({ by = 0 }) => game.players[by].id === me.id).length;
      const played = (await load()).find((game, index) => mine(game) > mine(before[index]));
      if (played) turns++;
      if (played && name.startsWith('miss in')) expect(played.kind === 'channel').toBe(name === 'miss in channel');
      else if (played && !picked && played.id !== seen[channel]) {
        // Only the channel's game takes a guess unchosen, and only when the guess can be meant for no other.
        const previous = before.find(({ id }) => id === seen[channel]);
        expect(played.id).toBe(open[channel]);
        expect(before.filter((game) => game.private && !game.end)).toEqual([]);
        if (previous) expect(table.clock.now - previous.end.at).toBeGreaterThan(HOUR / 6);
        if (previous?.private) expect(previous.turns.map((turn) => turn.guess)).not.toContain(last);
      }
      if (GUESSES.includes(name) && !answer.ephemeral)
        expect(played && !played.private && shows(answer, played.turns.at(-1).guess)).toBe(true);

      if (answer.text.includes('Which game')) question = { answer, channel };
      const pickedId =
        picked && !answer.text.includes('nothing was played') && answer.interaction.data.custom_id.split(':')[1];
      const id = gameOn(answer) ?? pickedId;
      const game = id && (await stored(`game:${id}`));
      if (!game || game.kind === 'crack') continue;
      seen[channel] = id;
      games.add(id);
      if (game.kind === 'channel') open[channel] = id;
    }
  }
  expect(turns).toBeGreaterThan(15);
});

test('a player with games in very many other channels is told of the latest', async () => {
  const seats = Array.from({ length: 70 }, (_, index) => ann.in({ channel: `thread-${index}` }));
  for (const [index, seat] of seats.entries()) {
    if (index % 25 === 0) await table.restart();
    await seat.press(await seat.run('/mastermind race'), 'Play');
  }
  expect((await ann.run('/mastermind board')).message.content).toContain(seats.at(-1).channelId);
}, 30_000);
