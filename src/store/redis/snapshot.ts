import { randomUUID } from 'node:crypto';
import { type Entry, PAGE_SIZE } from '../driver.ts';
import { StoreError } from '../errors.ts';
import type { Client } from './dial.ts';
import { JOURNAL, NEVER_WRITTEN, PREFIX } from './keys.ts';
import { AS_BYTES, IMAGES, LEASE, run } from './scripts.ts';

/** How long commits go on filling the journal of a backup that was killed. */
const LEASE_MS = 60_000;

/** Each page of names takes a round trip of its own, so pages are large. */
const NAMES_AT_ONCE = 10 * PAGE_SIZE;

export async function* names(client: Client): AsyncGenerator<string[]> {
  for await (const keys of client.scanIterator({ MATCH: `${PREFIX}*`, COUNT: NAMES_AT_ONCE })) {
    yield keys.map((key) => key.slice(PREFIX.length));
  }
}

export async function* scan(client: Client, prefix = ''): AsyncGenerator<Entry[]> {
  // Every player has a small set, so the first pages of sets are read together. A large set is finished at the end,
  // and only once, though SCAN may name it twice.
  const unfinished = new Map<string, string>();
  async function members(key: string, cursor: string): Promise<Entry[]> {
    const page = await client.zScan(key, cursor, { COUNT: PAGE_SIZE });
    if (page.cursor === '0') unfinished.delete(key);
    else unfinished.set(key, page.cursor);
    return page.members.map(({ value, score }) => ({ set: key.slice(PREFIX.length), member: value, score }));
  }

  for await (const found of client.scanIterator({ MATCH: `${PREFIX}${prefix}*`, COUNT: PAGE_SIZE })) {
    const keys = found.filter((key) => key !== JOURNAL && !unfinished.has(key));
    if (keys.length === 0) {
      yield [];
      continue;
    }
    const images = await run<(Buffer | null)[]>(client, IMAGES, [String(keys.length), ...keys], AS_BYTES);
    const entries = keys.map((key, index) =>
      images[index] === null ? members(key, '0') : toEntries(key, images[index]),
    );
    yield (await Promise.all(entries)).flat();
  }
  for (const key of unfinished.keys()) {
    for (let cursor = unfinished.get(key); cursor; cursor = unfinished.get(key)) yield await members(key, cursor);
  }
}

/**
 * Copy on write: from the start of the lease, the first commit to change an entry leaves its old state in the journal.
 * So an entry that is not in the journal after it was read is as it was at the start, and the journal has the rest.
 */
export async function* snapshot(client: Client): AsyncGenerator<Entry[]> {
  const owner = randomUUID();
  const lease = (action: 'start' | 'renew', ms: number): Promise<number> =>
    run(client, LEASE, ['2', JOURNAL, NEVER_WRITTEN, owner, String(ms), action]);
  const renew = async (): Promise<void> => {
    if (await lease('renew', LEASE_MS)) return;
    throw new StoreError('The backup stalled, or a later one took its place.', 'Run it again, one backup at a time.');
  };

  await lease('start', LEASE_MS);
  try {
    for await (const page of scan(client)) {
      const changed = page.length === 0 ? [] : await client.hmGet(JOURNAL, page.map(journalField));
      await renew();
      yield page.filter((_, index) => changed[index] === null);
    }
    let cursor = '0';
    do {
      const command = ['HSCAN', JOURNAL, cursor, 'COUNT', String(PAGE_SIZE)];
      const [next, flat] = await client.sendCommand<[Buffer, Buffer[]]>(command, AS_BYTES);
      cursor = next.toString();
      await renew();
      yield flat.flatMap((field, index) => (index % 2 === 0 ? toEntries(field.toString(), flat[index + 1]) : []));
    } while (cursor !== '0');
  } finally {
    // If Redis cannot be told, the lease runs out by itself.
    await lease('renew', 0).catch(() => undefined);
  }
}

function journalField(entry: Entry): string {
  return PREFIX + ('key' in entry ? entry.key : `${entry.set}\0${entry.member}`);
}

/** Reads a field of the journal, or a key and its image, in the forms that the scripts write. */
function toEntries(field: string, image: Buffer | null | undefined): Entry[] {
  if (!image?.length || !field.startsWith(PREFIX)) return [];
  const [name = '', member] = field.slice(PREFIX.length).split('\0');
  if (member !== undefined) return [{ set: name, member, score: Number(image.toString()) }];
  const colon = image.indexOf(':');
  const ttl = Number(image.toString('latin1', 0, colon));
  return [{ key: name, content: image.subarray(colon + 1), ttl: ttl < 0 ? undefined : Math.max(1, ttl) }];
}
