// Times the migration from format 1: node bench/migration.ts [players]
import { openBackend, type StoreLocation } from '../src/store/open.ts';
import { crowdOf, fillAsFormat1 } from '../test/store/format-1.ts';
import { distantRedis } from './distance.ts';
import { figure } from './report.ts';
import { log, redisUsage, withEmptyStore } from './stores.ts';

const players = Number(process.argv[2] ?? 100_000);

/** In seconds, of this process and its Redis together. On a busy machine it says more than the clock. */
async function cpuUsed(location: StoreLocation): Promise<number> {
  const { user, system } = process.cpuUsage();
  return (user + system + ('redisUrl' in location ? (await redisUsage(location)).cpu : 0)) / 1e6;
}

async function time(label: string, location: StoreLocation): Promise<void> {
  const cpuBefore = await cpuUsed(location);
  const began = performance.now();
  const backend = await openBackend(location, log);
  const [seconds, cpu] = [(performance.now() - began) / 1000, (await cpuUsed(location)) - cpuBefore];
  console.log(`${label}: ${figure(seconds, 1)} s and ${figure(cpu, 1)} s of CPU for ${figure(players)} players`);
  await backend.close();
}

for (const [name, distance] of [
  ['Redis', 0],
  ['Redis', 30],
  ['LMDB', 0],
] as const) {
  await withEmptyStore(name, async (location) => {
    await fillAsFormat1(location, crowdOf(players));
    if (distance === 0 || !('redisUrl' in location)) return time(name, location);
    const distant = await distantRedis(location.redisUrl, distance);
    await time(`${name}, ${distance} ms away`, { redisUrl: distant.url }).finally(distant.close);
  });
}
