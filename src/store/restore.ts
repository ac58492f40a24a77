import type { Logger } from 'pino';
import type { Commit } from './backend.ts';
import { type Header, parseBackup, readHeader, type SavedEntry } from './backup-file.ts';
import { encode, revisionOf } from './codec.ts';
import { hasBeenPlayedOn, isData } from './contents.ts';
import {
  type Driver,
  FORMAT,
  GATE,
  IDENTITY,
  type MemberEntry,
  NO_CHANGE,
  PAGE_SIZE,
  type RawCommit,
  type RawWrite,
} from './driver.ts';
import { StoreError } from './errors.ts';
import { FORMAT_VERSION, readFormat } from './format.ts';
import { newIdentity } from './identity.ts';
import { migrate } from './migrate.ts';
import { type StoreLocation, withDriver } from './open.ts';

/** When a document lapses, and when a race's round ends. */
const DUE_FIELDS = ['deadline', 'endsAt'];

/** Fills an empty store from a backup, and migrates an older one. Answers the number of entries restored. */
export async function restore(
  location: StoreLocation,
  file: string,
  log: Logger,
  progress: (entries: number, migrating?: boolean) => void,
): Promise<number> {
  // The whole file is checked before the store is touched.
  for await (const _ of parseBackup(file));
  const { format, time } = (await readHeader(file)) as Header;
  return withDriver(location, log, async (driver, backend) => {
    const { version, stage, gate } = await readFormat(driver, backend);
    // Checked before the gate is shut, so that a store in use is not interrupted, and again once nobody can write.
    if (stage !== 'restoring') await refuseUnlessEmpty(driver);
    const lock = new RestoreLock(driver, gate.revision);
    if (gate.value !== 'loading') {
      await lock.mark('checking');
      await refuseUnlessEmpty(driver).catch(async (error: unknown) => {
        await lock.release(version);
        throw error;
      });
    }
    await lock.mark('loading');
    try {
      await wipe(driver, lock);
      const restored = await load(file, lock, progress);
      for (let from = format; from < FORMAT_VERSION; from++) {
        await migrate(driver, backend, from, lock.checks, (entries) => progress(entries, true));
      }
      await lock.release(FORMAT_VERSION, [
        { key: FORMAT, content: encode({ value: FORMAT_VERSION }) },
        { key: IDENTITY, content: encode({ value: newIdentity(time) }) },
      ]);
      return restored;
    } catch (error) {
      // If this fails too, the gate stays shut until the next restore.
      await wipe(driver, lock)
        .then(() => lock.release(version))
        .catch(() => undefined);
      throw error;
    }
  });
}

/**
 * Shuts the gate for a restore. Each commit checks the gate, so a restore that another has taken over can write no more.
 * The stage "loading" means that the store holds only a part of a backup. At no other stage is it safe to wipe.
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
    await this.commit({ writes: [{ key: GATE, content }] });
    this.#revision = revisionOf(content);
  }

  get checks(): Commit['checks'] {
    return [{ key: GATE, revision: this.#revision }];
  }

  /** Puts a store of this format back into service. For format 1 that means removing the gate. */
  release(version: number, writes: readonly RawWrite[] = []): Promise<void> {
    const content = version > 1 ? encode({ value: version }) : undefined;
    return this.commit({ writes: [...writes, { key: GATE, content }] });
  }

  async commit(changes: Partial<Pick<RawCommit, 'writes' | 'rankings'>>): Promise<void> {
    if (await this.#driver.apply({ ...NO_CHANGE, ...changes, checks: this.checks })) {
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

/**
 * Gives what is running the downtime back. Its entry in the set of deadlines is then early, which the sweeper corrects.
 */
function postpone(value: unknown, downtime: number): unknown {
  if (typeof value !== 'object' || value === null || 'end' in value) return value;
  const due = Object.entries(value).filter(([field, time]) => DUE_FIELDS.includes(field) && typeof time === 'number');
  return due.length > 0
    ? { ...value, ...Object.fromEntries(due.map(([field, time]) => [field, time + downtime])) }
    : value;
}
