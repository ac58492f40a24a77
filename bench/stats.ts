import { playerId, population, SERVER } from './population.ts';
import { figure, median, percentile, printTable } from './report.ts';
import { type Settings, withRig } from './rig.ts';
import { STORES } from './stores.ts';

/** The whole of `/stats`, from the gateway event to the response, each time for a player whom the bot has not cached. */
export async function stats(settings: Settings): Promise<void> {
  const { players } = settings;
  const samples = Math.min(settings.quick ? 20 : 500, Math.floor(players / 2));
  const rows = [['Store', 'Median, ms', 'p99, ms']];
  for (const name of STORES) {
    const store = await population(name, players);
    await withRig(settings, async (rig) => {
      await rig.launch('mastermind-bot', store);
      const times: number[] = [];
      for (let i = 0; i < 2 * samples; i++) {
        // A prime stride reaches all parts of the leaderboard.
        const n = (i * 104_729) % players;
        const card = await rig.discord.player(`Player ${n}`, { id: playerId(n), guild: SERVER }).run('/stats');
        if (!/[1-9]\d* wins? ·/.test(card.text)) throw new Error(`/stats showed no record: ${card.text}`);
        times.push(card.exchange.latency as number);
      }
      const timed = times.slice(samples);
      rows.push([name, figure(median(timed), 2), figure(percentile(timed, 0.99), 2)]);
    });
  }
  printTable(
    `/stats in a server with ${figure(players)} ranked players, ${samples} times after as many to warm up`,
    rows,
  );
}
