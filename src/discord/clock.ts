import { timeOf } from '../commands/dispatch/caller.ts';

/**
 * This machine's timer may run fast by this fraction. The estimate is slowed by as much, so it is never ahead of
 * Discord.
 */
const DRIFT = 0.0005;

/**
 * Discord's time, learnt from its ids and `Date` headers. It runs on `performance.now()`, so setting the host's clock
 * does not affect it.
 */
export class DiscordClock {
  #offset = Number.NEGATIVE_INFINITY;

  /** Until Discord has told its time, this machine's stands in. */
  get now(): number {
    return Number.isFinite(this.#offset) ? this.#offset + performance.now() * (1 - DRIFT) : Date.now();
  }

  /** How many milliseconds this machine's clock is from Discord's, either way. */
  get hostError(): number {
    return Math.abs(Date.now() - this.now);
  }

  /** Milliseconds since Discord made this id. An id newer than the estimate moves the estimate on. */
  ageOf(id: string): number {
    const madeAt = timeOf(id);
    this.#bound(madeAt, Number.POSITIVE_INFINITY);
    return Math.max(0, this.now - madeAt);
  }

  /** A `Date` header names the second in which Discord answered a call, which was sent at `sentAt`. */
  noteDate(header: unknown, sentAt: number): void {
    const date = Date.parse(String(header));
    if (date) this.#bound(date, date + 1000 + performance.now() - sentAt);
  }

  #bound(earliest: number, latest: number): void {
    const elapsed = performance.now() * (1 - DRIFT);
    this.#offset = Math.min(Math.max(this.#offset, earliest - elapsed), latest - elapsed);
  }
}
