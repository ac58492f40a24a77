import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Backend } from './backend.ts';
import { hasBeenPlayedOn } from './contents.ts';
import type { Driver, Finding } from './driver.ts';
import { reasonOf, StoreError } from './errors.ts';
import { KeyvBackend } from './keyv-backend.ts';
import { ensureFormat } from './migrate.ts';

export type StoreLocation =
  | { readonly dataDir: string }
  | {
      readonly redisUrl: string;
      /** False accepts any certificate. */
      readonly verifyTls?: boolean;
      /** Where the games would be without Redis. */
      readonly unusedDataDir?: string;
    };

/** Opens the store for service, after migrating an older one. Every failure is a StoreError. */
export async function openBackend(location: StoreLocation, log: Logger): Promise<Backend> {
  const driver = await openDriver(location, log);
  const backend = new KeyvBackend(driver);
  try {
    await ensureFormat(driver, backend, log);
    const leftBehind = await findLeftBehind(location, driver, log);
    if (leftBehind) log.warn(`${leftBehind.text} ${leftBehind.remedy}`);
    return backend;
  } catch (error) {
    await driver.disconnect();
    throw toStoreError(error, driver);
  }
}

/** Opens the store in whatever state it is, for one job. Every failure is a StoreError. */
export async function withDriver<Result>(
  location: StoreLocation,
  log: Logger,
  job: (driver: Driver, backend: Backend) => Promise<Result>,
): Promise<Result> {
  const driver = await openDriver(location, log);
  try {
    return await job(driver, new KeyvBackend(driver));
  } catch (error) {
    throw toStoreError(error, driver);
  } finally {
    await driver.disconnect();
  }
}

/** Notices a move to Redis that left the records behind, while a restore is still possible. */
export async function findLeftBehind(
  location: StoreLocation,
  driver: Driver,
  log: Logger,
): Promise<Finding | undefined> {
  const dataDir = 'redisUrl' in location && location.unusedDataDir;
  if (!dataDir || !existsSync(join(dataDir, 'data.mdb')) || (await hasBeenPlayedOn(driver))) return undefined;
  // If the unused folder cannot be opened, the bot still starts, and warns as if it held records.
  if (!(await withDriver({ dataDir }, log, hasBeenPlayedOn).catch(() => true))) return undefined;
  return {
    level: 'warning',
    text: `${driver.description} is empty, and there are games or records in the data folder ${resolve(dataDir)}.`,
    remedy:
      'To bring them over, stop the bot before anyone plays, and run ' +
      '`REDIS_URL= npm start -- backup moved.jsonl` and then `npm start -- restore moved.jsonl`.',
  };
}

/** Each driver's libraries are slow to load, so only the one in use is imported. */
async function openDriver(location: StoreLocation, log: Logger): Promise<Driver> {
  if ('redisUrl' in location) {
    return (await import('./redis/redis-driver.ts')).openRedis(location.redisUrl, location.verifyTls ?? true, log);
  }
  return (await import('./lmdb/lmdb-driver.ts')).openLmdb(location.dataDir, log);
}

function toStoreError(error: unknown, driver: Driver): StoreError {
  if (error instanceof StoreError) return error;
  return new StoreError(
    `Cannot use ${driver.description} (${reasonOf(error)}).`,
    'Check that it is up, has room and accepts writes, then try again.',
  );
}
