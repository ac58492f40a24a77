/** With fewer calls under way, too little would arrive during a pause to be worth it. */
const LEAST_CALLS = 256;
/** A group's work and the pause after it take this many milliseconds together. */
const LONGEST_CYCLE = 10;
/** No cycle is longer than this share of a round trip to Discord, so a player cannot feel it. */
const SHARE_OF_TRIP = 1 / 30;
const NEVER_NOTIFIED = new Int32Array(new SharedArrayBuffer(4));

/**
 * Under load, puts the event loop to sleep for a few milliseconds at a time, so that events are handled in groups.
 * Waking for each one costs as much CPU as handling it, and a group shares one write to the store.
 */
export class Gatherer {
  #planned = false;
  #wokeAt = 0;

  /** Call it for each call to Discord, with the number under way. */
  note(calls: number, roundTrip: number): void {
    if (this.#planned || calls < LEAST_CALLS) return;
    this.#planned = true;
    const { idleTime } = performance.nodeTiming;
    setTimeout(() => {
      this.#planned = false;
      // A loop that never had to wait is behind, and has groups enough.
      if (performance.nodeTiming.idleTime === idleTime) return;
      const left = this.#wokeAt + Math.min(LONGEST_CYCLE, roundTrip * SHARE_OF_TRIP) - performance.now();
      if (left > 0) Atomics.wait(NEVER_NOTIFIED, 0, 0, left);
      this.#wokeAt = performance.now();
    }, 1);
  }
}
