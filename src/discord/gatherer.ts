const LONGEST_HOLD = 10;
/** A larger group saves little more. */
const FULL_GROUP = 32;

/**
 * Under load, holds interactions back for a few milliseconds and starts them together, in their order. A group shares its
 * round trips to the store and one flush to disk, and costs much less CPU than its members would one by one.
 */
export class Gatherer {
  readonly #held: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;
  #latestAt = Number.NEGATIVE_INFINITY;

  /** Resolves when the interaction may start. One that comes alone, or while the bot is not `busy`, does not wait. */
  turn(now: number, busy: boolean): Promise<void> | undefined {
    const crowded = busy && now - this.#latestAt < LONGEST_HOLD;
    this.#latestAt = now;
    if (!crowded && this.#held.length === 0) return undefined;
    return new Promise((start) => {
      if (this.#held.push(start) === FULL_GROUP) this.#release();
      else this.#timer ??= setTimeout(() => this.#release(), LONGEST_HOLD);
    });
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const start of this.#held.splice(0)) start();
  }
}
