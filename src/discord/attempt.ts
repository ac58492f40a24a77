import type { Dispatcher } from 'undici';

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
export class Attempt implements Dispatcher.DispatchHandler {
  status = 0;
  failure: CallResult['failure'];
  headers: Record<string, unknown> | undefined;
  #text = '';
  readonly #done: (attempt: Attempt) => void;

  constructor(done: (attempt: Attempt) => void) {
    this.#done = done;
  }

  onRequestStart(): void {}

  onResponseStart(_controller: unknown, status: number, headers: Record<string, unknown>): void {
    this.status = status;
    this.headers = headers;
  }

  onResponseData(_controller: unknown, chunk: Buffer): void {
    if (this.status >= 300) this.#text += chunk;
  }

  onResponseEnd(): void {
    if (this.status >= 300) this.failure = parseFailure(this.#text);
    this.#done(this);
  }

  onResponseError(_controller: unknown, { code }: NodeJS.ErrnoException): void {
    this.failure = { code };
    this.#done(this);
  }
}
