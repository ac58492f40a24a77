import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Backend } from '../../src/store/backend.ts';
import { DEADLINES } from '../../src/store/tables.ts';

const CALLS = new Set<PropertyKey>(['read', 'set', 'commit', 'range', 'upTo', 'countAbove']);
/** Enough turns of the event loop for the bot to ask all that it can ask without an answer. */
const QUIET_TURNS = 3;

export interface Trips {
  wrap(backend: Backend): Backend;
  during<T>(job: () => Promise<T>): Promise<{ result: T; trips: number }>;
}

/** Counts round trips without a clock: calls are held until no more come, and are then answered together as one trip. */
export function countTrips(): Trips {
  const held: (() => Promise<() => void>)[] = [];
  let count = 0;
  let travelling = false;

  async function travel(): Promise<void> {
    travelling = true;
    while (held.length > 0) {
      for (let quiet = 0, size = 0; quiet < QUIET_TURNS; size = held.length) {
        await nextTurn();
        quiet = held.length === size ? quiet + 1 : 0;
      }
      const deliveries = [];
      for (const call of held.splice(0)) deliveries.push(await call());
      count++;
      for (const deliver of deliveries) deliver();
    }
    travelling = false;
  }

  function hold(call: () => Promise<unknown>): Promise<unknown> {
    return new Promise((resolve) => {
      held.push(async () => {
        const answer = call();
        await Promise.allSettled([answer]);
        return () => resolve(answer);
      });
      if (!travelling) void travel();
    });
  }

  return {
    wrap: (backend) =>
      new Proxy(backend, {
        get(target, name) {
          const member = Reflect.get(target, name);
          if (typeof member !== 'function') return member;
          const call = member.bind(target);
          if (!CALLS.has(name)) return call;
          // The sweeper looks at the deadlines on its own timer, and no player waits for that.
          return (...args: unknown[]) => (args[0] === DEADLINES ? call(...args) : hold(() => call(...args)));
        },
      }),
    async during(job) {
      // What an earlier job asked for ahead, and never needed, may still be on its way.
      do await nextTurn();
      while (travelling);
      const before = count;
      const result = await job();
      return { result, trips: count - before };
    },
  };
}
