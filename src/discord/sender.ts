import { DefaultRestOptions, DefaultUserAgent, REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import type { Client, FormData } from 'undici';
import manifest from '../../package.json' with { type: 'json' };
import { Attempt, type CallResult, parseFailure } from './attempt.ts';
import { Ban, Banned } from './ban.ts';
import { DiscordClock } from './clock.ts';
import { Connections, restAgent, TIMEOUT } from './connections.ts';
import { Gatherer } from './gatherer.ts';

const USER_AGENT = `${DefaultUserAgent} ${manifest.name}/${manifest.version}`;
const PLAIN_HEADERS = ['user-agent', USER_AGENT];
const JSON_HEADERS = [...PLAIN_HEADERS, 'content-type', 'application/json'];
const FIRST_PAUSE = 25;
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
  /** An attempt fails after this many milliseconds without an answer. The next one then waits twice as long. */
  readonly patience: number;
  /** No attempt follows one that Discord may have acted on. */
  readonly once?: boolean;
}

/** A call between its attempts. Thousands may be under way, and this is much smaller than a suspended function. */
interface Progress {
  readonly call: Call;
  readonly resolve: (result: CallResult) => void;
  patience: number;
  backoff: number;
  inDoubt: boolean;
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
    this.#connections = new Connections(this.#url.origin);
    setInterval(() => this.ping(), PING_EVERY).unref();
  }

  /**
   * The REST client of discord.js, for calls with the bot's token. It throws instead of waiting out a long rate limit.
   */
  restClient(token: string): REST {
    return new REST({
      api: this.#url.href.replace(/\/v10$/, ''),
      agent: restAgent(this.#url.origin),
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
    this.connect();
  }

  /** Makes that call at once, and does not count as a ping. */
  connect(): void {
    void this.send({
      method: 'GET',
      route: Routes.gateway(),
      deadline: performance.now() + FIRST_PAUSE,
      patience: TIMEOUT,
    });
  }

  /** How long a call would wait for a connection, behind those here now and `ahead` more. */
  expectedWait(ahead: number): number {
    const { calls, most } = this.#connections;
    return (Math.max(0, calls + ahead - most) / most) * this.#roundTrip;
  }

  /** Tries until Discord gives a final answer or the deadline passes. Never rejects. */
  send(call: Call): Promise<CallResult> {
    this.#gatherer.note(this.#connections.calls, this.#roundTrip);
    return new Promise((resolve) =>
      this.#borrow({ call, resolve, patience: call.patience, backoff: FIRST_PAUSE, inDoubt: false }),
    );
  }

  #borrow(progress: Progress): void {
    const lent = this.#connections.borrow(progress.call.method === 'DELETE');
    if (lent instanceof Promise) void lent.then((client) => this.#attempt(progress, client));
    else this.#attempt(progress, lent);
  }

  #attempt(progress: Progress, client: Client): void {
    const { method, route, body, deadline } = progress.call;
    const sentAt = performance.now();
    if (this.ban.remaining > 0) this.#conclude(progress, client, { status: 429, failure: {} });
    else if (sentAt >= deadline) this.#conclude(progress, client, { status: 0 });
    else {
      const { patience } = progress;
      const path = this.#url.pathname + route;
      const headers = Buffer.isBuffer(body) ? JSON_HEADERS : PLAIN_HEADERS;
      // With two limits that are equal, undici keeps one timer for both.
      client.dispatch(
        { method, path, headers, body, headersTimeout: patience, bodyTimeout: patience },
        new Attempt((attempt) => this.#conclude(progress, client, this.#learnFrom(attempt, method, sentAt))),
      );
    }
  }

  /** Gives the call its result, or plans its next attempt. */
  #conclude(progress: Progress, client: Client, result: CallResult): void {
    this.#connections.giveBack(client);
    const { call, backoff } = progress;
    const { status, failure } = result;
    const broken = failure !== undefined && (status === 0 || status >= 500);
    progress.inDoubt ||= broken;
    const pause = (broken && !call.once) || status === 429 ? this.#pauseAfter(result, backoff) : undefined;
    if (pause === undefined || performance.now() + pause >= call.deadline) {
      progress.resolve(progress.inDoubt ? { status, failure, inDoubt: true } : result);
      return;
    }
    progress.backoff *= 2;
    if (failure?.code === 'UND_ERR_HEADERS_TIMEOUT') progress.patience *= 2;
    setTimeout(() => this.#borrow(progress), pause);
  }

  #pauseAfter({ failure }: CallResult, backoff: number): number {
    return Math.max(this.ban.remaining, 1000 * Number(failure?.retry_after) || 0, backoff * (1 + Math.random()));
  }

  /** Takes from an answer what it tells of Discord: its distance, its time and a ban. */
  #learnFrom({ status, failure, headers }: Attempt, method: Call['method'], sentAt: number): CallResult {
    this.#roundTrip += (performance.now() - sentAt - this.#roundTrip) / 32;
    if (method === 'GET') this.clock.noteDate(headers?.date, sentAt);
    if (status === 429 && failure) this.ban.noteRefusal(failure, headers?.['retry-after']);
    return { status, failure };
  }
}
