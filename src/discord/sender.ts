import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, DefaultUserAgent, REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import { type Client, type Dispatcher, type FormData, Pool, util } from 'undici';
import manifest from '../../package.json' with { type: 'json' };
import { Ban, Banned } from './ban.ts';
import { DiscordClock } from './clock.ts';
import { Connections } from './connections.ts';
import { Gatherer } from './gatherer.ts';

const USER_AGENT = `${DefaultUserAgent} ${manifest.name}/${manifest.version}`;
const PLAIN_HEADERS = ['user-agent', USER_AGENT];
const JSON_HEADERS = [...PLAIN_HEADERS, 'content-type', 'application/json'];
const FIRST_PAUSE = 25;
const TIMEOUT = 5000;
const PING_EVERY = 120_000;
const LEAST_PING_GAP = 1000;

/** A call on a route that needs no bot token, such as one that an interaction's token authorises. */
export interface Call {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly route: string;
  /** A buffer holds JSON. */
  readonly body?: Buffer | FormData;
  /** No attempt starts after this `performance.now()`. */
  readonly deadline: number;
  /** Milliseconds of silence that count as a failed attempt. Each attempt that meets silence doubles them. */
  readonly patience: number;
  /** No attempt follows one that Discord may have acted on. */
  readonly once?: boolean;
}

export interface CallResult {
  /** The HTTP status, or 0 when Discord gave none. A call that a ban held back has 429. */
  readonly status: number;
  /** Discord's account of a failure, or the network's. */
  readonly failure?: { readonly code?: number | string; readonly retry_after?: number; readonly errors?: unknown };
  /** An attempt failed in such a way that Discord may have acted on it. */
  readonly inDoubt?: boolean;
}

function parseFailure(text: string): NonNullable<CallResult['failure']> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * The one way out to Discord's API: its connections, its time and its ban. Replies go by `send`, since the REST client
 * of discord.js would hold edits to a rate limit that these routes are exempt from, and knows of no deadline.
 */
export class Sender {
  readonly ban: Ban;
  readonly clock = new DiscordClock();
  readonly #url: URL;
  readonly #connections: Connections;
  readonly #gatherer = new Gatherer();
  /** A moving average, in milliseconds, that starts at a guess. */
  #roundTrip = 100;
  #pingedAt = Number.NEGATIVE_INFINITY;

  /** `apiUrl` is the API's base, without the version. */
  constructor(apiUrl: string, announceBan?: (message: string) => void) {
    this.ban = new Ban(announceBan);
    this.#url = new URL(`${apiUrl}/v10`);
    this.#connections = new Connections(this.#url.origin, TIMEOUT);
    setInterval(() => this.ping(), PING_EVERY).unref();
  }

  /** The REST client of discord.js, for calls with the bot's token. It throws where it would wait long in silence. */
  restClient(token: string): REST {
    return new REST({
      api: this.#url.href.replace(/\/v10$/, ''),
      agent: new Pool(this.#url.origin, { connectTimeout: TIMEOUT, bodyTimeout: TIMEOUT }),
      timeout: TIMEOUT,
      retries: 2,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > 2 * TIMEOUT,
      makeRequest: async (url, init) => {
        if (this.ban.remaining > 0) throw new Banned(this.ban.message);
        const sentAt = performance.now();
        const response = await DefaultRestOptions.makeRequest(url, init);
        this.clock.noteDate(response.headers.get('date'), sentAt);
        if (response.status !== 429) return response;
        this.ban.noteRefusal(parseFailure(await response.text()), response.headers.get('retry-after'));
        if (this.ban.remaining > 0) throw new Banned(this.ban.message);
        return response;
      },
    }).setToken(token);
  }

  /** Makes a small call, which keeps a connection open and reads Discord's clock. */
  ping(): void {
    const now = performance.now();
    if (now < this.#pingedAt + LEAST_PING_GAP) return;
    this.#pingedAt = now;
    void this.send({ method: 'GET', route: Routes.gateway(), deadline: now + FIRST_PAUSE, patience: TIMEOUT });
  }

  /** How long a call would wait for a connection, behind those here now and `ahead` more. */
  expectedWait(ahead: number): number {
    const { calls, most } = this.#connections;
    return (Math.max(0, calls + ahead - most) / most) * this.#roundTrip;
  }

  /** Await this before work that will make a call. Under load, such work then starts in groups. */
  gather(): Promise<void> | undefined {
    return this.#gatherer.turn(this.#connections.calls, this.#roundTrip);
  }

  /** Tries until Discord gives a final answer or the deadline passes. Never rejects. */
  async send(call: Call): Promise<CallResult> {
    let { patience } = call;
    let inDoubt = false;
    for (let backoff = FIRST_PAUSE; ; backoff *= 2) {
      const lent = this.#connections.borrow(call.method === 'DELETE');
      const client = lent instanceof Promise ? await lent : lent;
      let result: CallResult = { status: 0 };
      if (this.ban.remaining > 0) result = { status: 429, failure: {} };
      else if (performance.now() < call.deadline) result = await this.#attempt(client, call, patience);
      this.#connections.giveBack(client);

      const { status, failure } = result;
      const broken = failure !== undefined && (status === 0 || status >= 500);
      inDoubt ||= broken;
      if (failure?.code === 'UND_ERR_HEADERS_TIMEOUT') patience *= 2;
      const asked = Math.max(this.ban.remaining, 1000 * Number(failure?.retry_after) || 0);
      const pause = Math.max(asked, backoff * (1 + Math.random()));
      const again = ((broken && !call.once) || status === 429) && performance.now() + pause < call.deadline;
      if (!again) return inDoubt ? { ...result, inDoubt } : result;
      await sleep(pause);
    }
  }

  #attempt(client: Client, { method, route, body }: Call, patience: number): Promise<CallResult> {
    const sentAt = performance.now();
    const headers = Buffer.isBuffer(body) ? JSON_HEADERS : PLAIN_HEADERS;
    return new Promise((resolve) => {
      let status = 0;
      let text = '';
      let retryAfter: unknown;
      const settle = (failure?: CallResult['failure']): void => {
        this.#roundTrip += (performance.now() - sentAt - this.#roundTrip) / 32;
        if (status === 429 && failure) this.ban.noteRefusal(failure, retryAfter);
        resolve({ status, failure });
      };
      const handler: Dispatcher.DispatchHandlers = {
        onConnect: () => {},
        onHeaders: (code, raw) => {
          status = code;
          if (code === 429) retryAfter = util.parseHeaders(raw)['retry-after'];
          if (method === 'GET') this.clock.noteDate(util.parseHeaders(raw).date, sentAt);
          return true;
        },
        onData: (chunk) => {
          if (status >= 300) text += chunk;
          return true;
        },
        onComplete: () => settle(status < 300 ? undefined : parseFailure(text)),
        onError: (error: NodeJS.ErrnoException) => settle({ code: error.code }),
      };
      // With two limits that are equal, undici keeps one timer for both.
      const path = this.#url.pathname + route;
      client.dispatch({ method, path, headers, body, headersTimeout: patience, bodyTimeout: patience }, handler);
    });
  }
}
