const DISCORD_EPOCH = 1_420_070_400_000;

let serial = 0;

export function snowflakeAt(time: number): string {
  serial = (serial + 1) % 2 ** 22;
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) + BigInt(serial));
}

export function timeOfSnowflake(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

/** Discord's time, which a bot sees in the ids of interactions. */
export class Clock {
  /** Milliseconds added before each new id. */
  step = 0;
  #offset = 0;
  private readonly source: () => number;
  private readonly onSet?: (time: number) => void;

  /** `source` is the time that passes by itself, and `onSet` hears of every jump. */
  constructor(source: () => number, onSet?: (time: number) => void) {
    this.source = source;
    this.onSet = onSet;
  }

  get now(): number {
    return this.source() + this.#offset;
  }

  set(time: number | string): void {
    this.#offset = new Date(time).getTime() - this.source();
    this.onSet?.(this.now);
  }

  advance(milliseconds: number): void {
    this.set(this.now + milliseconds);
  }

  nextId(): string {
    this.#offset += this.step;
    return snowflakeAt(this.now);
  }
}
