import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@redis/client';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import type { Backend, Commit, Stored } from '../../src/store/backend.ts';
import { NO_CHANGE } from '../../src/store/driver.ts';
import { openBackend, type StoreLocation, withDriver } from '../../src/store/open.ts';
import { hasRedis, type RedisOptions, startRedis } from '../support/redis.ts';

export const log = pino({ level: 'silent' });

export async function tempDir() {
  const dir = await mkdtemp(join(tmpdir(), 'mastermind-store-'));
  onTestFinished(() => rm(dir, { recursive: true, force: true }));
  return dir;
}

export async function tempRedis(options?: RedisOptions) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.stop());
  return redis;
}

export async function clientOf(url: string) {
  const client = await createClient({ url, socket: { reconnectStrategy: false } })
    .on('error', () => {})
    .connect();
  onTestFinished(() => void (client.isOpen && client.destroy()));
  return client;
}

/** Each makes an empty store that lasts for one test. */
export const stores = [
  { name: 'LMDB', available: true, create: async (): Promise<StoreLocation> => ({ dataDir: await tempDir() }) },
  { name: 'Redis', available: hasRedis, create: async () => ({ redisUrl: (await tempRedis()).url }) },
];

export async function open(location: StoreLocation) {
  const backend = await openBackend(location, log);
  onTestFinished(() => backend.close());
  return backend;
}

export function commit(backend: Backend, parts: Partial<Commit>) {
  return backend.commit({ ...NO_CHANGE, ...parts });
}

export async function readOne(backend: Backend, key: string) {
  return (await backend.read([key]))[0] as Stored;
}

/** Puts bytes under a key, past the codec. */
export function plant(location: StoreLocation, key: string, content: string | Buffer) {
  return withDriver(location, log, (driver) => driver.apply({ ...NO_CHANGE, writes: [{ key, content }] }));
}

export function entriesOf(location: StoreLocation) {
  return withDriver(location, log, async (driver) => {
    const entries = [];
    for await (const page of driver.scan()) entries.push(...page);
    return entries;
  });
}

export async function bytesAt(location: StoreLocation, key: string) {
  return (await entriesOf(location)).flatMap((entry) =>
    'key' in entry && entry.key === key ? [entry.content] : [],
  )[0];
}
