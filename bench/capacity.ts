import { withBothBots } from './guess.ts';
import { newCrowd, runLoad } from './load.ts';
import { figure, median, percentile, printTable } from './report.ts';
import { BOTS, type Contender, type Rig, type Settings } from './rig.ts';

const RATES = [500, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 8000];
/** The first seconds at each rate do not count: the bot is opening the connections that it needs. */
const LEAD_IN_SECONDS = 3;
const SECONDS = 3;
/** The rest allows for guesses that follow a lucky win. */
const LEAST_ANSWERED = 0.99;
const SLOWEST_MEDIAN = 1.1;

interface Step {
  readonly answered: number;
  readonly median: number;
  readonly p99: number;
}

async function offer({ discord }: Rig, { session }: Contender, rate: number): Promise<Step> {
  // Each player guesses once a second.
  const crowd = newCrowd(rate);
  await runLoad(discord, session, crowd.starts, Math.min(rate, 1500));
  const { played } = await runLoad(discord, session, crowd.guesses(rate * (LEAD_IN_SECONDS + SECONDS)), rate);
  const latencies = [...played.subarray(rate * LEAD_IN_SECONDS)].filter((latency) => latency > 0);
  return { answered: latencies.length / (rate * SECONDS), median: median(latencies), p99: percentile(latencies, 0.99) };
}

/**
 * Raises the rate until each bot fails to hold it. To hold a rate is to answer 99% in time, with a median within 10% of
 * the baseline's at the lowest rate.
 */
export function capacity(settings: Settings): Promise<void> {
  return withBothBots(settings, async (rig, _store, bots) => {
    const rows = [['Guesses a second', 'Bot', 'Answered, %', 'Median, ms', 'p99, ms', 'Held']];
    const held = new Map<string, number>();
    const climbing = new Set(bots.toReversed());
    let slowest: number | undefined;
    for (const rate of settings.quick ? RATES.slice(0, 1) : RATES) {
      for (const bot of climbing) {
        const { answered, median, p99 } = await offer(rig, bot, rate);
        slowest ??= SLOWEST_MEDIAN * median;
        const holds = answered >= LEAST_ANSWERED && median <= slowest;
        if (holds) held.set(bot.name, rate);
        else climbing.delete(bot);
        rows.push([
          figure(rate),
          bot.name,
          figure(100 * answered, 1),
          figure(median),
          figure(p99),
          holds ? 'yes' : 'no',
        ]);
        // Its backlog would weigh on the other bot.
        if (!holds) await bot.stop();
      }
    }
    printTable(`Each rate for ${SECONDS} s, after ${LEAD_IN_SECONDS} s at that rate`, rows);
    console.log(`Held: ${BOTS.map((name) => `${name} ${figure(held.get(name) ?? 0)}`).join(', ')}.`);
  });
}
