import type { Effort } from '../../store/store.ts';
import type { Translate } from '../../view/catalogues.ts';
import type { Reply } from './reply.ts';
import { afterDeferral } from './reply.ts';

/** Milliseconds from when Discord made the interaction. Discord waits 3,000, and the reply has yet to travel. */
const LAST_COMMIT = 1800;
const LAST_REPLY = 2300;
/** Slow work is deferred this early, so that the deferral survives a slow network or a second attempt. */
const DEFER_AT = 1000;
/** The limits on the commit and the reply, for a deferred reply. */
const LAST_DEFERRED_COMMIT = 50_000;
const LAST_DEFERRED_REPLY = 60_000;

/** No answer came in time. A commit that had begun may still apply. */
export class TimedOut extends Error {
  override readonly message = 'No answer in time: the store is slow or frozen, or the process is overloaded';
}

/** An interaction's time limits: when its last commit may begin, and when it must be answered or deferred. */
export class Deadline implements Effort {
  until: number;
  slow = false;
  conflicts = 0;
  readonly #arrivedAt: number;
  readonly #translator: () => Translate;
  #deferred = false;
  #deferralTimer: NodeJS.Timeout | undefined;
  /** Set while the first response is still to be given. */
  #defer: ((deferral: Reply) => void) | undefined;

  constructor(arrivedAt: number, translator: () => Translate) {
    this.#translator = translator;
    this.#arrivedAt = arrivedAt;
    this.until = arrivedAt + LAST_COMMIT;
  }

  async patiently<T>(deferral: Reply, work: () => Promise<T>): Promise<T> {
    this.slow = true;
    this.until = this.#arrivedAt + LAST_DEFERRED_COMMIT;
    clearTimeout(this.#deferralTimer);
    this.#deferralTimer = this.#at(DEFER_AT, () => this.#defer?.(deferral));
    const result = await work();
    // From here on only the store can be slow, and then the player should hear of trouble rather than wait.
    if (!this.#deferred && performance.now() < this.#arrivedAt + DEFER_AT) {
      clearTimeout(this.#deferralTimer);
      this.until = this.#arrivedAt + LAST_COMMIT;
    }
    return result;
  }

  /**
   * Resolves to whichever comes first: the answer, a deferral of slow work, or the reply of `late` when time runs out.
   */
  race(answer: Promise<Reply>, late: (error: TimedOut) => Reply): Promise<Reply> {
    return new Promise((resolve) => {
      const settle = (reply: Reply): void => {
        clearTimeout(timer);
        this.#defer = undefined;
        resolve(reply);
      };
      const timer = this.#at(this.#deferred ? LAST_DEFERRED_REPLY : LAST_REPLY, () => settle(late(new TimedOut())));
      answer.then(settle);
      if (this.#deferred) return;
      this.#defer = (deferral: Reply): void => {
        this.#deferred = true;
        settle({
          ...deferral,
          later: this.race(answer, late).then((reply) => afterDeferral(this.#translator(), deferral, reply)),
        });
      };
    });
  }

  #at(milliseconds: number, action: () => void): NodeJS.Timeout {
    return setTimeout(action, Math.max(0, Math.round(this.#arrivedAt + milliseconds - performance.now())));
  }
}
