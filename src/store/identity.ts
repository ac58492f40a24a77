import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Backend, Stored } from './backend.ts';
import type { Header } from './backup-file.ts';
import { GATE, IDENTITY, NO_CHANGE } from './driver.ts';

/** A store is known by a random id, since providers change addresses and a new store may get an old one's address. */
const Identity = z.object({
  id: z.string(),
  /** The time of the backup that filled the store. */
  restoredFrom: z.number().optional(),
});
export type Identity = z.infer<typeof Identity>;

export function newIdentity(restoredFrom?: number): Identity {
  return { id: randomUUID(), restoredFrom };
}

/** The store's identity, which is made at the first call. A read-only store gets none, and can still be backed up. */
export async function identify(backend: Backend): Promise<Identity | undefined> {
  // Naming the gate first passes it, so that a store of an older format can be backed up too.
  const [gate, { value, revision }] = (await backend.read([GATE, IDENTITY])) as [Stored, Stored];
  const known = Identity.safeParse(value).data;
  if (known) return known;
  const checks = [
    { key: GATE, revision: gate.revision },
    { key: IDENTITY, revision },
  ];
  return backend.commit({ ...NO_CHANGE, checks, writes: [{ key: IDENTITY, value: newIdentity() }] }).then(
    () => identify(backend),
    () => undefined,
  );
}

/** Whether that backup was made from this store, or this store was restored from it. */
export function descendsFrom(identity: Identity | undefined, { store, time }: Header): boolean {
  return identity !== undefined && (identity.id === store || identity.restoredFrom === time);
}
