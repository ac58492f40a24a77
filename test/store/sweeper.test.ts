import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import type { Backend } from '../../src/store/backend.ts';
import { startSweeper } from '../../src/store/sweeper.ts';
import { DEADLINES } from '../../src/store/tables.ts';
import { commit, log, open, tempDir } from './stores.ts';

const HOUR = 3_600_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function rank(backend: Backend, score: number | null, ...members: string[]) {
  return commit(backend, { rankings: members.map((member) => ({ set: DEADLINES, member, score })) });
}

/** A sweeper whose clock begins at 0. `other` is the same store as another process has it. */
async function setUp(work: (key: string) => Promise<void> = async () => {}) {
  const location = { dataDir: await tempDir() };
  const [own, other] = [await open(location), await open(location)];
  const looks = vi.spyOn(own, 'upTo');
  const clock = { offset: -performance.now() };
  const begun: string[] = [];
  const commits: Promise<unknown>[] = [];
  const start = () =>
    onTestFinished(
      startSweeper(
        own,
        log,
        () => performance.now() + clock.offset,
        async (key) => {
          begun.push(key);
          await work(key);
          commits.push(rank(own, null, key));
          await commits.at(-1);
        },
      ),
    );
  // Commits take real time, so they are awaited before the fake clock goes on.
  const pass = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    await Promise.all(commits);
  };
  return { own, other, looks, clock, begun, start, pass };
}

test('an idle sweeper asks the store once a minute, however many deadlines lie ahead', async () => {
  const { own, looks, start, pass } = await setUp();
  start();
  await pass(1);
  await rank(own, 2 * HOUR, 'game');
  await pass(HOUR - 1000);
  expect(looks).toHaveBeenCalledTimes(60);
});

test('a commit wakes it for the time that it names, and no sooner', async () => {
  const { own, begun, start, pass } = await setUp();
  start();
  await pass(100);
  await rank(own, 3210, 'soon');
  await rank(own, 0, 'now');
  await pass(1);
  expect(begun).toEqual(['now']);
  await pass(3100);
  expect(begun).toEqual(['now']);
  await pass(10);
  expect(begun).toEqual(['now', 'soon']);
});

test("another process's work is found at start-up, and later within a minute, even if the clock goes back", async () => {
  const { other, clock, begun, start, pass } = await setUp();
  await rank(other, 0, 'before');
  start();
  await pass(1);
  expect(begun).toEqual(['before']);
  clock.offset -= HOUR;
  await rank(other, -HOUR, 'after');
  await pass(61_000);
  expect(begun).toEqual(['before', 'after']);
});

test('a backlog is worked many at once and each once, past work that hangs or fails', async () => {
  const keys = Array.from({ length: 1000 }, (_, i) => `game:${i}`);
  const broken = Array.from({ length: 300 }, (_, i) => `broken:${i}`);
  const { other, begun, start, pass } = await setUp(async (key) => {
    if (key === 'hanging') await new Promise(() => {});
    if (broken.includes(key)) throw new Error('No luck');
  });
  await rank(other, -2, 'hanging', ...broken);
  await rank(other, -1, ...keys);
  start();
  for (let turn = 0; turn < 20; turn++) await pass(1);
  expect(begun.toSorted()).toEqual(['hanging', ...broken, ...keys].sort());
  await pass(3100);
  expect(begun.filter((key) => key === 'broken:0')).toHaveLength(2);
});

test('a store that fails is asked again in seconds', async () => {
  const { other, looks, begun, start, pass } = await setUp();
  await rank(other, 0, 'game');
  looks.mockRejectedValueOnce(new Error('Down'));
  start();
  await pass(3100);
  expect(begun).toEqual(['game']);
});
