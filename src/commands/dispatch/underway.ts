/** Counts work that has begun and not ended, so that a stop can wait for it. */
export class Underway {
  #count = 0;
  readonly #waiting: (() => void)[] = [];

  get count(): number {
    return this.#count;
  }

  begin(): void {
    this.#count++;
  }

  readonly end = (): void => {
    if (--this.#count === 0) while (this.#waiting.length > 0) this.#waiting.pop()?.();
  };

  async allEnded(): Promise<void> {
    if (this.#count > 0) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }
}
