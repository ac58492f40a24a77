import type { Effort } from '../../store/store.ts';
import type { Reply } from './reply.ts';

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
  /** The first response: the final reply, or a deferral that promises it. */
  readonly first: Promise<Reply>;
  /** The deferral, once it has been given. */
  deferral: Reply | undefined;
  readonly arrivedAt: number;
  readonly #late: () => void;
  #resolve: ((reply: Reply) => void) | undefined;
  #lateTimer: NodeJS.Timeout | undefined;
  #deferralTimer: NodeJS.Timeout | undefined;

  /** `late` is called if time runs out, and must then call `meet`. */
  constructor(arrivedAt: number, late: () => void) {
    this.arrivedAt = arrivedAt;
    this.#late = late;
    this.until = arrivedAt + LAST_COMMIT;
    this.first = this.#expectReply(LAST_REPLY);
  }

  get isMet(): boolean {
    return this.#resolve === undefined;
  }

  /** Gives the final reply. */
  meet(reply: Reply): void {
    clearTimeout(this.#lateTimer);
    this.#resolve?.(reply);
    this.#resolve = undefined;
  }

  async patiently<T>(deferral: Reply, work: () => Promise<T>): Promise<T> {
    this.slow = true;
    this.until = this.arrivedAt + LAST_DEFERRED_COMMIT;
    clearTimeout(this.#deferralTimer);
    this.#deferralTimer = this.#at(DEFER_AT, () => this.#defer(deferral));
    const result = await work();
    // From here on only the store can be slow, and then the player should hear of trouble rather than wait.
    if (!this.deferral && performance.now() < this.arrivedAt + DEFER_AT) {
      clearTimeout(this.#deferralTimer);
      this.until = this.arrivedAt + LAST_COMMIT;
    }
    return result;
  }

  #defer(deferral: Reply): void {
    const respond = this.#resolve;
    if (!respond || this.deferral) return;
    this.deferral = deferral;
    respond({ ...deferral, later: this.#expectReply(LAST_DEFERRED_REPLY) });
  }

  #expectReply(milliseconds: number): Promise<Reply> {
    clearTimeout(this.#lateTimer);
    this.#lateTimer = this.#at(milliseconds, this.#late);
    const { promise, resolve } = Promise.withResolvers<Reply>();
    this.#resolve = resolve;
    return promise;
  }

  #at(milliseconds: number, action: () => void): NodeJS.Timeout {
    return setTimeout(action, Math.max(0, Math.round(this.arrivedAt + milliseconds - performance.now())));
  }
}
