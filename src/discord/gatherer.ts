/** With fewer calls under way, too little would arrive during a pause to be worth it. */
const LEAST_CALLS = 256;
const LONGEST_PAUSE = 8;
/** No pause is longer than this share of a round trip to Discord, so a player cannot feel it. */
const SHARE_OF_TRIP = 1 / 40;
const NEVER_NOTIFIED = new Int32Array(new SharedArrayBuffer(4));

/**
 * Under load, puts the event loop to sleep for a few milliseconds at a time, so that events are handled in groups.
 * Waking for each one costs as much CPU as handling it, and a group shares one write to the store.
 */
export class Gatherer {
  #planned = false;

  /** Call it for each call to Discord, with the number under way. */
  note(calls: number, roundTrip: number): void {
    if (this.#planned || calls < LEAST_CALLS) return;
    this.#planned = true;
    const { idleTime } = performance.nodeTiming;
    setTimeout(() => {
      this.#planned = false;
      // A loop that never had to wait is behind, and has groups enough.
      if (performance.nodeTiming.idleTime === idleTime) return;
      Atomics.wait(NEVER_NOTIFIED, 0, 0, Math.min(LONGEST_PAUSE, roundTrip * SHARE_OF_TRIP));
    }, 1);
  }
}
