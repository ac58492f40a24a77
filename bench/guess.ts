import type { StoreLocation } from '../src/store/open.ts';
import { type Crowd, newCrowd, type Outcome, runInFull, runLoad, type Script } from './load.ts';
import { figure, megabytes, percentile, printTable, spread, sum } from './report.ts';
import { BOTS, type Contender, type Rig, type Settings, withRig } from './rig.ts';
import { redisUsage, withEmptyStore } from './stores.ts';

const GUESSES_PER_GAME = 8;
const RATE = 1000;
/** Flat out, a round needs this many times the games to last long enough for a full garbage collection. */
const LONGER = 4;
const FULL = { rounds: 5, games: 500 };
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
    row('Calls to Discord per guess', (rounds) => figure(total(rounds, ({ calls }) => calls) / sent(rounds), 3)),
  ]);
  console.log(`The baseline's CPU over ours, round by round: ${ratio(({ cpu }) => cpu)} for the bot alone,`);
  console.log(`and ${ratio(({ cpu, redisCpu }) => cpu + redisCpu)} with Redis's.`);
}

/** `/guess` over the gateway, with both bots on one Redis and taking turns. */
export async function guess(settings: Settings): Promise<void> {
  const { rounds, games } = settings.quick ? QUICK : FULL;
  const guesses = games * GUESSES_PER_GAME;
  await withEmptyStore('Redis', (store) =>
    withRig(settings, async (rig) => {
      const bots: Contender[] = [];
      for (const name of BOTS) bots.push(await rig.launch(name, store));
      const wholeGames = (size: number, rate?: number): Promise<Round[][]> =>
        interleave(bots, rounds, async (bot) => {
          const crowd = await seatCrowd(rig, bot, size);
          return measure(rig, store, bot, crowd.guesses(size * GUESSES_PER_GAME), rate);
        });
      const inGames = (size: number): string => `in ${figure(size)} games at once of ${GUESSES_PER_GAME} guesses each`;
      const steady = `At ${figure(RATE)} guesses a second`;

      // Warms both bots up.
      await wholeGames(games);
      report(`${steady}, ${inGames(games)}`, await wholeGames(games, RATE));
      report(`As fast as each bot answers, ${inGames(LONGER * games)}`, await wholeGames(LONGER * games));

      const crowds = new Map<Contender, Crowd>();
      for (const bot of bots) {
        const other = await rig.launch(bot.name, store);
        crowds.set(bot, await seatCrowd(rig, other, (rounds + 1) * guesses));
        await other.stop();
      }
      const uncached = (bot: Contender): Promise<Round> =>
        measure(rig, store, bot, (crowds.get(bot) as Crowd).guesses(guesses), RATE);
      await interleave(bots, 1, uncached);
      report(`${steady}, each in a game that another process began`, await interleave(bots, rounds, uncached));

      const usages = await Promise.all(bots.map((bot) => bot.usage(true)));
      printTable('Memory after all rounds, MiB', [
        ['Measure', ...BOTS],
        ['Heap after a collection', ...usages.map(({ heap }) => megabytes(heap))],
        ['Peak resident', ...usages.map(({ peakResident }) => megabytes(peakResident))],
      ]);
    }),
  );
}
