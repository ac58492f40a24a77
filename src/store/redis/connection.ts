import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, ErrorReply, RESP_TYPES, type RedisArgument, type RedisClientType } from '@redis/client';
import type { Logger } from 'pino';
import { halfRestored, reasonOf } from '../errors.ts';
import { explainFailure } from './failure.ts';
import { OUT_OF_SERVICE, type Script } from './scripts.ts';

const CONNECT_MS = 5000;
const RETRY_MS = 200;
const PING_EVERY_MS = 2000;
/** Far past the time that a player waits, because dropping a connection leaves its commits in doubt. */
const SILENCE_MS = 8000;
const LOADING_MS = 30_000;
const CLOSE_MS = 1000;

export const AS_BYTES = { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } };

/**
 * One connection to Redis, replaced whenever it breaks or falls silent. Calls fail at once in between.
 * The client's own reconnection is off: it notices neither a silent peer nor a handshake that never ends.
 */
export class Connection {
  #client: RedisClientType;
  /** Aborting this destroys the present socket, whatever state it is in. */
  #socket = new AbortController();
  #closed = false;
  readonly #url: URL;
  readonly #log: Logger;

  constructor(url: URL, log: Logger) {
    this.#url = url;
    this.#log = log;
    this.#client = this.#createClient();
  }

  get client(): RedisClientType {
    return this.#client;
  }

  /** Waits for a Redis that is loading its data, as when both start together, and for nothing else. */
  async open(): Promise<void> {
    const giveUp = performance.now() + LOADING_MS;
    for (;;) {
      try {
        await this.#connect();
        void this.#keepAlive();
        return;
      } catch (error) {
        if (!reasonOf(error).startsWith('LOADING') || performance.now() > giveUp) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  /** `args` are the number of keys, the keys and the other arguments. */
  async run<Reply>(script: Script, args: readonly RedisArgument[], options?: typeof AS_BYTES): Promise<Reply> {
    const client = this.#client;
    try {
      return await client
        .sendCommand<Reply>(['EVALSHA', script.sha, ...args], options)
        .catch((error: Error) =>
          error.message.startsWith('NOSCRIPT')
            ? client.sendCommand<Reply>(['EVAL', script.source, ...args], options)
            : Promise.reject(error),
        );
    } catch (error) {
      const reason = reasonOf(error);
      // After a failover the host name leads to the new primary, but this connection stays with the old one.
      if (reason.includes('READONLY') && client === this.#client) this.#drop();
      throw reason.startsWith(OUT_OF_SERVICE) ? halfRestored() : error;
    }
  }

  /** Gives the calls in flight a moment to be answered. */
  async close(): Promise<void> {
    this.#closed = true;
    await within(CLOSE_MS, this.#client.ping()).catch(() => undefined);
    this.#drop();
  }

  #createClient(): RedisClientType {
    const socket = this.#socket;
    const { hostname, protocol, href } = this.#url;
    const common = { reconnectStrategy: false, signal: socket.signal } as const;
    // Hosted Redis often routes by the TLS server name, which Node does not send unasked.
    const servername = isIP(hostname.replace(/[[\]]/g, '')) ? undefined : hostname;
    const client: RedisClientType = createClient({
      url: href,
      disableOfflineQueue: true,
      socket: protocol === 'rediss:' ? { ...common, tls: true, servername } : common,
    });
    return client.on('error', () => socket.abort());
  }

  async #connect(): Promise<void> {
    if (this.#socket.signal.aborted) {
      this.#socket = new AbortController();
      this.#client = this.#createClient();
    }
    try {
      await within(
        CONNECT_MS,
        this.#client.connect().then((client) => client.ping()),
      );
    } catch (error) {
      this.#drop();
      throw error;
    }
  }

  #drop(): void {
    if (this.#client.isOpen) this.#client.destroy();
    this.#socket.abort();
  }

  async #keepAlive(): Promise<void> {
    while (!this.#closed) {
      const reason = await this.#untilLost();
      this.#drop();
      if (this.#closed) return;
      this.#log.warn({ reason }, 'Lost the connection to Redis; reconnecting');
      await this.#reconnect();
    }
  }

  async #untilLost(): Promise<string> {
    const { signal } = this.#socket;
    for (;;) {
      try {
        await sleep(PING_EVERY_MS, undefined, { signal });
        await within(SILENCE_MS, this.#client.ping());
      } catch (error) {
        // A refusal, such as BUSY, still shows that the connection lives.
        if (!(error instanceof ErrorReply)) return signal.aborted ? 'the connection closed' : reasonOf(error);
      }
    }
  }

  async #reconnect(): Promise<void> {
    let reported = '';
    while (!this.#closed) {
      try {
        await this.#connect();
        this.#log.info('Connected to Redis again');
        return;
      } catch (error) {
        const { message } = explainFailure(error, this.#url);
        if (message !== reported && !this.#closed) this.#log.warn(message);
        reported = message;
        await sleep(RETRY_MS);
      }
    }
  }
}

function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${ms / 1000} s`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
