import { resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Game } from '../../src/kinds/list.ts';
import { TOKEN_START } from '../support/discord-payloads.ts';
import { hasRedis } from '../support/redis.ts';
import { DAY } from './codes.ts';
import type { Evidence } from './evidence.ts';
import type { Bulletin, Entry, Notice, Reply } from './history.ts';
import { EVERYTHING, judge, shortfalls } from './model/judge.ts';
import { confirmation } from './model/moves.ts';
import { read, sheetIn } from './reading.ts';
import { runChaos } from './run.ts';

const TIMEOUT = 240_000;

describe.skipIf(!hasRedis)('a short fault run', () => {
  const interactions = 1500;
  const blows = { 'bot killed': 2, 'Redis killed': 1, 'Redis frozen': 1, 'day skipped': 2 };
  let evidence: Evidence;

  beforeAll(async () => {
    evidence = await runChaos({ seed: 'short', players: 40, interactions, blows, awaited: EVERYTHING, seconds: 120 });
  }, TIMEOUT);

  test('plays every kind of game and meets every kind of fault', () => {
    expect(shortfalls(evidence, { interactions, ...blows })).toEqual([]);
  });

  test('loses nothing, doubles nothing and shows no code early', () => {
    expect(judge(evidence)).toEqual({});
  });

  interface Forgery extends Evidence {
    /** An answered guess that did not end a ranked solo game, its reply and that game. */
    readonly entry: Entry;
    readonly reply: Reply;
    readonly game: Game;
  }

  const leak = (message: (code: string) => object) => (it: Forgery) =>
    it.entry.replies.push({ ...it.reply, codes: read(message(it.game.code as string)).codes });
  const change = (changes: (game: Game) => object) => (it: Forgery) =>
    it.games.set(it.game.id, { ...it.game, ...changes(it.game) });
  const without = ({ announcements }: Forgery, way: string) => announcements.filter((one) => one.way !== way);
  /** In a short run a fault may excuse a copy of any announcement, so one is first moved to a time before all faults. */
  const repeat = (way: string) => (it: Forgery) => {
    const keys = it.announcements.map(({ to, channel, event, names }) => [to, channel, event, names].join());
    const isSingle = (index: number) => keys.indexOf(keys[index]) === keys.lastIndexOf(keys[index]);
    const single = it.announcements.find((one, index) => one.way === way && isSingle(index));
    it.announcements.push(Object.assign(single, { failed: false, first: -DAY, last: -DAY }));
  };
  const changeCards = (changes: object) => (it: Forgery) => {
    for (const card of it.cards.values()) Object.assign(card, changes);
  };
  const drawn = (picture: (symbol: string) => string) =>
    leak((code) => ({ embeds: [{ description: [...code].map(picture).join('') }] }));
  const changeEach = <T>(items: Map<string, T>, changes: (item: T) => object) => {
    for (const [id, item] of items) items.set(id, { ...item, ...changes(item) });
  };
  const changeNotices = (sort: string, changes: (notice: Notice) => object) => (it: Forgery) => {
    for (const notice of it.notices) if (notice.sort === sort) Object.assign(notice, changes(notice));
  };
  /** Adds a line to the first card of a race. */
  const onCard = (line: (code: string) => string) => (it: Forgery) => {
    const [{ code, card, startedAt }] = [...it.rounds.values()].filter(({ number }) => number === 1);
    const sheet = sheetIn({ content: `Race · Digits · round 1 of 3\n${line(code)}` });
    it.notices.push({ ...sheet, channel: card?.channel, time: startedAt } as Notice);
  };
  /** Without faults nothing excuses a post that is missing or doubled. */
  const changePosts = (sort: string, copies: number) => (it: Forgery) => {
    it.blows.length = it.tries.length = 0;
    const forged = it.bulletins.flatMap((one) => Array<Bulletin>(one.sort === sort ? copies : 1).fill(one));
    it.bulletins.splice(0, Infinity, ...forged);
  };
  /** A daily that was won on the last day, by a player of whom the leaderboards know nothing. */
  const winDaily = (late: number) => (it: Forgery) => {
    const { day, games } = it.lastDay;
    const won = { kind: 'daily', day: day - late, startedAt: day * DAY, end: { outcome: 'won' }, place: 'server' };
    games.set('unranked', { ...it.game, ...won, players: [{ id: 'new' }] } as Game);
  };

  test.each<[string, string, (it: Forgery) => unknown]>([
    ['a lost move', 'lostMoves', change(() => ({ turns: [] }))],
    ['a doubled move', 'doubledMoves', change(({ turns }) => ({ turns: [...turns, ...turns] }))],
    ['a wrong score', 'wrongScores', change(({ turns }) => ({ turns: turns.map((turn) => ({ ...turn, near: 9 })) }))],
    ['a game that nobody started', 'wrongStarts', change(() => ({ channel: 'elsewhere' }))],
    ['a game that never ends', 'wrongEnds', change(() => ({ end: undefined }))],
    ['an early lapse', 'wrongEnds', change(({ movedAt }) => ({ end: { outcome: 'lapsed', at: movedAt } }))],
    ['a game counted twice', 'wrongRecords', ({ games, game }) => games.set('twin', game)],
    ['a missing leaderboard entry', 'wrongLeaderboards', ({ scores }) => scores.delete([...scores.keys()][0] ?? '')],
    ['a lost announcement', 'lostAnnouncements', (it) => it.announcements.splice(0, Infinity, ...without(it, 'post'))],
    ['lost news', 'lostAnnouncements', (it) => it.announcements.splice(0, Infinity, ...without(it, 'news'))],
    ['a doubled post', 'doubledAnnouncements', repeat('post')],
    ['doubled news', 'doubledAnnouncements', repeat('news')],
    ['a card that stays open', 'staleCards', changeCards({ open: true })],
    ['a card with the wrong winner', 'staleCards', changeCards({ winner: 'Timekeeper' })],
    ['a token in the log', 'loggedTokens', ({ log }) => log.push(`/webhooks/1/${TOKEN_START}1`)],
    ['a code in a text', 'earlyCodes', leak((code) => ({ content: `It is \`${code}\`` }))],
    ['a code in an id', 'earlyCodes', leak((code) => ({ components: [{ components: [{ custom_id: `x:${code}` }] }] }))],
    ['a code in the log', 'loggedCodes', ({ log, game }) => log.push(JSON.stringify({ code: game.code }))],
    ['a code in tiles', 'earlyCodes', drawn((symbol) => `<:${/\d/.test(symbol) ? 'd' : 'l'}${symbol}_ab1c:123456789>`)],
    [
      'a code on a pad that nobody tapped',
      'earlyCodes',
      (it) => {
        const pad = read({
          components: [
            { components: ['more', 'submit'].map((name) => ({ custom_id: `${name}:${it.game.id}:${it.game.code}` })) },
          ],
        } as object);
        it.entry.replies.push({ ...it.reply, ...pad, order: 0 });
      },
    ],
    ['a daily of the wrong day', 'wrongStarts', ({ games }) => changeEach(games, () => ({ day: 1 }))],
    ['a daily that is not ranked', 'wrongDayBoards', winDaily(0)],
    ['a late daily that makes no streak', 'wrongDayBoards', winDaily(1)],
    ['a racer with another code', 'wrongStarts', ({ rounds }) => changeEach(rounds, () => ({ code: 'other' }))],
    ['a race that never ends', 'wrongRaces', ({ races }) => changeEach(races, () => ({ end: undefined }))],
    [
      'a round cut short',
      'wrongRaces',
      ({ rounds }) => changeEach(rounds, ({ startedAt }) => ({ end: { at: startedAt } })),
    ],
    [
      'a point too many',
      'wrongRaces',
      ({ races }) =>
        changeEach(races, ({ totals }) => ({ totals: totals.map((one) => ({ ...one, points: one.points + 1 })) })),
    ],
    ['a win for a race that never was', 'wrongRecords', ({ races }) => races.clear()],
    [
      'a wrong ranking',
      'wrongStandings',
      changeNotices('card', () => ({ placings: [{ name: 'Player 0', points: 1 }] })),
    ],
    ['a wrong champion', 'wrongStandings', changeNotices('podium', () => ({ winner: 'Player 0' }))],
    ["an early code on a race's card", 'tellingCards', onCard((code) => `\`${code}\``)],
    ["feedback on a race's card", 'tellingCards', onCard(() => '✅1 🔶2')],
    ['a round that stays open', 'openRounds', ({ roundCards }) => changeEach(roundCards, () => ({ over: false }))],
    ['a lost podium', 'lostPosts', changePosts('podium', 0)],
    ["a round's lost result", 'lostPosts', changePosts('result', 0)],
    ['a lost daily post', 'lostPosts', changePosts('daily', 0)],
    ['a doubled podium', 'doubledPosts', changePosts('podium', 2)],
    ["a round's doubled result", 'doubledPosts', changePosts('result', 2)],
    ['a doubled daily post', 'doubledPosts', changePosts('daily', 2)],
    [
      'a code in the daily post',
      'tellingPosts',
      (it) => {
        const [{ code, startedAt }] = [...it.games.values()].filter((game) => game.kind === 'daily');
        changeNotices('daily', () => ({ codes: [code], time: startedAt }))(it);
      },
    ],
  ])('would have noticed %s', (_, rule, forge) => {
    const copy = structuredClone(evidence);
    const [forgery] = copy.entries.flatMap((entry) => {
      const board = confirmation(entry);
      const game = board && !board.outcome ? copy.games.get(board.game) : undefined;
      const reply = entry.replies.find((reply) => reply.board);
      const ranked = game?.kind === 'solo' && game.mode !== 'custom' && !game.practice && !game.devious;
      return ranked && reply ? [{ ...copy, entry, reply, game }] : [];
    });
    forge(forgery as Forgery);
    expect(judge(copy)).toHaveProperty(rule);
  });
});

test.each([
  ['digit tiles, one dimmed', '<:d1_ab1c:12345678><:d2x_ab1c:12345678><:d3_ab1c:12345678><:d4_ab1c:12345678>', '1234'],
  ['peg tiles before their keys', `${'<:p6_ab1c:12345678>'.repeat(5)}<:kbw_ab1c:12345678>`, '66666'],
  ['keycaps', '1️⃣0️⃣2️⃣9️⃣', '1029'],
  ['lettered emoji', '🇧\u200b🇪\u200b🇦\u200b🇹\u200b', 'beat'],
])('the model reads a code in %s', (_, content, code) => {
  expect(read({ content }).codes).toEqual([code]);
});

test.skipIf(!hasRedis)('the model fails a bot whose commit is not atomic', { timeout: TIMEOUT }, async () => {
  const evidence = await runChaos({
    seed: 'torn',
    players: 40,
    interactions: 1000,
    blows: { 'bot killed': 1, 'Redis killed': 0, 'Redis frozen': 0, 'day skipped': 0 },
    awaited: [],
    seconds: 120,
    script: resolve('src/main.ts'),
    nodeArgs: ['--import', new URL('./torn-commit.js', import.meta.url).href],
  });
  expect(Object.keys(judge(evidence))).toEqual(expect.arrayContaining(['lostMoves', 'doubledMoves']));
});
