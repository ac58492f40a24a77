import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import type { Ranking, Write } from '../../src/store/backend.ts';
import { FORMAT, GATE, NO_CHANGE, PAGE_SIZE } from '../../src/store/driver.ts';
import { type StoreLocation, withDriver } from '../../src/store/open.ts';

const FIXTURE = 'test/fixtures/format-1.jsonl';

type Entry = Write | Ranking;

const SAVED: Entry[] = readFileSync(FIXTURE, 'utf8')
  .trim()
  .split('\n')
  .slice(1, -1)
  .map((line) => JSON.parse(line));

/** Without what expires, which a slow machine would lose in the middle of a test. */
export const LASTING = SAVED.filter((entry) => !('ttl' in entry));

/** The fixture's three players many times over, under other ids. The copies share a hundred servers. */
export function* crowdOf(players: number): Generator<Entry> {
  const text = JSON.stringify(LASTING);
  for (let copy = 0; copy < players / 3; copy++) {
    const renamed = text.replace(/\d{19}/g, (id) => `${id}${id === '1017421731710892848' ? copy % 100 : copy}`);
    yield* JSON.parse(renamed) as Entry[];
  }
}

/** Leaves an empty store as release 1.0.0 would have, with these entries. */
export function fillAsFormat1(location: StoreLocation, entries: Iterable<Entry>): Promise<void> {
  return withDriver(location, pino({ level: 'silent' }), async (_, backend) => {
    const page: Entry[] = [{ key: FORMAT, value: 1 }];
    const flush = async (): Promise<void> => {
      const [writes, rankings] = [page.filter((entry) => 'key' in entry), page.filter((entry) => 'set' in entry)];
      await backend.commit({ ...NO_CHANGE, checks: [{ key: GATE, revision: '' }], writes, rankings });
      page.length = 0;
    };
    for (const entry of entries) if (page.push(entry) === 4 * PAGE_SIZE) await flush();
    await flush();
  });
}
