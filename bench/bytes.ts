import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { StoreLocation } from '../src/store/open.ts';
import { winGames } from './population.ts';
import { figure, printTable } from './report.ts';
import type { Settings } from './rig.ts';
import { inStore, redisUsage, STORES, withEmptyStore } from './stores.ts';

const GUESSES = 6;

/** Redis's memory, or the disk blocks of LMDB's files. */
async function spaceUsed(location: StoreLocation): Promise<number> {
  if ('redisUrl' in location) return (await redisUsage(location)).memory;
  const files = readdirSync(location.dataDir, { recursive: true, encoding: 'utf8' });
  return files.reduce((total, file) => total + statSync(join(location.dataDir, file)).blocks * 512, 0);
}

/** The keys, documents and entries of sorted sets alone, without what a store spends on keeping them. */
function contentSize(location: StoreLocation): Promise<number> {
  return inStore(location, async (_backend, driver) => {
    const sizes = new Map<string, number>();
    for await (const page of driver.scan()) {
      for (const entry of page) {
        if ('content' in entry) sizes.set(entry.key, entry.key.length + entry.content.length);
        else sizes.set(`${entry.set} ${entry.member}`, entry.member.length + Float64Array.BYTES_PER_ELEMENT);
      }
    }
    return [...sizes.values()].reduce((a, b) => a + b, 0);
  });
}

/** A player's second game adds only a game, so the rest of what their first one added is the player. */
export async function bytes({ quick }: Settings): Promise<void> {
  const players = quick ? 500 : 10_000;
  const rows = [['Store', 'Counting', 'Per player', 'Per finished game']];
  for (const name of STORES) {
    await withEmptyStore(name, async (store) => {
      const sizes: [number, number][] = [];
      for (const count of [1, players, players]) {
        await winGames(store, count, GUESSES);
        sizes.push([await contentSize(store), await spaceUsed(store)]);
      }
      for (const [i, counting] of ['content', name === 'Redis' ? 'memory' : 'disk'].entries()) {
        const [empty = 0, first = 0, second = 0] = sizes.map((size) => (size[i] as number) / players);
        rows.push([name, counting, figure(first - empty - (second - first)), figure(second - first)]);
      }
    });
  }
  printTable(`Bytes for ${figure(players)} players with a record in one server, and games of ${GUESSES} guesses`, rows);
}
