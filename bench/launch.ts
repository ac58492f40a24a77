import { printTable, spread } from './report.ts';
import { type BotName, type Settings, withRig } from './rig.ts';
import { type StoreName, withEmptyStore } from './stores.ts';

const CASES: [BotName, StoreName][] = [
  ['mastermind-bot', 'Redis'],
  ['mastermind-bot', 'LMDB'],
  ['baseline', 'Redis'],
];

/** From spawning the process to its identify on the gateway. The first launch also registers the commands. */
export async function launch(settings: Settings): Promise<void> {
  const launches = settings.quick ? 2 : 7;
  const rows = [['Bot', 'Store', 'ms']];
  await withRig(settings, async (rig) => {
    for (const [name, storeName] of CASES) {
      await withEmptyStore(storeName, async (store) => {
        const times: number[] = [];
        while (times.length < launches) {
          const began = performance.now();
          const bot = await rig.launch(name, store);
          times.push(bot.session.openedAt - began);
          await bot.stop();
        }
        rows.push([name, storeName, spread(times)]);
      });
    }
  });
  printTable(`From launch to logging in, over ${launches} launches. Median (least to most).`, rows);
}
