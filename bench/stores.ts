import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';
import { pino } from 'pino';
import type { Backend } from '../src/store/backend.ts';
import type { Driver } from '../src/store/driver.ts';
import { type StoreLocation, withDriver } from '../src/store/open.ts';
import { startRedis } from '../test/support/redis.ts';

export const STORES = ['Redis', 'LMDB'] as const;
export type StoreName = (typeof STORES)[number];

export const log = pino({ level: 'error' }, process.stderr);

export interface EmptyStore {
  readonly location: StoreLocation;
  remove(): Promise<void>;
}

export async function emptyStore(name: StoreName): Promise<EmptyStore> {
  if (name === 'Redis') {
    const redis = await startRedis();
    return { location: { redisUrl: redis.url }, remove: redis.stop };
  }
  const dataDir = mkdtempSync(join(tmpdir(), 'mastermind-bench-'));
  return { location: { dataDir }, remove: async () => rmSync(dataDir, { recursive: true }) };
}

export async function withEmptyStore<T>(name: StoreName, job: (location: StoreLocation) => Promise<T>): Promise<T> {
  const { location, remove } = await emptyStore(name);
  return job(location).finally(remove);
}

export function inStore<T>(location: StoreLocation, job: (backend: Backend, driver: Driver) => Promise<T>): Promise<T> {
  return withDriver(location, log, (driver, backend) => job(backend, driver));
}

/** What Redis has used: microseconds of CPU, and bytes of memory. */
export async function redisUsage(location: StoreLocation): Promise<{ cpu: number; memory: number }> {
  if (!('redisUrl' in location)) throw new Error('This store is no Redis');
  const client = await createClient({ url: location.redisUrl }).connect();
  const info = String(await client.info());
  await client.close();
  const field = (name: string): number => Number(info.match(new RegExp(`^${name}:(.+)`, 'm'))?.[1]);
  return { cpu: (field('used_cpu_user') + field('used_cpu_sys')) * 1e6, memory: field('used_memory') };
}
