// Times the migration from format 1: npx tsx bench/migration.ts [players]
import { openBackend, type StoreLocation } from '../src/store/open.ts';
import { crowdOf, fillAsFormat1 } from '../test/store/format-1.ts';
import { distantRedis } from './distance.ts';
import { figure } from './report.ts';
import { log, withEmptyStore } from './stores.ts';

const players = Number(process.argv[2] ?? 100_000);

async function time(label: string, location: StoreLocation): Promise<void> {
  const began = performance.now();
  const backend = await openBackend(location, log);
  console.log(`${label}: ${figure((performance.now() - began) / 1000, 1)} s for ${figure(players)} players`);
  await backend.close();
}

for (const [name, distance] of [['Redis', 30], ['LMDB', 0], ['Redis', 0]] as const) {
  await withEmptyStore(name, async (location) => {
    await fillAsFormat1(location, crowdOf(players));
    if (distance === 0 || !('redisUrl' in location)) return time(name, location);
    const distant = await distantRedis(location.redisUrl, distance);
    await time(`${name}, ${distance} ms away`, { redisUrl: distant.url }).finally(distant.close);
  });
}
