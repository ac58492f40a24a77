import type { Logger } from 'pino';
import type { Backend } from './backend.ts';
import type { Driver } from './driver.ts';
import { reasonOf, StoreError } from './errors.ts';
import { ensureFormat } from './format.ts';
import { KeyvBackend } from './keyv-backend.ts';

export type StoreLocation = { readonly redisUrl: string } | { readonly dataDir: string };

/** Opens the store for service. Every failure is a StoreError. */
export async function openBackend(location: StoreLocation, log: Logger): Promise<Backend> {
  const driver = await openDriver(location, log);
  const backend = new KeyvBackend(driver);
  try {
    await ensureFormat(backend);
    return backend;
  } catch (error) {
    await driver.close();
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
    await driver.close();
  }
}

/** Each driver's libraries are slow to load, so only the one in use is imported. */
async function openDriver(location: StoreLocation, log: Logger): Promise<Driver> {
  if ('redisUrl' in location) return (await import('./redis/redis-driver.ts')).openRedis(location.redisUrl, log);
  return (await import('./lmdb/lmdb-driver.ts')).openLmdb(location.dataDir, log);
}

function toStoreError(error: unknown, driver: Driver): StoreError {
  if (error instanceof StoreError) return error;
  return new StoreError(
    `Cannot use ${driver.description} (${reasonOf(error)}).`,
    'Check that it is up, has room and accepts writes, then try again.',
  );
}
