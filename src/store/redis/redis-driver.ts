import KeyvRedis, { type RedisClientConnectionType } from '@keyv/redis';
import type { Logger } from 'pino';
import type { Ranked } from '../backend.ts';
import { commitOf, forKeyv } from '../codec.ts';
import type { Driver, Entry, Finding, RawCommit } from '../driver.ts';
import { Committer } from './committer.ts';
import { Connection } from './connection.ts';
import type { Client } from './dial.ts';
import { explainFailure } from './failure.ts';
import { MARK, NAMESPACE, PREFIX, STAMP } from './keys.ts';
import { AS_BYTES, READ, run } from './scripts.ts';
import { checkSettings } from './settings.ts';
import { names, scan, snapshot } from './snapshot.ts';

export async function openRedis(redisUrl: string, verifyTls: boolean, log: Logger): Promise<Driver> {
  const url = new URL(redisUrl);
  try {
    const connection = await Connection.open(url, verifyTls, log);
    return new RedisDriver(connection, await connection.primary(), `Redis at ${url.host}`);
  } catch (error) {
    throw explainFailure(error, url);
  }
}

class RedisDriver extends KeyvRedis<string> implements Driver {
  readonly description: string;
  readonly #connection: Connection;
  readonly #committer: Committer;

  constructor(connection: Connection, client: Client, description: string) {
    // The copy is never connected. Given the client itself, the adapter would pass a broken socket on to Keyv, which throws.
    super(client.duplicate() as unknown as RedisClientConnectionType, {
      namespace: NAMESPACE,
      namespaceSeparator: ':',
      throwOnErrors: true,
    });
    this.#connection = connection;
    this.#committer = new Committer(connection);
    this.description = description;
  }

  override getClient(): Promise<RedisClientConnectionType> {
    return this.#connection.primary() as unknown as Promise<RedisClientConnectionType>;
  }

  /** Keyv's own MGET would replace invalid UTF-8, and report a key of the wrong type as missing. */
  override async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    // A group reads right behind its commit. If the read went first, it could miss the write that made that commit fail.
    this.#committer.flush();
    const args = [String(keys.length + 2), MARK, STAMP, ...keys.map((key) => PREFIX + key)];
    const contents = await run<(Buffer | null)[]>(this.#connection, READ, args, AS_BYTES);
    return contents.map((content) => forKeyv<Value>(content));
  }

  /** Keyv's own SET and UNLINK would bypass a backup's journal and the gate. */
  override async set(key: string, content: string | undefined, expires?: number): Promise<boolean> {
    await this.apply(commitOf(key, content, expires));
    return true;
  }

  override async delete(key: string): Promise<boolean> {
    const existed = await this.has(key);
    await this.set(key, undefined);
    return existed;
  }

  apply(commit: RawCommit): Promise<string | undefined> {
    return this.#committer.apply(commit);
  }

  async range(set: string, offset: number, count: number): Promise<Ranked[]> {
    const last = count === Infinity ? -1 : offset + count - 1;
    return toRanked(await this.#query(set, 'ZREVRANGE', offset, last, 'WITHSCORES'));
  }

  async upTo(set: string, max: number, count: number): Promise<Ranked[]> {
    const limit = count === Infinity ? -1 : count;
    return toRanked(await this.#query(set, 'ZRANGEBYSCORE', '-inf', max, 'WITHSCORES', 'LIMIT', 0, limit));
  }

  countAbove(set: string, score: number): Promise<number> {
    return this.#query(set, 'ZCOUNT', `(${score}`, '+inf');
  }

  scan(prefix?: string): AsyncIterable<Entry[]> {
    return this.#connection.onPrimary((client) => scan(client, prefix));
  }

  names(): AsyncIterable<string[]> {
    return this.#connection.onPrimary(names);
  }

  snapshot(): AsyncIterable<Entry[]> {
    return this.#connection.onPrimary(snapshot);
  }

  checkSettings(): Promise<Finding[]> {
    return checkSettings(this.#connection);
  }

  override disconnect(): Promise<void> {
    this.#committer.flush();
    return this.#connection.close();
  }

  #query<Reply>(set: string, command: string, ...args: (string | number)[]): Promise<Reply> {
    return this.#connection.sendCommand([command, PREFIX + set, ...args.map(String)]);
  }
}

function toRanked(flat: readonly string[]): Ranked[] {
  return flat
    .filter((_, index) => index % 2 === 0)
    .map((member, index) => ({ member, score: Number(flat[2 * index + 1]) }));
}
