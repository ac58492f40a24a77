import * as z from 'zod';
import { DAY } from '../game/calendar.ts';
import type { Backend } from '../store/backend.ts';
import { MISSING } from '../store/backend.ts';
import { NO_CHANGE, OWN } from '../store/driver.ts';
import type { TileName } from '../view/tiles.ts';
import type { Emoji } from '../view/uploaded-tiles.ts';

/** How long a replaced emoji is kept. By then every process has read the ledger again, and no longer uses it. */
const RETIRED_FOR = DAY;

const ledgerSchema = z.object({
  /** By tile. Every process draws with these, even if its release has other art. */
  emoji: z.record(z.string(), z.object({ id: z.string(), name: z.string() })),
  /** Emoji that new art has replaced, and when each may be deleted. No other emoji is ever deleted. */
  retired: z.array(z.object({ id: z.string(), due: z.number() })),
  /** Until then no other process calls Discord about emoji: one is at work, or Discord has asked for a pause. */
  busyUntil: z.number(),
});
type Entries = Readonly<z.infer<typeof ledgerSchema>>;

const EMPTY: Entries = { emoji: {}, retired: [], busyUntil: 0 };

/** Another process has written the ledger since this one read it. */
export class Overtaken extends Error {}

/** What the processes of one application share about its tiles. It describes Discord, so it is in no backup. */
export class TileLedger {
  entries = EMPTY;
  readonly #backend: Backend;
  readonly #key: string;
  #revision = MISSING;

  constructor(backend: Backend, applicationId: string) {
    this.#backend = backend;
    this.#key = `${OWN}tiles:${applicationId}`;
  }

  async read(): Promise<void> {
    const [stored] = await this.#backend.read([this.#key]);
    this.entries = ledgerSchema.safeParse(stored?.value).data ?? EMPTY;
    this.#revision = stored?.revision ?? MISSING;
  }

  async write(changes: Partial<Entries>): Promise<void> {
    const [key, value] = [this.#key, { ...this.entries, ...changes }];
    const checks = [{ key, revision: this.#revision }];
    const result = await this.#backend.commit({ ...NO_CHANGE, checks, writes: [{ key, value }] });
    if ('conflict' in result) throw new Overtaken();
    this.entries = value;
    this.#revision = result.revisions[0] ?? MISSING;
  }
}

/** Gives these tiles new emoji, and retires the emoji that they had. */
export function withEmoji(entries: Entries, added: Readonly<Record<TileName, Emoji>>, now: number): Entries {
  const emoji = { ...entries.emoji, ...added };
  const inUse = new Set(Object.values(emoji).map(({ id }) => id));
  const candidates = Object.values(entries.emoji).map(({ id }) => ({ id, due: now + RETIRED_FOR }));
  return { ...entries, emoji, retired: [...entries.retired, ...candidates].filter(({ id }) => !inUse.has(id)) };
}

/** The entries without the emoji that Discord no longer has. */
export function withoutMissing(entries: Entries, existing: readonly Emoji[]): Entries {
  const ids = new Set(existing.map(({ id }) => id));
  return {
    ...entries,
    emoji: Object.fromEntries(Object.entries(entries.emoji).filter(([, { id }]) => ids.has(id))),
    retired: entries.retired.filter(({ id }) => ids.has(id)),
  };
}
