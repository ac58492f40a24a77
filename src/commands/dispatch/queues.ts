/** Lets one piece of work for each key go ahead at a time, in the order of arrival. */
export class Queues {
  /** By each key that is in use, those who wait for it. */
  readonly #waiting = new Map<string, (() => void)[]>();

  /** Gives a promise only if others are ahead, as most work need not wait. */
  join(key: string): Promise<void> | undefined {
    const waiting = this.#waiting.get(key);
    if (waiting) return new Promise((begin) => waiting.push(begin));
    this.#waiting.set(key, []);
    return undefined;
  }

  leave(key: string): void {
    const next = this.#waiting.get(key)?.shift();
    if (next) next();
    else this.#waiting.delete(key);
  }
}
