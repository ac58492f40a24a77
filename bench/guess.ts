import type { StoreLocation } from '../src/store/open.ts';
import { newCrowd, type Outcome, runInFull, runLoad } from './load.ts';
import { figure, megabytes, percentile, printTable, spread, sum } from './report.ts';
import { BOTS, type Contender, type Rig, type Settings, withRig } from './rig.ts';
import { redisUsage, withEmptyStore } from './stores.ts';

const GUESSES_PER_GAME = 8;
const RATE = 1000;

interface Round extends Outcome {
  /** Microseconds for each guess. */
  readonly cpu: number;
  readonly redisCpu: number;
}

async function playRound(rig: Rig, store: StoreLocation, bot: Contender, games: number, rate?: number): Promise<Round> {
  const crowd = newCrowd(games);
  await runInFull(rig.discord, bot.session, crowd.starts);
  const script = crowd.guesses(games * GUESSES_PER_GAME);
  const [redisBefore, before] = [await redisUsage(store), await bot.usage()];
  const outcome = await runLoad(rig.discord, bot.session, script, rate);
  const [after, redisAfter] = [await bot.usage(), await redisUsage(store)];
  const each = (used: number): number => used / script.count;
  return { ...outcome, cpu: each(after.cpu - before.cpu), redisCpu: each(redisAfter.cpu - redisBefore.cpu) };
}

function report(caption: string, ours: Round[], theirs: Round[]): void {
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
  printTable(caption, [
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
  const { rounds, games } = settings.quick ? { rounds: 1, games: 100 } : { rounds: 5, games: 500 };
  await withEmptyStore('Redis', (store) =>
    withRig(settings, async (rig) => {
      const bots: Contender[] = [];
      for (const name of BOTS) bots.push(await rig.launch(name, store));
      for (const bot of bots) for (let i = 0; i < rounds; i++) await playRound(rig, store, bot, games);

      for (const rate of [RATE, undefined]) {
        const results = new Map(bots.map((bot) => [bot, [] as Round[]]));
        for (let i = 0; i < rounds; i++) {
          for (const bot of i % 2 ? bots.toReversed() : bots) {
            results.get(bot)?.push(await playRound(rig, store, bot, games, rate));
          }
        }
        const pace = rate ? `At ${figure(rate)} guesses a second` : 'As fast as each bot answers';
        const [ours = [], theirs = []] = results.values();
        const size = `${rounds} rounds of ${games} games at once, ${GUESSES_PER_GAME} guesses each`;
        report(`${pace}: ${size}. Median (least to most).`, ours, theirs);
      }

      const usages = await Promise.all(bots.map((bot) => bot.usage(true)));
      printTable('Memory after all rounds, MiB', [
        ['Measure', ...BOTS],
        ['Heap after a collection', ...usages.map(({ heap }) => megabytes(heap))],
        ['Peak resident', ...usages.map(({ peakResident }) => megabytes(peakResident))],
      ]);
    }),
  );
}
