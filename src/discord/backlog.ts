const SAMPLE_EVERY = 100;
const SATURATED = 0.9;
const LONGEST_STALL = 1000;

/** The milliseconds in a snowflake, since Discord's epoch. A double holds them exactly enough, and BigInt is slow. */
function createdAt(id: string): number {
  return Number(id) / 2 ** 22;
}

/**
 * Estimates how long each event lay unread in the socket. Its age cannot tell, since this machine's clock may be wrong.
 * But nothing lies unread while the event loop has time to spare, so the wait is how much the age has grown over its
 * least value since the loop last had any.
 */
export class Backlog {
  /** Whether the event loop had no time to spare before the latest event. */
  saturated = false;
  #sample = performance.eventLoopUtilization();
  #sampledAt = performance.now();
  #busySince = this.#sampledAt;
  #leastAge = Number.POSITIVE_INFINITY;
  #latestWait = 0;
  /** How long the loop must yet idle to be believed, since a stalled sender idles it with the backlog still there. */
  #idleOwed = 0;

  waitOf(id: string, now: number): number {
    if (now - this.#sampledAt >= SAMPLE_EVERY) this.#takeSample(now);
    const age = now - createdAt(id);
    if (age < this.#leastAge) this.#leastAge = age;
    // An event replayed after a resume is old, yet cannot have waited here for longer than the loop has been busy.
    this.#latestWait = Math.min(age - this.#leastAge, now - this.#busySince) || 0;
    return this.#latestWait;
  }

  #takeSample(now: number): void {
    const sample = performance.eventLoopUtilization();
    const { utilization, idle } = performance.eventLoopUtilization(sample, this.#sample);
    this.saturated = utilization >= SATURATED;
    this.#idleOwed = this.saturated ? Math.min(this.#latestWait, LONGEST_STALL) : this.#idleOwed - idle;
    this.#sample = sample;
    this.#sampledAt = now;
    if (this.saturated || this.#idleOwed > 0) return;
    this.#busySince = now;
    this.#leastAge = Number.POSITIVE_INFINITY;
  }
}
