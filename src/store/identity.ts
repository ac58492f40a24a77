import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Backend, Stored } from './backend.ts';
import type { Header } from './backup-file.ts';
import { GATE, IDENTITY, NO_CHANGE } from './driver.ts';

/** An address would not do as a store's name: providers change it, and a new store may take an old one's. */
const Identity = z.object({
  id: z.string(),
  /** The time of the backup that filled the store. */
  restoredFrom: z.number().optional(),
});
export type Identity = z.infer<typeof Identity>;

export function newIdentity(restoredFrom?: number): Identity {
  return { id: randomUUID(), restoredFrom };
}

/** Names the store if it has no name yet. One that takes no writes stays nameless, and can still be backed up. */
export async function identify(backend: Backend): Promise<Identity | undefined> {
  // Past the gate, since a store of an older format can be backed up too.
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

/** Whether the store has come from the state in that backup, so that a new backup may take its place. */
export function descendsFrom(identity: Identity | undefined, { store, time }: Header): boolean {
  return identity !== undefined && (identity.id === store || identity.restoredFrom === time);
}
