import { setImmediate as nextTurn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { createStore, TooLate } from '../../src/store/store.ts';
import { table } from '../../src/store/tables.ts';
import { DamagedDocument } from '../../src/store/transaction.ts';
import { countTrips } from '../support/trips.ts';
import { log, open, plant, readOne, stores } from './stores.ts';

const lists = table('list', z.array(z.number()));
const patient = () => ({ until: Infinity, slow: false, conflicts: 0 });
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);

async function append(tx, id: string, n: number): Promise<number[]> {
  const before = (await tx.get(lists, id)) ?? [];
  tx.put(lists, id, [...before, n]);
  return before;
}

for (const { name, available, create } of stores) {
  describe.skipIf(!available)(name, () => {
    /** Twenty jobs append to one list at once. From its second attempt on, the tenth also does `odd`. */
    async function crowdWith(odd) {
      const location = await create();
      const backend = await open(location);
      await plant(location, 'list:damaged', 'not JSON');
      const store = createStore(backend, log);
      const jobs = upTo(20).map((n) => {
        const effort = patient();
        return store.transact(effort, async (tx) => {
          await append(tx, 'all', n);
          if (n === 9 && effort.conflicts > 0) await odd(tx, effort);
        });
      });
      const [tenth] = jobs.splice(9, 1);
      const outcome = tenth.catch((error) => error);
      await Promise.all(jobs);
      const listed = async () => (await readOne(backend, 'list:all')).value.toSorted((a, b) => a - b);
      expect(await listed()).toEqual(upTo(20).toSpliced(9, 1));
      return { outcome, listed };
    }

    test('an early commit catches a stale cache, and does not stand in for what is read or written after it', async () => {
      const backend = await open(await create());
      const [ours, theirs] = [createStore(backend, log), createStore(backend, log)];
      const readEarly = (id, after = (_tx, list) => list) =>
        ours.transact(patient(), async (tx) => {
          const list = await tx.get(lists, id);
          tx.commitEarly();
          return after(tx, list);
        });
      for (const id of ['a', 'b']) {
        await ours.transact(patient(), (tx) => append(tx, id, 1));
        await theirs.transact(patient(), (tx) => append(tx, id, 2));
      }
      expect(await readEarly('a')).toEqual([1, 2]);
      expect(await readEarly('a', (tx) => tx.get(lists, 'b'))).toEqual([1, 2]);
      await readEarly('a', (tx) => append(tx, 'a', 3));
      expect((await readOne(backend, 'list:a')).value).toEqual([1, 2, 3]);
    });

    test.for([
      ['throws', () => JSON.parse('{'), SyntaxError],
      ['reads a damaged document', (tx) => tx.get(lists, 'damaged'), DamagedDocument],
      ['writes what no store takes', (tx) => tx.rank('set', 'member', Number.NaN), RangeError],
      ['runs out of time', (_, effort) => Object.assign(effort, { until: 0 }), TooLate],
    ])('a member that %s fails alone, and leaves no trace', async ([, odd, error]) => {
      expect(await (await crowdWith(odd)).outcome).toBeInstanceOf(error);
    });

    test('work that throws on an outdated cache runs again, and on a current one fails at once', async () => {
      const backend = await open(await create());
      const [here, there] = [createStore(backend, log), createStore(backend, log)];
      await here.transact(patient(), (tx) => append(tx, 'all', 0));
      await there.transact(patient(), (tx) => append(tx, 'all', 1));
      const replace = (index, effort) =>
        here.transact(effort, async (tx) => (await tx.get(lists, 'all')).with(index, 9));
      expect(await replace(1, patient())).toEqual([0, 9]);
      const effort = patient();
      await expect(replace(2, effort)).rejects.toThrow(RangeError);
      expect(effort.conflicts).toBe(0);
    });

    test.for([true, false])('a member that waits (slow: %s) holds up nobody, and commits later', async (slow) => {
      let release;
      const held = new Promise((resolve) => {
        release = resolve;
      });
      const { outcome, listed } = await crowdWith((_, effort) => Object.assign(effort, { slow }) && held);
      release();
      expect(await outcome).toBeUndefined();
      expect(await listed()).toEqual(upTo(20));
    });

    test('a group whose commit may have been applied is not run again', async () => {
      const backend = await open(await create());
      const commit = backend.commit.bind(backend);
      backend.commit = async (asked) => {
        const result = await commit(asked);
        if (asked.writes[0].value.length > 1) throw new Error('The connection was lost');
        return result;
      };
      const store = createStore(backend, log);
      await Promise.allSettled(upTo(10).map((n) => store.transact(patient(), (tx) => append(tx, 'all', n))));
      expect((await readOne(backend, 'list:all')).value.toSorted()).toEqual(upTo(10));
    });

    test('200 players join one match through two processes, and report to it, in a few round trips', async () => {
      const location = await create();
      const trips = countTrips();
      const backends = [await open(location), await open(location)];
      const processes = backends.map((backend) => createStore(trips.wrap(backend), log));
      const everyone = (work) =>
        trips.during(() =>
          Promise.all(upTo(200).map((n) => processes[n % 2].transact(patient(), (tx) => work(tx, n)))),
        );

      const joining = await everyone(async (tx, n) => {
        const seat = (await append(tx, 'match', n)).length;
        if (!(await tx.get(lists, `player-${n}`))) await tx.members(`index-${n}`);
        tx.put(lists, `game-${n}`, [seat]);
        return seat;
      });
      const reporting = await everyone(async (tx, n) => append(tx, 'match', (await tx.get(lists, `game-${n}`))[0]));

      const match = (await readOne(backends[0], 'list:match')).value;
      expect(joining.result.map((seat) => match[seat])).toEqual(upTo(200));
      expect(match.slice(200).toSorted((a, b) => a - b)).toEqual(upTo(200));
      // At 30 ms each, there is time for 60.
      expect(Math.max(joining.trips, reporting.trips)).toBeLessThanOrEqual(25);
    });

    test('whatever runs at once in two processes has the outcome of some serial order', async () => {
      const location = await create();
      const backends = [await open(location), await open(location)];
      const processes = backends.map((backend) => createStore(backend, log));
      const ids = ['a', 'b', 'c', 'd'];
      const step = fc.record({ id: fc.nat(3), writes: fc.boolean(), pauses: fc.nat(5).map((n) => n === 0) });
      const job = fc.record({
        process: fc.nat(1),
        delay: fc.nat(6),
        steps: fc.array(step, { minLength: 1, maxLength: 3 }),
        fate: fc.constantFrom('commits', 'commits', 'commits', 'commits', 'slow', 'throws', 'late', 'malformed'),
      });
      let runs = 0;

      const property = fc.asyncProperty(fc.array(job, { maxLength: 25, size: 'max' }), async (jobs) => {
        const run = `${runs++}`;
        const outcomes = await Promise.allSettled(
          jobs.map(async ({ process, delay, steps, fate }, n) => {
            for (const _ of upTo(delay)) await nextTurn();
            const effort = { ...patient(), slow: fate === 'slow' };
            const seen = await processes[process].transact(effort, async (tx) => {
              const seen = [];
              for (const { id, writes, pauses } of steps) {
                // Which document comes next depends on the last one, so a retry may need others.
                const key = ids[(id + (seen.at(-1)?.before.length ?? 0)) % ids.length];
                const before = writes ? await append(tx, run + key, n) : ((await tx.get(lists, run + key)) ?? []);
                seen.push({ key, before, writes });
                if (pauses) await nextTurn();
              }
              tx.rank(run, String(n), fate === 'malformed' && effort.conflicts > 0 ? Number.NaN : n);
              if (fate === 'throws' && effort.conflicts > 0) throw new Error('A fault');
              if (fate === 'late' && effort.conflicts > 0) effort.until = 0;
              return seen;
            });
            expect(await backends[1 - process].upTo(run, n, Infinity)).toContainEqual({ member: String(n), score: n });
            return seen;
          }),
        );
        const answered = new Map(outcomes.flatMap(({ value }, n) => (value ? [[n, value]] : [])));
        for (const [n, { fate }] of jobs.entries())
          if (['commits', 'slow'].includes(fate)) expect(answered.has(n)).toBe(true);
        expect((await backends[0].upTo(run, Infinity, Infinity)).map(({ score }) => score)).toEqual([
          ...answered.keys(),
        ]);

        // Lists only grow, so a job can go next if it saw the present state and no other still needs what it overwrites.
        const state = Object.fromEntries(ids.map((id) => [id, []]));
        const isCurrent = ({ key, before }, n) => String(before.filter((other) => other !== n)) === String(state[key]);
        const isNeeded = (key, n) =>
          [...answered].some(([m, seen]) => m !== n && seen.some((read) => read.key === key && isCurrent(read, m)));
        while (answered.size > 0) {
          const next = [...answered].find(([n, seen]) =>
            seen.every((read) => isCurrent(read, n) && !(read.writes && isNeeded(read.key, n))),
          );
          expect(next, 'a job that can go next').toBeDefined();
          for (const { key, writes } of next[1]) if (writes) state[key].push(next[0]);
          answered.delete(next[0]);
        }
        for (const id of ids) expect((await readOne(backends[0], `list:${run}${id}`)).value ?? []).toEqual(state[id]);
      });
      await fc.assert(property, { seed: 16, numRuns: 40, endOnFailure: true });
    });
  });
}
