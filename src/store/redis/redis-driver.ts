import KeyvRedis, { type RedisClientConnectionType } from '@keyv/redis';
import type { RedisArgument } from '@redis/client';
import type { Logger } from 'pino';
import type { Ranked } from '../backend.ts';
import { type Driver, type Entry, type Finding, type RawCommit, RESTORING } from '../driver.ts';
import { AS_BYTES, Connection } from './connection.ts';
import { explainFailure } from './failure.ts';
import { JOURNAL, NAMESPACE, PREFIX } from './keys.ts';
import { COMMIT, QUERY, READ } from './scripts.ts';
import { checkSettings } from './settings.ts';
import { scan, snapshot } from './snapshot.ts';

const MARK = PREFIX + RESTORING;

export async function openRedis(redisUrl: string, log: Logger): Promise<Driver> {
  const url = new URL(redisUrl);
  const connection = new Connection(url, log);
  await connection.open().catch((error: unknown) => {
    throw explainFailure(error, url);
  });
  return new RedisDriver(connection, `Redis at ${url.host}`);
}

class RedisDriver extends KeyvRedis<string> implements Driver {
  readonly description: string;
  readonly #connection: Connection;

  constructor(connection: Connection, description: string) {
    super(connection.client, { namespace: NAMESPACE, keyPrefixSeparator: ':', throwOnErrors: true });
    this.#connection = connection;
    this.description = description;
  }

  override async getClient(): Promise<RedisClientConnectionType> {
    return this.#connection.client;
  }

  /** The stock MGET would mend invalid UTF-8, and report a key of the wrong type as missing. */
  override async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    const args = [String(keys.length + 1), MARK, ...keys.map((key) => PREFIX + key)];
    const contents = await this.#connection.run<(Buffer | null)[]>(READ, args, AS_BYTES);
    return contents.map((content) => content?.toString('latin1') as Value | undefined);
  }

  async apply({ checks, moves, writes, rankings }: RawCommit): Promise<string | undefined> {
    const keyCount = 2 + checks.length + 2 * moves.length + writes.length + rankings.length;
    const args: RedisArgument[] = [String(keyCount), MARK, JOURNAL];
    for (const { key } of checks) args.push(PREFIX + key);
    for (const { from, to } of moves) args.push(PREFIX + from, PREFIX + to);
    for (const { key } of writes) args.push(PREFIX + key);
    for (const { set } of rankings) args.push(PREFIX + set);
    args.push(String(checks.length), String(moves.length), String(writes.length));
    for (const { revision } of checks) args.push(revision);
    for (const { content, ttl } of writes) args.push(content ?? '', content === undefined ? '-' : String(ttl ?? ''));
    for (const { member, score } of rankings) args.push(member, String(score ?? ''));
    const failed = await this.#connection.run<number>(COMMIT, args);
    return failed === 0 ? undefined : checks[failed - 1]?.key;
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
    return scan(this.#connection, prefix);
  }

  snapshot(): AsyncIterable<Entry[]> {
    return snapshot(this.#connection);
  }

  checkSettings(): Promise<Finding[]> {
    return checkSettings(this.#connection.client);
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  #query<Reply>(set: string, ...command: (string | number)[]): Promise<Reply> {
    return this.#connection.run(QUERY, ['2', MARK, PREFIX + set, ...command.map(String)]);
  }
}

function toRanked(flat: readonly string[]): Ranked[] {
  return flat
    .filter((_, index) => index % 2 === 0)
    .map((member, index) => ({ member, score: Number(flat[2 * index + 1]) }));
}
