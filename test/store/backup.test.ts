import { truncateSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backup } from '../../src/store/backup.ts';
import { decode } from '../../src/store/codec.ts';
import { OWN } from '../../src/store/driver.ts';
import { StoreError } from '../../src/store/errors.ts';
import { openBackend, type StoreLocation, withDriver } from '../../src/store/open.ts';
import { restore } from '../../src/store/restore.ts';
import { hasRedis } from '../support/redis.ts';
import { expectWholeCommits, run } from './processes.ts';
import { clientOf, commit, entriesOf, log, open, plant, readOne, stores, tempDir, tempRedis } from './stores.ts';

const quiet = () => {};
const DAY = 86_400_000;

async function fill(location: StoreLocation, players: number) {
  const ids = Array.from({ length: players }, (_, id) => String(id));
  const backend = await open(location);
  await commit(backend, {
    writes: ids.map((id) => ({ key: `record:${id}`, value: { id, name: 'é\u2028🔴\r\n' } })),
    rankings: ids.map((id) => ({ set: 'wins', member: id, score: (Number(id) % 7) / 3 - 1 })),
  });
  return backend;
}

async function save(location: StoreLocation) {
  const file = join(await tempDir(), 'backup.jsonl');
  await backup(location, file, log, quiet);
  return file;
}

async function sampleBackup(players: number) {
  const location = { dataDir: await tempDir() };
  await fill(location, players);
  return save(location);
}

/** All that a store holds, without the revisions and the time left to live. */
async function contents(location: StoreLocation) {
  const lines = (await entriesOf(location)).flatMap((entry) => {
    if ('set' in entry) return JSON.stringify([entry.set, entry.member, entry.score]);
    return entry.key.startsWith(OWN)
      ? []
      : JSON.stringify([entry.key, decode(entry.content).value ?? entry.content, !entry.ttl]);
  });
  return [...new Set(lines)].sort();
}

for (const { name, available, create } of stores) {
  describe.skipIf(!available)(name, () => {
    for (const target of stores) {
      test.skipIf(!target.available)(`is copied whole into ${target.name}`, async () => {
        const [from, to] = [await create(), await target.create()];
        await commit(await fill(from, 600), { writes: [{ key: 'receipt', value: 0, ttl: DAY }] });
        await plant(from, 'damaged:game', Buffer.from([0x7b, 0xff, 0x0a]));
        await plant(from, 'damaged:empty', '');
        const file = join(await tempDir(), 'backup.jsonl');
        await writeFile(file, '', { mode: 0o644 });
        const progress = vi.fn();

        expect(await backup(from, file, log, progress)).toBe(1203);
        expect(progress).toHaveBeenLastCalledWith(1203);
        expect((await stat(file)).mode & 0o777).toBe(0o600);
        expect(await restore(to, file, log, quiet)).toBe(1203);
        expect(await contents(to)).toEqual(await contents(from));
      });
    }

    test("a backup replaces the store's own, but another store's only by force", async () => {
      const [location, file] = [await create(), await sampleBackup(3)];
      const onlyCopy = await readFile(file, 'utf8');
      await fill(location, 1);
      await expect(backup(location, file, log, quiet)).rejects.toThrow(/another store.*--force/);
      expect(await readFile(file, 'utf8')).toBe(onlyCopy);
      expect(await backup(location, file, log, quiet, { force: true })).toBe(2);
      await fill(location, 2);
      expect(await backup(location, file, log, quiet)).toBe(4);
      expect(await readdir(dirname(file))).toEqual(['backup.jsonl']);
    });

    test('a restored store may replace the backup that filled it, but not a later one of the original', async () => {
      const [original, restored] = [{ dataDir: await tempDir() }, await create()];
      await fill(original, 1);
      const earlier = await save(original);
      await restore(restored, earlier, log, quiet);
      await fill(original, 5);
      await expect(backup(restored, await save(original), log, quiet)).rejects.toThrow(/another store/);
      expect(await backup(restored, earlier, log, quiet)).toBe(2);
    });

    test('a snapshot shows one moment, whatever is changed, moved, added or deleted meanwhile', async () => {
      const location = await create();
      const backend = await fill(location, 1500);
      const show = (entry: object) => JSON.stringify(entry);
      const before = new Set((await entriesOf(location)).map(show));
      const seen = new Set<string>();
      await withDriver(location, log, async (driver) => {
        let turn = 0;
        for await (const page of driver.snapshot()) {
          for (const entry of page) seen.add(show(entry));
          const ids = Array.from({ length: 30 }, () => (turn++ * 37) % 1500);
          await commit(backend, {
            checks: [],
            moves: ids.map((id) => ({ from: `record:${id}`, to: `moved:${id}` })),
            writes: ids.map((id) => ({ key: `record:${id + 1}`, value: id % 2 ? turn : undefined })),
            rankings: ids.flatMap((id) => [
              { set: 'wins', member: String(id), score: id % 2 ? turn : null },
              { set: 'new', member: String(id), score: 1 },
            ]),
          });
        }
      });
      expect([...seen].sort()).toEqual([...before].sort());
    });

    test('a backup is consistent while another process commits', async () => {
      const location = await create();
      await fill(location, 5000);
      const writer = run('writer.js', location);
      await writer.printed(60);
      const answered = writer.lines.length;
      const file = await save(location);
      await writer.kill();

      const copy = { dataDir: await tempDir() };
      await restore(copy, file, log, quiet);
      expect(await expectWholeCommits(await open(copy))).toBeGreaterThanOrEqual(answered);
    });

    test('restore refuses a store with records, but not one with only receipts', async () => {
      const [location, file] = [await create(), await sampleBackup(3)];
      const backend = await open(location);
      await commit(backend, {
        writes: [
          { key: 'receipt', value: 1, ttl: 600_000 },
          { key: 'commands-server:1', value: '2' },
        ],
      });
      await restore(location, file, log, quiet);
      await commit(backend, { writes: [{ key: 'record:0', value: 'newer' }] });
      await expect(restore(location, file, log, quiet)).rejects.toThrow(/already games or records/);
      expect((await readOne(backend, 'record:0')).value).toBe('newer');
    });

    test('a killed restore keeps even a running bot out, until it is run again', async () => {
      const [location, file] = [await create(), await sampleBackup(600)];
      const running = await open(location);
      await run('dying-restore.js', location, [file]).ended;
      expect((await contents(location)).length).toBeGreaterThan(1);

      for (const attempt of [
        () => openBackend(location, log),
        () => running.read(['record:0']),
        () => running.set('note', 1),
        () => commit(running, { writes: [{ key: 'game', value: 1 }] }),
        () => save(location),
      ]) {
        await expect(attempt()).rejects.toThrow(/half restored/);
      }
      await restore(location, await sampleBackup(2), log, quiet);
      expect(await contents(location)).toHaveLength(4);
      expect(await running.countAbove('wins', -Infinity)).toBe(2);
    });

    test('a restore that fails halfway leaves the store empty', async () => {
      const [location, file] = [await create(), await sampleBackup(30_000)];
      await expect(restore(location, file, log, () => truncateSync(file, 100))).rejects.toThrow(/cut off/);
      expect(await contents(location)).toEqual([]);
    });
  });
}

test('restore refuses a file that is not a whole backup, before it opens the store', async () => {
  const file = await sampleBackup(3);
  const text = await readFile(file, 'utf8');
  const lines = text.trimEnd().split('\n');
  const parent = await tempDir();
  const attempt = (file: string) => restore({ dataDir: join(parent, 'data') }, file, log, quiet);
  for (const [bad, message] of [
    ['', /not a backup/],
    ['{"value":1}\n', /not a backup/],
    [text.slice(0, -10), /cut off at line 8/],
    [lines.slice(0, -1).join('\n'), /cut off after line 7/],
    [lines.toSpliced(2, 1).join('\n'), /checksum/],
    [text.replace('"id":"1"', '"id":"7"'), /checksum/],
    [text + text, /line 9/],
    [text.replace('"format":2', '"format":3'), /format 3.*Upgrade/],
  ] as const) {
    await writeFile(file, bad);
    await expect(attempt(file)).rejects.toThrow(message);
  }
  await expect(attempt(`${file}.missing`)).rejects.toThrow(/^Cannot read/);
  await expect(attempt(parent)).rejects.toThrow(/^Cannot read/);
  expect(await readdir(parent)).toEqual([]);
});

test.for(['utf8', 'utf16le'] as const)('a backup saved again as %s with a BOM and CRLF restores', async (encoding) => {
  const file = await sampleBackup(3);
  await writeFile(file, `\ufeff${(await readFile(file, 'utf8')).replaceAll('\n', '\r\n')}\r\n`, encoding);
  expect(await restore({ dataDir: await tempDir() }, file, log, quiet)).toBe(6);
});

test('time spent down is added to the deadline of what still runs', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const [from, to] = [{ dataDir: await tempDir() }, { dataDir: await tempDir() }];
  const writes = [
    { key: 'running', value: { deadline: 5 } },
    { key: 'over', value: { deadline: 5, end: {} } },
  ];
  await commit(await open(from), { writes });
  const file = await save(from);
  vi.setSystemTime(Date.now() + 10 * DAY);
  await restore(to, file, log, quiet);
  const restored = await (await open(to)).read(['running', 'over']);
  expect(restored.map(({ value }) => value)).toEqual([{ deadline: 5 + 10 * DAY }, { deadline: 5, end: {} }]);
});

test('backup leaves a file that is no backup, and keeps a backup that names no store', async () => {
  const [location, dir] = [{ dataDir: await tempDir() }, await tempDir()];
  const file = join(dir, 'games.jsonl');
  await fill(location, 1);
  await writeFile(file, 'notes');
  await expect(backup(location, file, log, quiet)).rejects.toThrow(/not a backup.*--force/);
  expect(await readFile(file, 'utf8')).toBe('notes');

  const released = await readFile('test/fixtures/format-1.jsonl', 'utf8');
  await writeFile(file, released);
  await backup(location, file, log, quiet);
  await backup(location, file, log, quiet);
  const [kept, ...others] = (await readdir(dir)).sort();
  expect(others).toEqual(['games.jsonl']);
  expect(await readFile(join(dir, String(kept)), 'utf8')).toBe(released);
});

test('backup refuses a place that it cannot write, and a store that nobody has played on', async () => {
  const [location, file] = [{ dataDir: await tempDir() }, await sampleBackup(3)];
  const good = await readFile(file, 'utf8');
  await expect(backup(location, file, log, quiet, { force: true })).rejects.toThrow(/no games or records/);
  await commit(await open(location), { writes: [{ key: 'receipt:1', value: {}, ttl: 60_000 }] });
  await expect(backup(location, `${file}.new`, log, quiet)).rejects.toThrow(/no games or records/);
  expect(await readFile(file, 'utf8')).toBe(good);
  await expect(backup(location, dirname(file), log, quiet)).rejects.toThrow(/^Cannot write .*not a regular file/);
  await expect(backup(location, join(file, 'below'), log, quiet)).rejects.toThrow(/^Cannot write/);
});

test('restore says that it needs a file, and not a pipe or a device', async () => {
  await expect(restore({ dataDir: await tempDir() }, '/dev/null', log, quiet)).rejects.toThrow(/not a regular file/);
});

describe.skipIf(!hasRedis)('a backup of Redis', () => {
  test('that fails leaves the earlier file as it was', async () => {
    const redis = await tempRedis();
    const location = { redisUrl: redis.url };
    await fill(location, 2000);
    const file = await save(location);
    const good = await readFile(file, 'utf8');
    await expect(backup(location, file, log, () => void redis.kill())).rejects.toThrow(StoreError);
    expect(await readFile(file, 'utf8')).toBe(good);
    expect(await readdir(dirname(file))).toEqual(['backup.jsonl']);
  });

  test('gives way to a later one', async () => {
    const location = { redisUrl: (await tempRedis()).url };
    await fill(location, 2000);
    const overtaken = withDriver(location, log, async (driver) => {
      for await (const _ of driver.snapshot()) await save(location);
    });
    await expect(overtaken).rejects.toThrow(/a later one took its place/);
  });

  test('works when Redis is full', async () => {
    const location = { redisUrl: (await tempRedis()).url };
    const backend = await fill(location, 3);
    await (await clientOf(location.redisUrl)).configSet('maxmemory', '1');
    await expect(commit(backend, { writes: [{ key: 'more', value: 1 }] })).rejects.toThrow(/OOM/);
    expect(await backup(location, join(await tempDir(), 'backup.jsonl'), log, quiet)).toBe(6);
  });
});
