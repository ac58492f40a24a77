import type { Logger } from 'pino';
import type { Backend, Commit } from './backend.ts';
import { type Driver, FORMAT, GATE, NO_CHANGE, PAGE_SIZE } from './driver.ts';
import { halfRestored, reasonOf } from './errors.ts';
import { FORMAT_VERSION, gateFor, readFormat } from './format.ts';
import { fromFormat1 } from './migrations/from-format-1.ts';
import type { Conversion, Migration, Reader } from './migrations/migration.ts';

/** By the format that each begins with. */
const MIGRATIONS: Readonly<Record<number, (store: Reader) => Migration>> = { 1: fromFormat1 };

/** Enough to keep a distant Redis busy. */
const PAGES_AT_ONCE = 8;
const PROGRESS_EVERY = 2000;

/** Refuses a store that is not fit for service, stamps a new one, and migrates an older one. */
export async function ensureFormat(driver: Driver, backend: Backend, log: Logger): Promise<void> {
  for (;;) {
    const { version, stage, checks } = await readFormat(driver, backend);
    if (stage === 'restoring') throw halfRestored();
    if (stage === 'open' && version === FORMAT_VERSION) return;
    const migrating = stage === 'migrating';
    if (migrating) {
      log.info(`Migrating ${backend.description} from format ${version} to format ${version + 1}`);
      await migrate(driver, backend, version, checks, logProgress(log));
    }
    // The new version is stamped before any data changes, so older releases never meet a mixture. If another process
    // has moved on meanwhile, this commit fails and the next round finds out how far.
    const writes = [
      { key: FORMAT, value: FORMAT_VERSION },
      { key: GATE, value: gateFor(migrating ? version + 1 : version) },
    ];
    const result = await backend.commit({ ...NO_CHANGE, checks, writes });
    if (migrating && !('conflict' in result)) log.info(`The store has format ${version + 1}`);
  }
}

function logProgress(log: Logger): (entries: number) => void {
  let loggedAt = Number.NEGATIVE_INFINITY;
  return (entries) => {
    if (performance.now() - loggedAt < PROGRESS_EVERY) return;
    loggedAt = performance.now();
    log.info({ entries }, 'Migrating the store');
  };
}

/**
 * Converts the data to the next format while the gate is shut, and stops once `checks` fail. Nobody plays meanwhile, and
 * a migration may be repeated, so it needs no lock: any number of processes can run it, and a killed one starts over.
 */
export async function migrate(
  driver: Driver,
  backend: Backend,
  from: number,
  checks: Commit['checks'],
  progress: (entries: number) => void,
): Promise<void> {
  const migration = (MIGRATIONS[from] as (store: Reader) => Migration)(readerOf(backend));
  const commit = async (changes: Conversion): Promise<boolean> =>
    !('conflict' in (await backend.commit({ ...NO_CHANGE, ...changes, checks })));

  async function* wanted(): AsyncGenerator<string[]> {
    for await (const names of driver.names()) yield* pagesOf(names.filter(migration.wants));
  }
  // The workers share one generator, so when one of them stops, all stop.
  const pages = wanted();
  let done = 0;
  async function work(): Promise<void> {
    for await (const names of pages) {
      if (!(await commit(await migration.convert(names)))) return;
      done += names.length;
      progress(done);
    }
  }
  const workers = Array.from({ length: PAGES_AT_ONCE }, work);
  // A failure must leave no commit in flight.
  await Promise.allSettled(workers);
  await Promise.all(workers);
  await commit(migration.finish());
}

function readerOf(backend: Backend): Reader {
  return {
    async documents(keys: readonly string[]): Promise<Map<string, unknown>> {
      const pages = await Promise.all(pagesOf(keys).map((page) => backend.read([GATE, ...page])));
      const stored = pages.flatMap((page) => page.slice(1));
      return new Map(keys.map((key, index) => [key, stored[index]?.value]));
    },
    async members(set: string): Promise<string[]> {
      const ranked = await backend.upTo(set, Infinity, Infinity).catch((error: unknown) => {
        // One damaged key must not keep the whole store shut.
        if (reasonOf(error).startsWith('WRONGTYPE')) return [];
        throw error;
      });
      return ranked.map(({ member }) => member);
    },
  };
}

function pagesOf(names: readonly string[]): string[][] {
  const length = Math.ceil(names.length / PAGE_SIZE);
  return Array.from({ length }, (_, page) => names.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
}
