/**
 * Crowds and large records with Redis far away. Each run has a new Redis and newly launched bots, which have seen none
 * of the players. A move counts as played only if the store has it and its player was shown so within Discord's 3 s.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '../src/game/calendar.ts';
import { allCodes } from '../src/game/codes.ts';
import { gameIdOf } from '../src/kinds/match.ts';
import { type Round, roundIdOf } from '../src/kinds/race-state.ts';
import type { Puzzle } from '../src/service/kind.ts';
import type { Backend } from '../src/store/backend.ts';
import { DEADLINES } from '../src/store/tables.ts';
import type { Answer } from '../test/support/answer.ts';
import type { StandIn } from '../test/support/discord.ts';
import type { Player } from '../test/support/player.ts';
import { until } from '../test/support/until.ts';
import { distantRedis } from './distance.ts';
import { figure, median, printTable, spread } from './report.ts';
import { type Settings, withRig } from './rig.ts';
import { inStore, withEmptyStore } from './stores.ts';

const START = '/mastermind start';
/** Within the limit of 60 commands in 10 s for one player, at two commands a game. */
const GAMES_PER_LAUNCH = 25;

interface Scene {
  readonly discord: StandIn;
  readonly backend: Backend;
  /** Plays the setting-up on a bot of its own, next to Redis. */
  prepare<T>(job: () => Promise<T>): Promise<T>;
  /** Launches the bots that are measured. */
  launch(): Promise<void>;
}

interface Distance {
  readonly redisMs: number;
  readonly processes: number;
}

function inScene<T>(
  settings: Settings,
  { redisMs, processes }: Distance,
  job: (scene: Scene) => Promise<T>,
): Promise<T> {
  return withEmptyStore('Redis', (store) =>
    inStore(store, (backend) =>
      withRig({ ...settings, redisMs: 0 }, async (rig) => {
        if (!('redisUrl' in store)) throw new Error('This store is no Redis');
        const far = await distantRedis(store.redisUrl, redisMs);
        const scene: Scene = {
          discord: rig.discord,
          backend,
          async prepare<Result>(setUp: () => Promise<Result>): Promise<Result> {
            const bot = await rig.launch('mastermind-bot', store);
            return setUp().finally(bot.stop);
          },
          async launch(): Promise<void> {
            for (let n = 0; n < processes; n++) await rig.launch('mastermind-bot', { redisUrl: far.url });
          },
        };
        return job(scene).finally(far.close);
      }),
    ),
  );
}

async function gameAt({ backend }: Scene, id: string): Promise<Puzzle> {
  return (await backend.read([`game:${id}`]))[0]?.value as Puzzle;
}

function missesOf({ rules, code }: Puzzle): string[] {
  return allCodes(rules).filter((other) => other !== code);
}

function crowdOf({ discord }: Scene, size: number): Player[] {
  return Array.from({ length: size }, (_, n) => discord.player(`Player ${n}`));
}

/** The latency of each answer that came in time and shows `expected`. */
async function latencies(answers: readonly Promise<Answer | undefined>[], expected: RegExp): Promise<number[]> {
  return (await Promise.allSettled(answers)).flatMap((outcome) => {
    const answer = outcome.status === 'fulfilled' ? outcome.value : undefined;
    return answer && expected.test(answer.text) ? [answer.exchange.latency as number] : [];
  });
}

/** Has newcomers guess in one channel game, each in the way that `play` says. */
async function inChannelGame(
  scene: Scene,
  size: number,
  play: (player: Player, guess: string, n: number) => Promise<Answer>,
): Promise<number[]> {
  const { id } = await scene.prepare(() => scene.discord.player('Ann').run(START, { scope: 'channel' }));
  const misses = missesOf(await gameAt(scene, id));
  await scene.launch();
  const answers = crowdOf(scene, size).map((player, n) => play(player, misses[n] as string, n));
  const times = await latencies(answers, /Guess \d/);
  if ((await gameAt(scene, id)).turns.length < times.length) throw new Error('An answered guess is not stored');
  return times;
}

function burst(scene: Scene, size: number): Promise<number[]> {
  return inChannelGame(scene, size, (player, guess) => player.guess(guess));
}

/** Five players a second each type four characters, 150 ms apart, and send them. */
function typing(scene: Scene, size: number): Promise<number[]> {
  return inChannelGame(scene, size, async (player, guess, n) => {
    await sleep(200 * n);
    for (let typed = 1; typed <= guess.length; typed++) {
      player.complete('/guess', guess.slice(0, typed)).catch(() => undefined);
      await sleep(150);
    }
    return player.guess(guess);
  });
}

async function joinRace(scene: Scene, size: number): Promise<{ card: Answer; players: Player[]; times: number[] }> {
  const card = await scene.prepare(() => scene.discord.player('Ann').run('/mastermind race'));
  await scene.launch();
  const players = crowdOf(scene, size);
  const boards = players.map((player) => player.press(card, 'Play'));
  return { card, players, times: await latencies(boards, /Welcome/) };
}

/** Has all the players of a race send the same guess at once. */
function guessInRace(pick: (game: Puzzle) => string, expected: RegExp): typeof burst {
  return async (scene, size) => {
    const { card, players } = await joinRace(scene, size);
    const guess = pick(await gameAt(scene, gameIdOf({ id: roundIdOf(card.id, 1) } as Round, 0)));
    return latencies(
      players.map((player) => player.guess(guess)),
      expected,
    );
  };
}

async function dailyWin(scene: Scene, servers: number): Promise<number> {
  const ann = scene.discord.player('Ann');
  for (let first = 0; first < servers; first += GAMES_PER_LAUNCH) {
    await scene.prepare(async () => {
      for (let n = first; n < Math.min(servers, first + GAMES_PER_LAUNCH); n++) {
        const away = ann.in({ guild: `server ${n}`, channel: `channel ${n}` });
        await away.guess((await gameAt(scene, (await away.run(START)).id)).code);
      }
    });
  }
  const { id } = await scene.prepare(() => ann.run('/mastermind daily'));
  await scene.launch();
  return (await latencies([ann.guess((await gameAt(scene, id)).code)], /streak/))[0] ?? Number.POSITIVE_INFINITY;
}

/** Each game has a guess, so its lapse counts as a loss. The time runs from the command that shows the bot the date. */
async function lapsesPerSecond(scene: Scene, size: number): Promise<number> {
  const { discord, backend } = scene;
  const waiting = crowdOf(scene, size);
  const ids: string[] = [];
  const begin = async (): Promise<void> => {
    for (let player = waiting.pop(); player; player = waiting.pop()) {
      const { id } = await player.run(START, { private: true });
      await player.guess(missesOf(await gameAt(scene, id))[0] as string);
      ids.push(id);
    }
  };
  await scene.prepare(() => Promise.all(Array.from({ length: 20 }, begin)));
  await scene.launch();
  discord.clock.advance(8 * DAY);
  const began = performance.now();
  await discord.player('Ann').run('/mastermind help');
  await until(async () => (await backend.upTo(DEADLINES, discord.clock.now, 1)).length === 0, 'the lapses', 600_000);
  const seconds = (performance.now() - began) / 1000;
  const lapsed = await Promise.all(ids.map(async (id) => (await gameAt(scene, id)).end?.outcome === 'lapsed'));
  return lapsed.filter(Boolean).length / seconds;
}

type Case = readonly [name: string, size: number, redisMs: number, play: typeof burst];

const CASES: readonly Case[] = [
  ['Newcomers guess at once', 40, 30, burst],
  ['Newcomers guess at once', 40, 80, burst],
  ['5 guesses a second, with autocomplete', 80, 80, typing],
  ['Players join a race at once', 200, 30, async (scene, size) => (await joinRace(scene, size)).times],
  ['Players guess in a race at once', 200, 30, guessInRace((game) => missesOf(game)[0] as string, /Guess 1/)],
  ['Players finish a race at once', 200, 30, guessInRace(({ code }) => code, /Solved in 1 guess/)],
];

async function repeat<T>(settings: Settings, distance: Distance, job: (scene: Scene) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < runsOf(settings)) results.push(await inScene(settings, distance, job));
  return results;
}

function runsOf({ quick }: Settings): number {
  return quick ? 1 : 3;
}

export async function crowd(settings: Settings): Promise<void> {
  const rows = [['Case', 'Redis, ms', 'Processes', 'Played, worst run', 'Median, ms', 'Slowest, ms']];
  for (const [name, size, redisMs, play] of CASES) {
    for (const processes of [1, 2]) {
      const times = await repeat(settings, { redisMs, processes }, (scene) => play(scene, size));
      const played = `${Math.min(...times.map(({ length }) => length))} of ${size}`;
      const all = times.flat();
      rows.push([name, figure(redisMs), figure(processes), played, figure(median(all)), figure(Math.max(...all))]);
    }
  }
  printTable(`Crowds in one game, over ${runsOf(settings)} runs`, rows);
}

/** Work that touches many documents. */
export async function backlog(settings: Settings): Promise<void> {
  const alone = { redisMs: 30, processes: 1 };
  const games = settings.quick ? 1000 : 3000;
  printTable(
    `One process with Redis 30 ms away and a cold cache. Median (least to most) of ${runsOf(settings)} runs.`,
    [
      ['Case', 'Result'],
      [
        'A daily win with a record in 1 server, ms',
        spread(await repeat(settings, alone, (scene) => dailyWin(scene, 1))),
      ],
      [
        'A daily win with records in 100 servers, ms',
        spread(await repeat(settings, alone, (scene) => dailyWin(scene, 100))),
      ],
      [
        `Lapses a second, of ${figure(games)} games`,
        spread(await repeat(settings, alone, (scene) => lapsesPerSecond(scene, games))),
      ],
    ],
  );
}
