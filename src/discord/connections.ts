import type { RESTOptions } from '@discordjs/rest';
import { buildConnector, Client, Dispatcher1Wrapper, Pool } from 'undici';

export const TIMEOUT = 5000;
const CONNECTION_OPTIONS = {
  // With one connector for all, a new connection resumes the TLS session of an earlier one. A connection carries one
  // call at a time, for which HTTP/2 only costs more.
  connect: buildConnector({ timeout: TIMEOUT, allowH2: false }),
  bodyTimeout: TIMEOUT,
  // Cloudflare, which serves Discord's API, closes a connection that has been idle for 400 s.
  keepAliveTimeout: 300_000,
};
/** Under load, this many idle connections are kept ready for each busy one. */
const SPARE = 1 / 8;

/** Connections for the REST client of discord.js, which brings undici 6. That passes on an option which undici 8 refuses. */
export function restAgent(origin: string): RESTOptions['agent'] {
  const pool = new Pool(origin, CONNECTION_OPTIONS).compose(
    (dispatch) => (options, handler) => dispatch(Object.assign(options, { dispatcher: undefined }), handler),
  );
  return new Dispatcher1Wrapper(pool) as unknown as RESTOptions['agent'];
}

/** Three quarters of the files that the process may open, which leaves the rest for the store and incoming requests. */
function mostConnections(): number {
  const { userLimits } = process.report.getReport() as { userLimits?: { open_files: { soft: number | 'unlimited' } } };
  return Math.floor(0.75 * (Number(userLimits?.open_files.soft) || Number.POSITIVE_INFINITY));
}

/**
 * Connections to one origin, each lent to one call at a time. undici's own pool searches all of them for every call,
 * and a busy bot far from Discord has thousands.
 */
export class Connections {
  readonly most = Math.min(mostConnections(), 2 ** 14);
  readonly #origin: string;
  /** The last is used first, so a quiet bot keeps one open and lets the others close. */
  readonly #idle: Client[] = [];
  readonly #waiting: ((client: Client) => void)[] = [];
  /** Those whose first call is still under way. */
  readonly #opening = new Set<Client>();
  #count = 0;

  constructor(origin: string) {
    this.#origin = origin;
  }

  /** The calls that have a connection or wait for one. */
  get calls(): number {
    return this.#count - this.#idle.length + this.#waiting.length;
  }

  /**
   * A new connection costs two round trips. So when few are idle, a call that can wait opens one, and urgent calls need
   * not.
   */
  borrow(canWait: boolean): Client | Promise<Client> {
    const fewSpare = canWait && this.#idle.length + this.#opening.size <= Math.floor(SPARE * this.calls);
    if ((fewSpare || this.#idle.length === 0) && this.#count < this.most) {
      const client = new Client(this.#origin, CONNECTION_OPTIONS);
      this.#count++;
      this.#opening.add(client);
      return client;
    }
    return this.#idle.pop() ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  giveBack(client: Client): void {
    this.#opening.delete(client);
    const next = this.#waiting.shift();
    if (next) next(client);
    else this.#idle.push(client);
  }
}
