import type { StoreLocation } from '../src/store/open.ts';
import { type Crowd, newCrowd, type Outcome, runInFull, runLoad, type Script } from './load.ts';
import { figure, percentile, printTable, spread, sum } from './report.ts';
import { BOTS, type Contender, type Rig, type Settings, withRig } from './rig.ts';
import { redisUsage, withEmptyStore } from './stores.ts';

const GUESSES_PER_GAME = 8;
const RATE = 1000;
/** Flat out, a round needs this many times the games to last long enough for a full garbage collection. */
const LONGER = 4;
const FULL = { rounds: 3, games: 500 };
const QUICK = { rounds: 1, games: 100 };

interface Round extends Outcome {
  /** Microseconds for each guess. */
  readonly cpu: number;
  readonly redisCpu: number;
}

/** New players, each with a game in front of them. */
async function seatCrowd({ discord }: Rig, bot: Contender, size: number): Promise<Crowd> {
  const crowd = newCrowd(size);
  await runInFull(discord, bot.session, crowd.starts);
  return crowd;
}

async function measure(rig: Rig, store: StoreLocation, bot: Contender, script: Script, rate?: number): Promise<Round> {
  const [redisBefore, before] = [await redisUsage(store), await bot.usage()];
  const outcome = await runLoad(rig.discord, bot.session, script, rate);
  const [after, redisAfter] = [await bot.usage(), await redisUsage(store)];
  const each = (used: number): number => used / script.count;
  return { ...outcome, cpu: each(after.cpu - before.cpu), redisCpu: each(redisAfter.cpu - redisBefore.cpu) };
}

/** The bots take turns, and swap who goes first, so that a change in the machine's load falls on both. */
export async function interleave<T>(
  bots: Contender[],
  rounds: number,
  play: (bot: Contender) => Promise<T>,
): Promise<T[][]> {
  const results = new Map(bots.map((bot) => [bot, [] as T[]]));
  for (let i = 0; i < rounds; i++) {
    for (const bot of i % 2 ? bots.toReversed() : bots) results.get(bot)?.push(await play(bot));
  }
  return [...results.values()];
}

function report(caption: string, [ours = [], theirs = []]: Round[][]): void {
  const row = (name: string, cell: (rounds: Round[]) => string): string[] => [name, cell(ours), cell(theirs)];
  const total = (rounds: Round[], pick: (round: Round) => number): number => sum(rounds.map(pick));
  const sent = (rounds: Round[]): number => total(rounds, ({ ids }) => ids.length);
  const latency = (share: number) => (rounds: Round[]) =>
    figure(
      percentile(
        rounds.flatMap(({ latencies }) => latencies),
        share,
      ),
      1,
    );
  const ratio = (pick: (round: Round) => number): string =>
    spread(
      ours.map((round, i) => pick(theirs[i] as Round) / pick(round)),
      2,
    );
  printTable(`${caption}. Median (least to most) of ${ours.length} rounds.`, [
    ['Measure', ...BOTS],
    row('Bot CPU per guess, µs', (rounds) => spread(rounds.map(({ cpu }) => cpu))),
    row('Redis CPU per guess, µs', (rounds) => spread(rounds.map(({ redisCpu }) => redisCpu))),
    row('Guesses a second', (rounds) => spread(rounds.map(({ ids, seconds }) => ids.length / seconds))),
    row('Median latency, ms', latency(0.5)),
    row('p99 latency, ms', latency(0.99)),
    row('Guesses sent', (rounds) => figure(sent(rounds))),
    row('Refused (as after a lucky win)', (rounds) => figure(total(rounds, ({ refused }) => refused))),
    row('Missed deadlines', (rounds) => figure(total(rounds, ({ missed }) => missed))),
    row('Boards deleted', (rounds) => figure(total(rounds, ({ deleted }) => deleted))),
    row('Calls to Discord per guess', (rounds) => figure(total(rounds, ({ calls }) => calls) / sent(rounds), 3)),
  ]);
  console.log(`The baseline's CPU over ours, round by round: ${ratio(({ cpu }) => cpu)} for the bot alone,`);
  console.log(`and ${ratio(({ cpu, redisCpu }) => cpu + redisCpu)} with Redis's.`);
}

/** Both bots on one new Redis. */
export function withBothBots(
  settings: Settings,
  job: (rig: Rig, store: StoreLocation, bots: Contender[]) => Promise<void>,
): Promise<void> {
  return withEmptyStore('Redis', (store) =>
    withRig(settings, async (rig) => {
      const bots: Contender[] = [];
      for (const name of BOTS) bots.push(await rig.launch(name, store));
      await job(rig, store, bots);
    }),
  );
}

/** A first round warms each bot up, and does not count. */
async function compare(
  caption: string,
  bots: Contender[],
  rounds: number,
  play: (bot: Contender) => Promise<Round>,
): Promise<void> {
  await interleave(bots, 1, play);
  report(caption, await interleave(bots, rounds, play));
}

function wholeGames(settings: Settings, pace: string, longer: number, rate?: number): Promise<void> {
  const { rounds, games } = settings.quick ? QUICK : FULL;
  const size = longer * games;
  return withBothBots(settings, (rig, store, bots) =>
    compare(
      `${pace}, in ${figure(size)} games at once of ${GUESSES_PER_GAME} guesses each`,
      bots,
      rounds,
      async (bot) => {
        const crowd = await seatCrowd(rig, bot, size);
        return measure(rig, store, bot, crowd.guesses(size * GUESSES_PER_GAME), rate);
      },
    ),
  );
}

/** `/guess` over the gateway at a steady rate. */
export function guess(settings: Settings): Promise<void> {
  return wholeGames(settings, `At ${figure(RATE)} guesses a second`, 1, RATE);
}

/** As fast as each bot answers. There is no distance here, since it would set the pace. */
export function flat(settings: Settings): Promise<void> {
  return wholeGames({ ...settings, discordMs: 0, redisMs: 0 }, 'Flat out with no distance', LONGER);
}

/** Each guess in a game that another process began, so that nothing is cached. */
export function cold(settings: Settings): Promise<void> {
  const { rounds, games } = settings.quick ? QUICK : FULL;
  const guesses = games * GUESSES_PER_GAME;
  return withBothBots(settings, async (rig, store, bots) => {
    const crowds = new Map<Contender, Crowd>();
    for (const bot of bots) {
      const other = await rig.launch(bot.name, store);
      crowds.set(bot, await seatCrowd(rig, other, (rounds + 1) * guesses));
      await other.stop();
    }
    await compare(
      `At ${figure(RATE)} guesses a second, each in a game that another process began`,
      bots,
      rounds,
      (bot) => measure(rig, store, bot, (crowds.get(bot) as Crowd).guesses(guesses), RATE),
    );
  });
}
