import { randomUUID } from 'node:crypto';
import { copyFile, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Logger } from 'pino';
import type { Commit } from './backend.ts';
import { formatBackup, readHeader } from './backup-file.ts';
import { revisionOf } from './codec.ts';
import { isFromPlay, isOwn } from './contents.ts';
import type { Entry } from './driver.ts';
import { halfMigrated, halfRestored, reasonOf, StoreError } from './errors.ts';
import { readFormat } from './format.ts';
import { descendsFrom, type Identity, identify } from './identity.ts';
import { type StoreLocation, withDriver } from './open.ts';
import { RECEIPT } from './tables.ts';

/** Saves the store as it is at one moment, while play goes on. Answers the number of entries saved. */
export async function backup(
  location: StoreLocation,
  file: string,
  log: Logger,
  progress: (entries: number) => void,
  { force = false } = {},
): Promise<number> {
  return withDriver(location, log, async (driver, backend) => {
    const { version, stage, checks } = await readFormat(driver, backend);
    if (stage === 'restoring') throw halfRestored();
    if (stage === 'migrating') throw halfMigrated();
    const identity = await identify(backend);
    let saved = 0;
    let played = false;

    async function* pages(): AsyncGenerator<Entry[]> {
      for await (const page of driver.snapshot()) {
        refuseIfChanged(page, checks);
        const entries = page.filter(
          (entry) => !isOwn(entry) && !('key' in entry && entry.key.startsWith(`${RECEIPT}:`)),
        );
        if (entries.length === 0) continue;
        played ||= entries.some(isFromPlay);
        yield entries;
        saved += entries.length;
        progress(saved);
      }
      // A mistyped location must not replace a good backup with an empty one.
      if (!played) {
        throw new StoreError(
          `There are no games or records to back up in ${driver.description}.`,
          'Check REDIS_URL and DATA_DIR.',
        );
      }
    }

    const keptAs = force ? undefined : await checkReplaceable(file, identity, driver.description);
    await replaceFile(file, formatBackup(pages(), { format: version, time: Date.now(), store: identity?.id }), keptAs);
    if (keptAs) log.warn(`The earlier ${file} does not say which store it is from, so it is kept as ${keptAs}`);
    return saved;
  });
}

/** The header names the format that was read before the snapshot began, so the snapshot must agree with it. */
function refuseIfChanged(page: readonly Entry[], checks: Commit['checks']): void {
  for (const { key, revision } of checks) {
    if (page.some((entry) => 'key' in entry && entry.key === key && revisionOf(entry.content) !== revision)) {
      throw new StoreError('A restore or a migration began with this backup.', 'Run it again when that has finished.');
    }
  }
}

/**
 * Refuses to replace anything but this store's own backup. An older backup does not name its store, and refusing it would
 * stop a nightly job that has always worked. For such a file, this returns the name under which to keep a copy.
 */
async function checkReplaceable(
  file: string,
  identity: Identity | undefined,
  store: string,
): Promise<string | undefined> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing?.isFile() || existing.size === 0) return undefined;
  const header = await readHeader(file);
  if (header && descendsFrom(identity, header)) return undefined;
  if (header && header.store === undefined) return join(dirname(file), `${header.time}-${basename(file)}`);
  throw new StoreError(
    header
      ? `${file} is a backup of another store than ${store}, and may be the only copy.`
      : `${file} is not a backup.`,
    'Name another file, or add --force to replace it.',
  );
}

/** The file changes only once all of the text is on disk, and only its owner can read it. */
async function replaceFile(file: string, text: AsyncIterable<string>, keptAs: string | undefined): Promise<void> {
  function refuse(error: unknown): never {
    throw new StoreError(
      `Cannot write ${file} (${reasonOf(error).replace(/,.*/, '')}).`,
      'Name a file in a folder that this user can write to and that has room.',
    );
  }
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) refuse('it is not a regular file');
  const target = existing ? await realpath(file) : file;
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const output = await open(partial, 'wx', 0o600).catch(refuse);
  try {
    for await (const piece of text) await output.appendFile(piece).catch(refuse);
    await output.sync().catch(refuse);
    await output.close();
    if (keptAs) await copyFile(target, keptAs).catch(refuse);
    await rename(partial, target).catch(refuse);
  } catch (error) {
    await output.close();
    await rm(partial, { force: true });
    throw error;
  }
}
