import { games } from '../src/service/kind.ts';
import type { StoreLocation } from '../src/store/open.ts';
import { keyOf } from '../src/store/tables.ts';
import { newCrowd, runInFull, runLoad } from './load.ts';
import { figure, megabytes, percentile, printTable, sum } from './report.ts';
import { type Settings, withRig } from './rig.ts';
import { inStore, withEmptyStore } from './stores.ts';

const FACTOR = 10;
const RECOVERY_RATE = 1000;

export async function turnsStored(store: StoreLocation, ids: readonly string[]): Promise<number> {
  return inStore(store, async (backend) => {
    const stored = await backend.read(ids.map((id) => keyOf(games, id)));
    return sum(stored.map(({ value }) => (value ? games.schema.parse(value).turns.length : 0)));
  });
}

/** Ten times the guesses that the bot can answer, and then an ordinary load again. */
export async function overload(settings: Settings): Promise<void> {
  // The flood is spread over enough players that none of them reaches the rate limit.
  const { players, seconds } = settings.quick ? { players: 1000, seconds: 1 } : { players: 15_000, seconds: 5 };
  await withEmptyStore('Redis', (store) =>
    withRig(settings, async (rig) => {
      const { discord } = rig;
      const bot = await rig.launch('mastermind-bot', store);
      const [steady, flooding] = [newCrowd(Math.ceil(players / 10)), newCrowd(players)];
      await runInFull(discord, bot.session, steady.starts);
      const { ids: gameIds } = await runInFull(discord, bot.session, flooding.starts);
      await runLoad(discord, bot.session, steady.guesses(steady.size * 8));
      const trial = await runLoad(discord, bot.session, steady.guesses(steady.size * 8));
      const capacity = trial.ids.length / trial.seconds;
      const before = await bot.usage(true);

      const rate = FACTOR * capacity;
      const flood = await runLoad(discord, bot.session, flooding.guesses(Math.round(rate * seconds)), rate);
      const calm = await runLoad(discord, bot.session, steady.guesses(RECOVERY_RATE * seconds), RECOVERY_RATE);
      const after = await bot.usage(true);
      const stored = await turnsStored(store, gameIds);

      const offered = flood.ids.length / flood.seconds;
      printTable(`A flood of ${figure(flood.seconds, 1)} s from ${figure(players)} players, on the gateway and Redis`, [
        ['Measure', 'mastermind-bot'],
        ['Guesses a second that it holds', figure(capacity)],
        ['Guesses a second in the flood', `${figure(offered)} (${figure(offered / capacity, 1)} times)`],
        ['Played and answered in time', figure(flood.latencies.length)],
        ['Refused in time', figure(flood.refused)],
        ['Not answered in time', figure(flood.missed)],
        ['Played without an answer in time', figure(stored - flood.latencies.length)],
        ['Peak resident MiB, before and after', `${megabytes(before.peakResident)}, ${megabytes(after.peakResident)}`],
        ['Heap MiB, before and after', `${megabytes(before.heap)}, ${megabytes(after.heap)}`],
        [`3 s later, at ${figure(RECOVERY_RATE)} a second: missed`, figure(calm.missed)],
        [`3 s later, at ${figure(RECOVERY_RATE)} a second: p99, ms`, figure(percentile(calm.latencies, 0.99), 1)],
      ]);
    }),
  );
}
