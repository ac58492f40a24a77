import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultUserAgent, RESTJSONErrorCodes } from 'discord.js';
import { type Dispatcher, type FormData, Pool } from 'undici';
import manifest from '../../package.json' with { type: 'json' };

const CONNECTIONS = 256;
const USER_AGENT = `${DefaultUserAgent} ${manifest.name}/${manifest.version}`;
const FORM_HEADERS = ['user-agent', USER_AGENT];
const JSON_HEADERS = [...FORM_HEADERS, 'content-type', 'application/json'];
const FIRST_PAUSE = 25;

/** A call on a route that an interaction's token authorises. */
export interface Call {
  readonly method: 'POST' | 'PATCH';
  readonly route: string;
  readonly body: string | FormData;
  /** No attempt starts after this `performance.now()`. */
  readonly deadline: number;
  /** Milliseconds of silence that count as a failed attempt. */
  readonly patience: number;
}

export interface Answer {
  /** The HTTP status, or 0 when Discord gave none. */
  readonly status: number;
  /** Discord's account of a failure, or the network's. */
  readonly failure?: { readonly code?: number | string; readonly retry_after?: number; readonly errors?: unknown };
  /** An earlier attempt failed in such a way that Discord may have acted on it. */
  readonly inDoubt?: boolean;
}

function parseFailure(text: string): Answer['failure'] {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * Sends responses to Discord. The REST client of discord.js would wait 15 s on silence, hold edits to a rate limit that
 * these routes are exempt from, and cost nearly twice the CPU.
 */
export class Outbox {
  readonly #pool: Pool;
  readonly #base: string;
  /** Calls without a connection yet. The pool has a queue too, but cannot drop a call from it. */
  readonly #waiting: (() => void)[] = [];
  #active = 0;
  /** A moving average, in milliseconds, that starts at a guess. */
  #roundTrip = 100;

  constructor(apiUrl: string) {
    const url = new URL(`${apiUrl}/v10`);
    this.#base = url.pathname;
    this.#pool = new Pool(url.origin, { connections: CONNECTIONS, connectTimeout: 2000, bodyTimeout: 2000 });
  }

  /** How long a call would wait for a connection, behind those here now and `ahead` more. */
  expectedWait(ahead: number): number {
    return Math.floor((this.#active + this.#waiting.length + ahead) / CONNECTIONS) * this.#roundTrip;
  }

  /** Tries until Discord gives a final answer or the deadline passes. Never rejects. */
  async send(call: Call): Promise<Answer> {
    let inDoubt = false;
    for (let backoff = FIRST_PAUSE; ; backoff *= 2) {
      if (this.#active < CONNECTIONS) this.#active++;
      else await new Promise<void>((resolve) => this.#waiting.push(resolve));
      const answer = performance.now() < call.deadline ? await this.#attempt(call) : { status: 0 };
      const next = this.#waiting.shift();
      if (next) next();
      else this.#active--;

      const broken = answer.status === 0 || answer.status >= 500;
      // An edit can overtake the response that it edits, when that one went back over HTTP.
      const early = answer.failure?.code === RESTJSONErrorCodes.UnknownWebhook && backoff < 1000;
      if (!broken && !early && answer.status !== 429) return inDoubt ? { ...answer, inDoubt } : answer;
      const pause = Math.max(1000 * Number(answer.failure?.retry_after) || 0, backoff * (1 + Math.random()));
      if (performance.now() + pause >= call.deadline) return answer;
      inDoubt ||= broken;
      await sleep(pause);
    }
  }

  #attempt({ method, route, body, patience }: Call): Promise<Answer> {
    const sentAt = performance.now();
    const headers = typeof body === 'string' ? JSON_HEADERS : FORM_HEADERS;
    return new Promise((resolve) => {
      let status = 0;
      let text = '';
      const settle = (answer: Answer): void => {
        this.#roundTrip += (performance.now() - sentAt - this.#roundTrip) / 32;
        resolve(answer);
      };
      const handler: Dispatcher.DispatchHandlers = {
        onConnect: () => {},
        onHeaders: (code) => {
          status = code;
          return true;
        },
        onData: (chunk) => {
          if (status >= 300) text += chunk;
          return true;
        },
        onComplete: () => settle(status < 300 ? { status } : { status, failure: parseFailure(text) }),
        onError: (error: NodeJS.ErrnoException) => settle({ status, failure: { code: error.code } }),
      };
      this.#pool.dispatch({ method, path: this.#base + route, headers, body, headersTimeout: patience }, handler);
    });
  }
}
