import { interleave, withBothBots } from './guess.ts';
import { newCrowd, type Outcome, runLoad } from './load.ts';
import { turnsStored } from './overload.ts';
import { figure, percentile, printTable, spread } from './report.ts';
import { BOTS, type Contender, type Settings } from './rig.ts';

const GUESSES_PER_GAME = 8;
/** A round begins with a second of unmeasured guesses, at up to this rate, in which the bot opens its connections. */
const LEAD_IN_RATE = 2000;

interface Round extends Outcome {
  /** Microseconds for each guess that was played and answered. */
  readonly cpu: number;
  /** Turns in the store that no player saw. */
  readonly unseen: number;
}

/** Guesses at a fixed rate whatever comes back, as players send them, to each bot and each further build in turn. */
export async function steady(settings: Settings): Promise<void> {
  const { rate, builds } = settings;
  const { rounds, seconds } = settings.quick ? { rounds: 1, seconds: 1 } : { rounds: 3, seconds: 3 };
  await withBothBots(settings, async (rig, store, bots) => {
    for (const build of builds) bots.push(await rig.launch('mastermind-bot', store, 'gateway', build));

    const leadIn = async ({ session }: Contender): Promise<Outcome> => {
      const count = Math.min(rate, LEAD_IN_RATE);
      const crowd = newCrowd(Math.ceil(count / GUESSES_PER_GAME));
      await runLoad(rig.discord, session, crowd.starts);
      return runLoad(rig.discord, session, crowd.guesses(count), count);
    };
    const play = async (bot: Contender): Promise<Round> => {
      const crowd = newCrowd(Math.ceil((rate * seconds) / GUESSES_PER_GAME));
      // Every bot begins cold, and their connections together would use up this process's open files.
      rig.discord.closeIdleConnections();
      const started = await runLoad(rig.discord, bot.session, crowd.starts);
      await leadIn(bot);
      const before = await bot.usage();
      const outcome = await runLoad(rig.discord, bot.session, crowd.guesses(rate * seconds), rate);
      const answered = outcome.latencies.length;
      const cpu = ((await bot.usage()).cpu - before.cpu) / answered;
      const unseen = bot.name === 'baseline' ? 0 : (await turnsStored(store, started.ids)) - answered;
      return { ...outcome, cpu, unseen };
    };
    await interleave(bots, 1, leadIn);
    const results = await interleave(bots, rounds, play);

    const names = [...BOTS, ...builds];
    printTable(`${figure(rate)} guesses a second for ${seconds} s. Median (least to most) of ${rounds} rounds.`, [
      ['Bot', 'Answered, %', 'Median, ms', 'p99, ms', 'CPU per answer, µs', 'Played unseen'],
      ...results.map((own, i) => [
        String(names[i]),
        spread(
          own.map(({ latencies, ids }) => (100 * latencies.length) / ids.length),
          1,
        ),
        spread(own.map(({ latencies }) => percentile(latencies, 0.5))),
        spread(own.map(({ latencies }) => percentile(latencies, 0.99))),
        spread(own.map(({ cpu }) => cpu)),
        names[i] === 'baseline' ? 'not counted' : spread(own.map(({ unseen }) => unseen)),
      ]),
    ]);
  });
}
