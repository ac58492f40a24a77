import { setTimeout as sleep } from 'node:timers/promises';
import { ErrorReply, type RedisArgument } from '@redis/client';
import type { Logger } from 'pino';
import { reasonOf } from '../errors.ts';
import { type Client, dial, type Link } from './dial.ts';
import { explainFailure } from './failure.ts';
import type { AS_BYTES, Sender } from './scripts.ts';

const CONNECT_MS = 5000;
const RETRY_MS = 200;
const CHECK_EVERY_MS = 2000;
/** Far past the time that a player waits, because dropping a connection leaves its commits in doubt. */
const SILENCE_MS = 8000;
const LOADING_MS = 30_000;
const CLOSE_MS = 1000;

/**
 * One link to Redis, replaced whenever it breaks or falls silent. Calls fail at once in between.
 * The client's own reconnection is off: it notices neither a silent peer nor a handshake that never ends.
 */
export class Connection implements Sender {
  #link!: Link;
  /** Aborting this destroys the present sockets, whatever state they are in. */
  #life = new AbortController();
  #waiting = 0;
  #closed = false;
  readonly #url: URL;
  readonly #verifyTls: boolean;
  readonly #log: Logger;

  private constructor(url: URL, verifyTls: boolean, log: Logger) {
    this.#url = url;
    this.#verifyTls = verifyTls;
    this.#log = log;
  }

  /**
   * Waits while Redis is loading its data, as when it starts together with the bot. Any other failure throws at once.
   */
  static async open(url: URL, verifyTls: boolean, log: Logger): Promise<Connection> {
    const connection = new Connection(url, verifyTls, log);
    const giveUp = performance.now() + LOADING_MS;
    for (;;) {
      try {
        await connection.#connect(url);
        void connection.#keepAlive();
        return connection;
      } catch (error) {
        if (!reasonOf(error).startsWith('LOADING') || performance.now() > giveUp) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  async sendCommand<Reply>(args: RedisArgument[], options?: typeof AS_BYTES): Promise<Reply> {
    const link = this.#link;
    this.#waiting++;
    try {
      return await link.sendCommand<Reply>(args, options);
    } catch (error) {
      // After a failover the host name leads to the new primary, but this link stays with the old one.
      if (link === this.#link && /READONLY|^MOVED/.test(reasonOf(error))) this.#life.abort(error);
      throw error;
    } finally {
      this.#waiting--;
    }
  }

  primary(): Promise<Client> {
    return this.#link.primary();
  }

  /**
   * Runs a job on one server, and fails if that is lost. On another server its cursor would skip keys without an error.
   */
  async *onPrimary<Page>(job: (client: Client) => AsyncIterable<Page>): AsyncGenerator<Page> {
    this.#waiting++;
    try {
      yield* job(await this.primary());
    } finally {
      this.#waiting--;
    }
  }

  /** Gives the calls in flight a moment to be answered. */
  async close(): Promise<void> {
    this.#closed = true;
    await within(CLOSE_MS, this.#link.sendCommand(['PING'])).catch(() => undefined);
    this.#life.abort();
  }

  async #connect(url: URL): Promise<void> {
    const life = new AbortController();
    try {
      this.#link = await within(CONNECT_MS, dial(url, this.#url.hostname, this.#verifyTls, life));
      this.#life = life;
      if (this.#closed) life.abort();
    } catch (error) {
      life.abort();
      throw error;
    }
  }

  async #keepAlive(): Promise<void> {
    while (!this.#closed) {
      const reason = await this.#untilLost();
      this.#life.abort();
      if (this.#closed) return;
      this.#log.warn({ reason }, 'Lost the connection to Redis; reconnecting');
      await this.#reconnect();
    }
  }

  async #untilLost(): Promise<string> {
    const { signal } = this.#life;
    for (;;) {
      try {
        await sleep(CHECK_EVERY_MS, undefined, { signal });
        // Providers charge by the command, so an idle link is left alone.
        if (this.#waiting > 0) await within(SILENCE_MS, this.#link.sendCommand(['PING']));
      } catch (error) {
        // A refusal, such as BUSY, still shows that the link lives.
        if (!(error instanceof ErrorReply)) return reasonOf(signal.reason ?? error);
      }
    }
  }

  async #reconnect(): Promise<void> {
    const urls = [this.#url, ...this.#link.nodes];
    const reported = new Set<string>();
    for (let attempt = 0; !this.#closed; attempt++) {
      const url = urls[attempt % urls.length] as URL;
      try {
        await this.#connect(url);
        this.#log.info('Connected to Redis again');
        return;
      } catch (error) {
        const { message } = explainFailure(error, url);
        if (!reported.has(message) && !this.#closed) this.#log.warn(message);
        reported.add(message);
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
