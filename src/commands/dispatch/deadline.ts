import type { Effort } from '../../store/store.ts';
import type { Reply } from './reply.ts';
import { afterDeferral } from './reply.ts';

/** Milliseconds from an interaction's arrival. Discord waits 3,000, and the reply has yet to travel. */
const LAST_COMMIT = 1800;
const LAST_REPLY = 2300;
/** Slow work that is done by now leaves time for an ordinary commit. */
const STILL_EARLY = 1000;
/** The same two limits for a deferred reply. */
const LAST_DEFERRED_COMMIT = 50_000;
const LAST_DEFERRED_REPLY = 60_000;

/** No answer came in time. A commit that had begun may still apply. */
export class TimedOut extends Error {
  override readonly message = 'No answer in time: the store is slow or frozen, or the process is overloaded';
}

/** The one deadline of an interaction, which bounds its work and its wait alike. */
export class Deadline implements Effort {
  until: number;
  slow = false;
  conflicts = 0;
  readonly #arrivedAt: number;
  #deferral: Reply | undefined;
  #deferred = false;

  constructor(arrivedAt: number) {
    this.#arrivedAt = arrivedAt;
    this.until = arrivedAt + LAST_COMMIT;
  }

  async patiently<T>(deferral: Reply, work: () => Promise<T>): Promise<T> {
    this.slow = true;
    this.#deferral = deferral;
    this.until = this.#arrivedAt + LAST_DEFERRED_COMMIT;
    const result = await work();
    // From here on only the store can be slow, and then the player should hear of trouble rather than wait.
    if (!this.#deferred && performance.now() < this.#arrivedAt + STILL_EARLY) {
      this.#deferral = undefined;
      this.until = this.#arrivedAt + LAST_COMMIT;
    }
    return result;
  }

  /** The answer, or in time for Discord a deferral of it, or else what `late` makes of the time running out. */
  race(answer: Promise<Reply>, late: (error: TimedOut) => Reply): Promise<Reply> {
    return new Promise((resolve) => {
      const limit = this.#deferred ? LAST_DEFERRED_REPLY : LAST_REPLY;
      const timer = setTimeout(
        () => {
          const deferral = this.#deferral;
          if (!deferral || this.#deferred) return resolve(late(new TimedOut()));
          this.#deferred = true;
          resolve({ ...deferral, later: this.race(answer, late).then((reply) => afterDeferral(deferral, reply)) });
        },
        Math.max(0, Math.round(this.#arrivedAt + limit - performance.now())),
      );
      answer.then((reply) => {
        clearTimeout(timer);
        resolve(reply);
      });
    });
  }
}
