import { setImmediate as nextTurn } from 'node:timers/promises';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MISSING } from '../../src/store/backend.ts';
import { FORMAT, GATE } from '../../src/store/driver.ts';
import { hasRedis } from '../support/redis.ts';
import { commit, open, proxyTo, readOne, tempRedis } from './stores.ts';

let proxy;
let backend;

const calls = () => proxy.sent.match(/EVALSHA/g)?.length ?? 0;
const create = (key, value, more = {}) =>
  commit(backend, { checks: [{ key, revision: MISSING }], writes: [{ key, value }], ...more });

describe.skipIf(!hasRedis)('on Redis', () => {
  beforeEach(async () => {
    proxy = await proxyTo((await tempRedis()).url);
    backend = await open({ redisUrl: proxy.url });
    await create('game', 'kept');
    proxy.sent = '';
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
  });

  test('the commits of one moment share a call, apply in order, and fail alone', async () => {
    const rank = (set, member) => ({ rankings: [{ set, member, score: 1 }] });

    const outcomes = await Promise.allSettled([
      create('a', 1, rank('wins', 'ann')),
      create('a', 2, rank('wins', 'bob')),
      create('b', 3, rank('game', 'cat')),
      commit(backend, { moves: [{ from: 'a', to: 'c' }], ...rank('wins', 'dan') }),
      commit(backend, {}),
      create('a', 4),
    ]);
    expect(calls()).toBe(1);
    const applied = { value: { revisions: expect.any(Array) } };
    const wrongType = { reason: { message: expect.stringContaining('WRONGTYPE') } };
    expect(outcomes).toMatchObject([applied, { value: { conflict: 'a' } }, wrongType, applied, applied, applied]);
    expect((await backend.read(['a', 'b', 'c'])).map(({ value }) => value)).toEqual([4, undefined, 1]);
    expect((await backend.range('wins', 0, 9)).map(({ member }) => member).sort()).toEqual(['ann', 'dan']);
  });

  test('commits that come one at a time never wait', async () => {
    for (const key of ['a', 'b', 'c']) await create(key, 1);
    expect(calls()).toBe(3);
  });

  test('after a call with several commits, those of the next 8 ms share one', async () => {
    await Promise.all([create('a', 1), create('b', 1)]);
    const waiting = [];
    for (const key of 'cdefghij') {
      waiting.push(create(key, 1));
      await nextTurn();
      vi.advanceTimersByTime(1);
    }
    await Promise.all(waiting);
    expect(calls()).toBe(2);
  });

  test.each([
    ['a read', async () => expect((await readOne(backend, 'c')).value).toBe(3)],
    ['closing the store', () => backend.close()],
  ])('%s sends the commits that wait', async (_, act) => {
    await Promise.all([create('a', 1), create('b', 2)]);
    const waiting = create('c', 3);
    await act();
    expect(await waiting).toHaveProperty('revisions');
  });

  test.each([
    [GATE, 'restoring'],
    [FORMAT, 3],
  ])('a commit that shuts the store through %s stops the next in its call', async (key, value) => {
    const outcomes = await Promise.allSettled([
      create('a', 1),
      commit(backend, { writes: [{ key, value }] }),
      create('b', 2),
    ]);
    expect([calls(), ...outcomes.map(({ status }) => status)]).toEqual([1, 'fulfilled', 'fulfilled', 'rejected']);
  });

  test('a commit that may pass the shut gate lets no other through', async () => {
    const { revisions } = await commit(backend, { writes: [{ key: GATE, value: 'restoring' }] });
    const passing = commit(backend, { checks: [{ key: GATE, revision: revisions[0] }] });
    const outcomes = await Promise.allSettled([passing, create('a', 1)]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  });
});
