import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from './errors.ts';

/** For a ban that does not say how long it lasts. */
const ASSUMED_SECONDS = 60;

/** A call with the bot's token met a ban, or was not sent because of one. */
export class Banned extends SetupError {}

/** The UTC date and time this many milliseconds from now. */
export function timeIn(milliseconds: number): string {
  return new Date(Date.now() + milliseconds).toISOString().replace(/\.\d+/, '');
}

/** Whether Discord refuses every call from this address. Refused calls cause bans, so no call is sent during one. */
export class Ban {
  readonly #announce: ((message: string) => void) | undefined;
  #endsAt = 0;

  constructor(announce?: (message: string) => void) {
    this.#announce = announce;
  }

  /** Milliseconds until the ban ends, or 0 without one. */
  get remaining(): number {
    return Math.max(0, this.#endsAt - performance.now());
  }

  get message(): string {
    return (
      `Discord has banned this IP address until ${timeIn(this.remaining)} (429), so nothing is sent or played until then. ` +
      'Wait, or move to another address: on shared hosting, a neighbour can cause a ban.'
    );
  }

  /** Takes note of a 429. An ordinary rate limit has `retry_after` in its body, and a ban has only the header. */
  noteRefusal(body: { readonly retry_after?: number }, retryAfterHeader: unknown): void {
    if (body.retry_after !== undefined) return;
    const isNew = this.remaining === 0;
    this.#endsAt = Math.max(this.#endsAt, performance.now() + 1000 * (Number(retryAfterHeader) || ASSUMED_SECONDS));
    if (isNew) this.#announce?.(this.message);
  }

  /** Runs a job that calls Discord, and runs it again after each ban that stops it. */
  async waitOut<T>(job: () => Promise<T>): Promise<T> {
    try {
      return await job();
    } catch (error) {
      if (!(error instanceof Banned)) throw error;
      await sleep(this.remaining);
      return this.waitOut(job);
    }
  }
}
