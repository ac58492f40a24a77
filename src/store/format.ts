import { type Backend, MISSING, type Stored } from './backend.ts';
import { FORMAT, NO_CHANGE, RESTORING } from './driver.ts';
import { halfRestored, StoreError } from './errors.ts';

export const FORMAT_VERSION = 1;

export function refuseNewer(version: number, subject: string): void {
  if (version > FORMAT_VERSION) {
    throw new StoreError(
      `${subject} has format ${version}, and this mastermind-bot reads only format ${FORMAT_VERSION}.`,
      'Upgrade mastermind-bot.',
    );
  }
}

/** Refuses a format that this program cannot read, and gives the mark of an unfinished restore, if there is one. */
export async function readFormat(backend: Backend): Promise<{ isNew: boolean; restoring: Stored }> {
  const [restoring, format] = (await backend.read([RESTORING, FORMAT])) as [Stored, Stored];
  if (format.revision === MISSING) return { isNew: true, restoring };
  if (typeof format.value !== 'number') {
    throw new StoreError(
      `The format version in ${backend.description} is damaged.`,
      `Restore a backup into an empty store, or delete the key ${FORMAT}.`,
    );
  }
  refuseNewer(format.value, `The data in ${backend.description}`);
  return { isNew: false, restoring };
}

/** Refuses a store that is not fit for service, and stamps a new one with the format version. */
export async function ensureFormat(backend: Backend): Promise<void> {
  const { isNew, restoring } = await readFormat(backend);
  if (restoring.revision !== MISSING) throw halfRestored();
  if (!isNew) return;
  const result = await backend.commit({
    ...NO_CHANGE,
    checks: [{ key: FORMAT, revision: MISSING }],
    writes: [{ key: FORMAT, value: FORMAT_VERSION }],
  });
  if ('conflict' in result) await ensureFormat(backend);
}
