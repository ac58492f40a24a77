import { setTimeout as sleep } from 'node:timers/promises';

/** With fewer calls under way, too little would arrive during a hold to be worth it. */
const LEAST_CALLS = 256;
const LONGEST_HOLD = 10;
/** No hold is longer than this share of a round trip to Discord, so a player cannot feel it. */
const SHARE_OF_TRIP = 1 / 30;

/**
 * Under load, holds work back for a few milliseconds and starts it together. A group shares one write to the store and
 * one flush to disk, and costs less CPU than its members would one by one.
 */
export class Gatherer {
  #group: Promise<void> | undefined;

  /** What to wait for, if anything. Whatever comes while a group is held joins it, so nothing is overtaken. */
  turn(calls: number, roundTrip: number): Promise<void> | undefined {
    const hold = Math.floor(Math.min(LONGEST_HOLD, roundTrip * SHARE_OF_TRIP));
    if (calls >= LEAST_CALLS && hold > 0) {
      this.#group ??= sleep(hold).then(() => {
        this.#group = undefined;
      });
    }
    return this.#group;
  }
}
