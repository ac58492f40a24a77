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

/** Collects the answer to one request. It reads the body only if that tells of a failure. */
export class Attempt implements Dispatcher.DispatchHandlers {
  status = 0;
  failure: CallResult['failure'];
  /** Only those of an answer to GET, or of a failure. */
  headers: Record<string, unknown> | undefined;
  readonly #method: string;
  #text = '';
  readonly #done: (attempt: Attempt) => void;

  constructor(method: string, done: (attempt: Attempt) => void) {
    this.#method = method;
    this.#done = done;
  }

  onConnect(): void {}

  onHeaders(status: number, headers: Buffer[]): boolean {
    this.status = status;
    if (status >= 300 || this.#method === 'GET') this.headers = util.parseHeaders(headers);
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
