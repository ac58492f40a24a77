import { type Dispatcher, util } from 'undici';

export interface CallResult {
  /** The HTTP status, or 0 when Discord gave none. A call that a ban held back has 429. */
  readonly status: number;
  /** Discord's account of a failure, or the network's. */
  readonly failure?: { readonly code?: number | string; readonly retry_after?: number; readonly errors?: unknown };
  /** An attempt failed in such a way that Discord may have acted on it. */
  readonly inDoubt?: boolean;
}

export function parseFailure(text: string): NonNullable<CallResult['failure']> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** Collects the answer to one request. It reads a body only if that tells of a failure, and a header only if asked. */
export class Attempt implements Dispatcher.DispatchHandlers, CallResult {
  status = 0;
  failure: CallResult['failure'];
  #headers: Buffer[] = [];
  #text = '';
  readonly #done: (attempt: Attempt) => void;

  constructor(done: (attempt: Attempt) => void) {
    this.#done = done;
  }

  header(name: string): unknown {
    return util.parseHeaders(this.#headers)[name];
  }

  onConnect(): void {}

  onHeaders(status: number, headers: Buffer[]): boolean {
    this.status = status;
    this.#headers = headers;
    return true;
  }

  onData(chunk: Buffer): boolean {
    if (this.status >= 300) this.#text += chunk;
    return true;
  }

  onComplete(): void {
    if (this.status >= 300) this.failure = parseFailure(this.#text);
    this.#done(this);
  }

  onError({ code }: NodeJS.ErrnoException): void {
    this.failure = { code };
    this.#done(this);
  }
}
