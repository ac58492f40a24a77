import type { Logger } from 'pino';
import { MISSING } from './backend.ts';
import { parseBackup, readHeader, type SavedEntry } from './backup-file.ts';
import { encode, revisionOf } from './codec.ts';
import { hasBeenPlayedOn, isData } from './contents.ts';
import {
  type Driver,
  FORMAT,
  IDENTITY,
  type MemberEntry,
  NO_CHANGE,
  PAGE_SIZE,
  type RawCommit,
  type RawWrite,
  RESTORING,
} from './driver.ts';
import { StoreError } from './errors.ts';
import { FORMAT_VERSION, readFormat } from './format.ts';
import { newIdentity } from './identity.ts';
import { type StoreLocation, withDriver } from './open.ts';

/** Fills an empty store from a backup. Answers the number of entries restored. */
export async function restore(
  location: StoreLocation,
  file: string,
  log: Logger,
  progress: (entries: number) => void,
): Promise<number> {
  for await (const _ of parseBackup(file));
  const identity = newIdentity((await readHeader(file))?.time);
  return withDriver(location, log, async (driver, backend) => {
    const { restoring } = await readFormat(backend);
    // Looking before taking the store out of service spares a store in use any interruption.
    if (restoring.revision === MISSING) await refuseUnlessEmpty(driver);
    const lock = new RestoreLock(driver, restoring.revision);
    if (restoring.value !== 'loading') {
      await lock.mark('checking');
      await refuseUnlessEmpty(driver).catch(async (error: unknown) => {
        await lock.release();
        throw error;
      });
    }
    await lock.mark('loading');
    try {
      await wipe(driver, lock);
      const restored = await load(file, lock, progress);
      await lock.release([
        { key: FORMAT, content: encode({ value: FORMAT_VERSION }) },
        { key: IDENTITY, content: encode({ value: identity }) },
      ]);
      return restored;
    } catch (error) {
      // If this fails too, the mark keeps the store out of service until the next restore.
      await wipe(driver, lock)
        .then(() => lock.release())
        .catch(() => undefined);
      throw error;
    }
  });
}

/**
 * The mark that keeps everyone else out. Each commit checks it, so a restore that was taken over can write no more.
 * Only under the mark "loading" is the store known to hold nothing but a part of a backup, which is safe to wipe.
 */
class RestoreLock {
  readonly #driver: Driver;
  #revision: string;

  constructor(driver: Driver, revision: string) {
    this.#driver = driver;
    this.#revision = revision;
  }

  async mark(stage: 'checking' | 'loading'): Promise<void> {
    const content = encode({ value: stage });
    await this.commit({ writes: [{ key: RESTORING, content }] });
    this.#revision = revisionOf(content);
  }

  release(writes: readonly RawWrite[] = []): Promise<void> {
    return this.commit({ writes: [...writes, { key: RESTORING, content: undefined }] });
  }

  async commit(changes: Partial<Pick<RawCommit, 'writes' | 'rankings'>>): Promise<void> {
    const checks = [{ key: RESTORING, revision: this.#revision }];
    if (await this.#driver.apply({ ...NO_CHANGE, ...changes, checks })) {
      throw new StoreError(`Another restore has taken over ${this.#driver.description}.`, 'Let that one finish.');
    }
  }
}

async function refuseUnlessEmpty(driver: Driver): Promise<void> {
  if (await hasBeenPlayedOn(driver)) {
    throw new StoreError(
      `There are already games or records in ${driver.description}.`,
      'Set REDIS_URL or DATA_DIR to an empty store, such as another database number or a new folder.',
    );
  }
}

async function wipe(driver: Driver, lock: RestoreLock): Promise<void> {
  for await (const page of driver.scan()) {
    const entries = page.filter(isData);
    await lock.commit({
      writes: entries.flatMap((entry) => ('key' in entry ? [{ key: entry.key, content: undefined }] : [])),
      rankings: entries.flatMap((entry) => ('set' in entry ? [{ ...entry, score: null }] : [])),
    });
  }
}

async function load(file: string, lock: RestoreLock, progress: (entries: number) => void): Promise<number> {
  const now = Date.now();
  const writes: RawWrite[] = [];
  const rankings: MemberEntry[] = [];
  let loaded = 0;
  async function flush(): Promise<void> {
    await lock.commit({ writes: writes.splice(0), rankings: rankings.splice(0) });
    progress(loaded);
  }
  for await (const { entry, time } of parseBackup(file)) {
    if ('set' in entry) rankings.push(entry);
    else writes.push(toWrite(entry, Math.max(0, now - time)));
    if (++loaded % PAGE_SIZE === 0) await flush();
  }
  await flush();
  return loaded;
}

function toWrite(entry: Exclude<SavedEntry, MemberEntry>, downtime: number): RawWrite {
  const content =
    'base64' in entry ? Buffer.from(entry.base64, 'base64') : encode({ value: postpone(entry.value, downtime) });
  return { key: entry.key, content, ttl: entry.ttl };
}

/** The set of deadlines may stay as it is: the lapser reads a document before it ends it, and reschedules it. */
function postpone(value: unknown, downtime: number): unknown {
  if (typeof value !== 'object' || value === null || 'end' in value) return value;
  return 'deadline' in value && typeof value.deadline === 'number'
    ? { ...value, deadline: value.deadline + downtime }
    : value;
}
