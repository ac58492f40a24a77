import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmod, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as fc from 'fast-check';
import { open as openLmdb } from 'lmdb';
import { expect, onTestFinished, test } from 'vitest';
import { type SetDatabase, SortedSet } from '../../src/store/lmdb/sorted-set.ts';
import { openBackend } from '../../src/store/open.ts';
import { put, sorted } from './model.ts';
import { run } from './processes.ts';
import { commit, log, open, tempDir } from './stores.ts';

test('makes the data folder for its owner alone, even with a dot in its name', async () => {
  const dataDir = join(await tempDir(), 'bot.data');
  await open({ dataDir });
  expect((await stat(dataDir)).mode.toString(8)).toBe('40700');
});

test('in a folder that others can read, the data is still for its owner alone', async () => {
  const dataDir = await tempDir();
  await chmod(dataDir, 0o755);
  await open({ dataDir });
  expect((await stat(join(dataDir, 'data.mdb'))).mode.toString(8)).toBe('100600');
});

test('a data folder that cannot be made is refused in one line', async () => {
  const file = join(await tempDir(), 'file');
  await writeFile(file, '');
  await expect(openBackend({ dataDir: join(file, 'data') }, log)).rejects.toThrow(/^Cannot open the data.*DATA_DIR.*$/);
});

test('a data file that is not a database is refused and left alone', async () => {
  const dataDir = await tempDir();
  const text = 'something else'.repeat(1000);
  await writeFile(join(dataDir, 'data.mdb'), text);
  await expect(openBackend({ dataDir }, log)).rejects.toThrow(/restore a backup/);
  expect(await readFile(join(dataDir, 'data.mdb'), 'utf8')).toBe(text);
});

test('on a full disk a commit fails, and the process goes on', async () => {
  const script = fileURLToPath(new URL('filler.js', import.meta.url));
  const command = ['-c', 'ulimit -f 4000 && exec "$@"', 'sh', process.execPath, script];
  const { stdout } = await promisify(execFile)('sh', [...command, await tempDir()]);
  expect(stdout).toBe('large: failed\nsmall: committed\n');
});

test('the file stops growing soon after a reader, such as a backup, is killed', async () => {
  const dataDir = await tempDir();
  const backend = await open({ dataDir });
  const reader = run('reader.js', { dataDir });
  await reader.printed(1);
  const growth = async () => {
    const size = async () => (await stat(join(dataDir, 'data.mdb'))).size;
    const before = await size();
    for (let i = 0; i < 30; i++) await commit(backend, { writes: [{ key: 'game', value: i }] });
    return (await size()) - before;
  };
  expect(await growth()).toBeGreaterThan(0);
  await reader.kill();
  await expect.poll(growth, { timeout: 20_000, interval: 500 }).toBe(0);
});

test('no commit is undone when a process that opens the folder sets the commit number back', async () => {
  const dataDir = await tempDir();
  const backend = await open({ dataDir });
  await commit(backend, { writes: [{ key: 'first', value: 1 }] });
  // What an open leaves behind that overlaps a commit. It is another process, as closing the file here would drop our locks.
  const setBack = `const [lock, number] = [fs.openSync(process.argv[1], 'r+'), new BigUint64Array(1)];
    fs.readSync(lock, number, 0, 8, 8);
    number[0]--;
    fs.writeSync(lock, number, 0, 8, 8);`;
  expect(spawnSync(process.execPath, ['-e', setBack, join(dataDir, 'lock.mdb')]).status).toBe(0);

  const second = () => commit(backend, { writes: [{ key: 'second', value: 2 }] });
  await expect(second()).rejects.toThrow('Restart the bot');
  await run('reader.js', { dataDir }).printed(1);
  await second();
  expect((await backend.read(['first', 'second'])).map(({ value }) => value)).toEqual([1, 2]);
});

test.each(['1', '2', '4'])('a process that exits %s turns into a commit does end', async (turns) => {
  expect((await run('leaver.js', { dataDir: await tempDir() }, [turns]).ended)[0]).not.toBe(0);
});

const UNSHARE = 'unshare';
const CONTAINER = ['--user', '--map-root-user', '--pid', '--kill-child'];

test.skipIf(spawnSync(UNSHARE, [...CONTAINER, 'true']).status !== 0)(
  'a second container with the same process id is told the cause',
  async () => {
    const script = fileURLToPath(new URL('reader.js', import.meta.url));
    const args = [...CONTAINER, process.execPath, script, JSON.stringify({ dataDir: await tempDir() })];
    const first = spawn(UNSHARE, args);
    onTestFinished(() => void first.kill('SIGKILL'));
    await once(first.stdout, 'data');
    await expect(promisify(execFile)(UNSHARE, args)).rejects.toThrow(/same process id \(1\).*docker exec/);
  },
);

test('a skip list with many tall nodes counts and pages as an array does, and leaves nothing behind', async () => {
  const root = openLmdb({ path: await tempDir(), noSubdir: false, noSync: true });
  onTestFinished(() => root.close());
  const db: SetDatabase = root.openDB('sets', { keyEncoding: 'binary' });
  const change = fc.tuple(fc.nat(60).map(String), fc.option(fc.integer({ min: -3, max: 3 }), { freq: 3 }));

  const property = fc.property(fc.array(change, { maxLength: 200, size: 'max' }), fc.nat(3), (changes, levels) => {
    const set = new SortedSet(db, 'set', { levels, fanOut: 2 });
    const scores = new Map<string, number>();
    root.transactionSync(() => {
      for (const [member, score] of changes) {
        set.put(member, score);
        put(scores, member, score);
      }
    });
    const board = sorted(scores).reverse();
    for (let offset = 0; offset <= board.length; offset++) {
      expect(set.range(offset, 2)).toEqual(board.slice(offset, offset + 2));
    }
    for (let bound = -4; bound <= 4; bound += 0.5) {
      expect(set.countAbove(bound)).toBe(board.filter(({ score }) => score > bound).length);
    }
    root.transactionSync(() => {
      for (const member of scores.keys()) set.put(member, null);
    });
    expect(db.getStats()).toMatchObject({ entryCount: 0 });
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
