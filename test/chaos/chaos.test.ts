import { beforeAll, describe, expect, test } from 'vitest';
import type { Game } from '../../src/kinds/list.ts';
import { TOKEN_START } from '../support/discord-payloads.ts';
import { hasRedis } from '../support/redis.ts';
import type { Evidence } from './evidence.ts';
import type { Entry, Reply } from './history.ts';
import { EVERYTHING, judge, shortfalls } from './model/judge.ts';
import { confirmation } from './model/moves.ts';
import { mayComeAgain } from './model/outbox.ts';
import { read } from './reading.ts';
import { runChaos } from './run.ts';

const TIMEOUT = 240_000;

describe.skipIf(!hasRedis)('a short fault run', () => {
  const interactions = 2500;
  const blows = { 'bot killed': 3, 'Redis killed': 1, 'Redis frozen': 1, 'day skipped': 2 };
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
  const repeat = (way: string) => (it: Forgery) =>
    it.announcements.push(...it.announcements.filter((one) => one.way === way && !mayComeAgain(it, one)));
  const changeCards = (changes: object) => (it: Forgery) => {
    for (const card of it.cards.values()) Object.assign(card, changes);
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

test.skipIf(!hasRedis)('the model fails a bot whose commit is not atomic', { timeout: TIMEOUT }, async () => {
  const evidence = await runChaos({
    seed: 'torn',
    players: 40,
    interactions: 1500,
    blows: { 'bot killed': 1, 'Redis killed': 0, 'Redis frozen': 0, 'day skipped': 0 },
    awaited: [],
    seconds: 120,
    nodeArgs: ['--import', new URL('./torn-commit.js', import.meta.url).href],
  });
  expect(Object.keys(judge(evidence))).toEqual(expect.arrayContaining(['lostMoves', 'doubledMoves']));
});
