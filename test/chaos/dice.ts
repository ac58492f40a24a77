import { hash } from 'node:crypto';

/** A repeatable stream of choices. Each part of a run has its own, so that timing does not mix them. */
export class Dice {
  #rolls = 0;
  private readonly seed: string;

  constructor(seed: string) {
    this.seed = seed;
  }

  below(bound: number): number {
    return Number.parseInt(hash('sha1', `${this.seed} ${this.#rolls++}`).slice(0, 12), 16) % bound;
  }

  percent(chance: number): boolean {
    return this.below(1000) < chance * 10;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}
