import { newCrowd, runLoad } from './load.ts';
import type { Usage } from './probe.ts';
import { figure, megabytes, printTable } from './report.ts';
import { BOTS, type Settings, withRig } from './rig.ts';
import { withEmptyStore } from './stores.ts';

const STEPS = 4;

/** Each bot's memory as different players each start a game. */
export async function memory(settings: Settings): Promise<void> {
  const step = (settings.quick ? 2000 : 200_000) / STEPS;
  const columns: Usage[][] = [];
  await withRig(settings, async (rig) => {
    for (const name of BOTS) {
      await withEmptyStore('Redis', async (store) => {
        const bot = await rig.launch(name, store);
        const usages = [await bot.usage(true)];
        while (usages.length <= STEPS) {
          const { refused, missed } = await runLoad(rig.discord, bot.session, newCrowd(step).starts);
          if (refused + missed > 0) console.log(`${name} refused ${refused} of ${step} starts and missed ${missed}.`);
          usages.push(await bot.usage(true));
        }
        columns.push(usages);
        await bot.stop();
      });
    }
  });
  printTable('MiB after a collection, as different players each start a game, on the gateway and Redis', [
    ['Players', ...BOTS.flatMap((name) => [`${name} heap`, `${name} resident`])],
    ...Array.from({ length: STEPS + 1 }, (_, i) => [
      figure(i * step),
      ...columns.map((usages) => usages[i] as Usage).flatMap(({ heap, resident }) => [heap, resident].map(megabytes)),
    ]),
  ]);
}
