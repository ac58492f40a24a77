import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MISSING } from '../../src/store/backend.ts';
import { FORMAT } from '../../src/store/driver.ts';
import { openBackend } from '../../src/store/open.ts';
import { put, sorted } from './model.ts';
import { bytesAt, commit, log, open, plant, readOne, stores } from './stores.ts';

for (const { name, available, create } of stores) {
  describe.skipIf(!available)(name, () => {
    test('keeps a document in the format of Keyv, through closing and opening', async () => {
      const location = await create();
      const first = await open(location);
      const value = { text: ':é 🔴 \ud800 "\n', list: [null, 0.1] };
      const result = await commit(first, { writes: [{ key: 'game:é', value }] });
      await first.close();
      await expect(first.read(['game:é'])).rejects.toThrow();
      await expect(commit(first, { writes: [{ key: 'late', value }] })).rejects.toThrow();

      const [found, missing] = await (await open(location)).read(['game:é', 'late']);
      expect(found?.value).toEqual(value);
      expect(result).toEqual({ revisions: [found?.revision] });
      expect(missing).toEqual({ value: undefined, revision: MISSING });
      expect(JSON.parse(String(await bytesAt(location, 'game:é')))).toMatchObject({ value });
    });

    test('a key that is made again with the same value has a new revision', async () => {
      const backend = await open(await create());
      await commit(backend, { writes: [{ key: 'a', value: 1 }] });
      const { revision } = await readOne(backend, 'a');
      expect(await commit(backend, { writes: [{ key: 'a', value: undefined }] })).toEqual({ revisions: [MISSING] });
      await commit(backend, { writes: [{ key: 'a', value: 1 }] });
      expect(await commit(backend, { checks: [{ key: 'a', revision }] })).toEqual({ conflict: 'a' });
    });

    test('of forty commits on one revision, one is applied', async () => {
      const location = await create();
      const backends = [await open(location), await open(location)] as const;
      const results = await Promise.all(
        Array.from({ length: 40 }, (_, player) =>
          commit(backends[player % 2 ? 0 : 1], {
            checks: [{ key: 'winner', revision: MISSING }],
            writes: [{ key: 'winner', value: player }],
            rankings: [{ set: 'wins', member: String(player), score: 1 }],
          }),
        ),
      );
      const winners = results.flatMap((result, player) => ('revisions' in result ? [player] : []));
      expect(winners).toEqual([(await readOne(backends[0], 'winner')).value]);
      expect(await backends[1].countAbove('wins', -Infinity)).toBe(1);
    });

    test.for([
      ['cut off', (bytes: Buffer) => bytes.subarray(0, -2)],
      ['empty', () => Buffer.alloc(0)],
      ['not from Keyv', () => Buffer.from('{"guesses":[]}')],
      ['null', () => Buffer.from('null')],
      ['not UTF-8', (bytes: Buffer) => Buffer.from(bytes.toString('latin1').replace('1234', '12\xff4'), 'latin1')],
    ] as const)('a document that is %s reads as damaged, and can be moved aside', async ([, damage]) => {
      const location = await create();
      const backend = await open(location);
      await commit(backend, { writes: [{ key: 'game', value: '1234' }] });
      const before = await readOne(backend, 'game');
      const damaged = damage((await bytesAt(location, 'game')) as Buffer);
      await plant(location, 'game', damaged);

      expect(await commit(backend, { checks: [{ key: 'game', ...before }] })).toEqual({ conflict: 'game' });
      const after = await readOne(backend, 'game');
      expect(after).toMatchObject({ value: undefined, damaged: true });
      await commit(backend, {
        checks: [{ key: 'game', ...after }],
        moves: [{ from: 'game', to: 'damaged:game' }],
        writes: [{ key: 'game', value: 'new' }],
      });
      expect((await readOne(backend, 'game')).value).toBe('new');
      expect(await bytesAt(location, 'damaged:game')).toEqual(damaged);
    });

    test('drops a document after its ttl, unless it was written again without one', async () => {
      const location = await create();
      const backend = await open(location);
      await plant(location, 'foreign', '{"value":1,"expires":1}');
      await commit(backend, {
        writes: [
          { key: 'kept', value: 1, ttl: 10 },
          { key: 'kept', value: 1 },
          { key: 'later', value: 1, ttl: 600_000 },
          { key: 'receipt', value: 1, ttl: 20.5 },
        ],
      });
      await sleep(30);
      await expect.poll(async () => (await readOne(backend, 'receipt')).revision, { timeout: 20_000 }).toBe(MISSING);
      expect((await backend.read(['kept', 'later', 'foreign'])).map(({ value }) => value)).toEqual([1, 1, 1]);
    });

    test('a write through Keyv is stored as a commit stores it, and is dropped after its ttl', async () => {
      const location = await create();
      const backend = await open(location);
      await backend.set('set', ':é', 600_000);
      await commit(backend, { writes: [{ key: 'committed', value: ':é', ttl: 600_000 }] });
      for (const key of ['set', 'committed']) {
        expect(String(await bytesAt(location, key))).toMatch(/^{"value":":é","expires":\d+,"nonce":"[\w-]+"}$/);
      }
      await backend.set('set', undefined);
      expect(await bytesAt(location, 'set')).toBeUndefined();
      await backend.set('brief', 1, 20);
      await expect.poll(() => bytesAt(location, 'brief'), { timeout: 20_000 }).toBeUndefined();
    });

    test('a commit with one bad part changes nothing', async () => {
      const backend = await open(await create());
      const good = { key: 'a', value: 1 };
      for (const bad of [
        { writes: [good], rankings: [{ set: 's', member: 'm', score: Number.NaN }] },
        { writes: [good], rankings: [{ set: 's', member: 'm\0', score: 1 }] },
        { writes: [good, { key: 'b', value: 1, ttl: Infinity }] },
        { writes: [good, { key: 'b'.repeat(2000), value: 1 }] },
        { writes: [good, { key: 'b', value: 1n }] },
      ]) {
        await expect(commit(backend, bad)).rejects.toThrow();
      }
      expect((await readOne(backend, 'a')).revision).toBe(MISSING);
    });

    test('takes a commit of 20,000 keys, and pages a set with massive ties', async () => {
      const backend = await open(await create());
      const scores = new Map(Array.from({ length: 20_000 }, (_, index) => [`p${index}`, index % 5]));
      const keys = [...scores.keys()];
      await commit(backend, {
        checks: keys.map((key) => ({ key, revision: MISSING })),
        writes: keys.map((key) => ({ key, value: key })),
        rankings: [...scores].map(([member, score]) => ({ set: 'wins', member, score })),
      });
      expect((await backend.read(keys)).map(({ value }) => value)).toEqual(keys);
      const board = sorted(scores).reverse();
      expect(await backend.range('wins', 0, Infinity)).toEqual(board);
      for (const offset of [0, 3995, 12_345, 19_995, 20_000]) {
        expect(await backend.range('wins', offset, 10)).toEqual(board.slice(offset, offset + 10));
      }
      expect(await backend.countAbove('wins', 1)).toBe(12_000);
    });

    test('refuses a newer format, and a damaged one', async () => {
      const location = await create();
      expect((await readOne(await open(location), FORMAT)).value).toBe(2);
      await plant(location, FORMAT, '{"value":3}');
      await expect(openBackend(location, log)).rejects.toThrow(/^[^\n]*format 3.*Upgrade mastermind-bot\.$/);
      await plant(location, FORMAT, '{"val');
      await expect(openBackend(location, log)).rejects.toThrow(/format version .* is damaged/);
    });

    test('behaves as plain maps do', async () => {
      const backend = await open(await create());
      const key = fc.constantFrom('a', 'b', 'c', 'é');
      const set = fc.constantFrom('s', 's2');
      const score = fc.oneof(fc.integer({ min: -1, max: 2 }), fc.double({ noNaN: true, noDefaultInfinity: true }));
      const member = fc.constantFrom('1', '10', '2', 'a', 'B', 'é', '\uffee', '🔴');
      const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 4 });
      const step = fc.record({
        checks: few(fc.record({ key, stale: fc.nat(7).map((n) => n === 0) })),
        moves: few(fc.record({ from: key, to: key })),
        writes: few(fc.record({ key, value: fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }) })),
        rankings: few(fc.record({ set, member, score: fc.option(score) })),
        query: fc.record({
          set,
          offset: fc.nat(8),
          count: fc.oneof(fc.nat(5), fc.constantFrom(Infinity, Number.MAX_SAFE_INTEGER)),
          bound: fc.oneof(score, fc.constantFrom(-Infinity, Infinity, Number.MAX_VALUE, -0)),
        }),
      });
      let runs = 0;

      const property = fc.asyncProperty(fc.array(step, { maxLength: 15, size: 'max' }), async (steps) => {
        const run = `${runs++}:`;
        const documents = new Map<string, { value: unknown; revision: string }>();
        const stored = (key: string) => documents.get(key) ?? { value: undefined, revision: MISSING };
        const sets = { s: new Map<string, number>(), s2: new Map<string, number>() };
        for (const { checks, moves, writes, rankings, query } of steps) {
          const result = await backend.commit({
            checks: checks.map(({ key, stale }) => ({
              key: run + key,
              revision: stale ? 'old' : stored(key).revision,
            })),
            moves: moves.map(({ from, to }) => ({ from: run + from, to: run + to })),
            writes: writes.map(({ key, value }) => ({ key: run + key, value })),
            rankings: rankings.map((ranking) => ({ ...ranking, set: run + ranking.set })),
          });
          const stale = checks.find((check) => check.stale);
          expect(result).toEqual(stale ? { conflict: run + stale.key } : { revisions: expect.any(Array) });
          if ('revisions' in result) {
            for (const { from, to } of moves) {
              const moved = stored(from);
              documents.delete(from);
              if (moved.revision !== MISSING) documents.set(to, moved);
            }
            for (const [index, { key, value }] of writes.entries()) {
              const copy = value === undefined ? undefined : JSON.parse(JSON.stringify(value));
              documents.set(key, { value: copy, revision: result.revisions[index] as string });
            }
            for (const { set, member, score } of rankings) put(sets[set], member, score);
          }

          const keys = ['a', 'b', 'c', 'é'];
          expect(await backend.read(keys.map((key) => run + key))).toEqual(keys.map(stored));
          const { set, offset, count, bound } = query;
          const members = sorted(sets[set]);
          const low = members.filter(({ score }) => score <= bound);
          expect(await backend.range(run + set, offset, count)).toEqual(
            members.toReversed().slice(offset, offset + count),
          );
          expect(await backend.upTo(run + set, bound, count)).toEqual(low.slice(0, count));
          expect(await backend.countAbove(run + set, bound)).toBe(members.length - low.length);
        }
      });
      await fc.assert(property, { seed: 1, numRuns: 60 });
    });
  });
}
