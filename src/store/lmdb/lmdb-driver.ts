import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type KeyvStorageEntry, keyvStorageCapability } from 'keyv';
import { type Database, open, type RootDatabase, type Transaction } from 'lmdb';
import type { Logger } from 'pino';
import type { Ranked } from '../backend.ts';
import { commitOf, forKeyv, revisionOf } from '../codec.ts';
import {
  type Driver,
  type Entry,
  type Finding,
  FORMAT,
  GATE,
  PAGE_SIZE,
  type RawCommit,
  type RawWrite,
} from '../driver.ts';
import { reasonOf, StoreError } from '../errors.ts';
import { FORMAT_VERSION, outOfService } from '../format.ts';
import { startingWith } from './position.ts';
import { allMembers, namesAfter, type SetDatabase, type Shape, SortedSet } from './sorted-set.ts';
import { isOnLatest, transact } from './writer.ts';

/** At a million members a query visits about 60 nodes on the top level and 128 on each of the others. */
const COUNTED: Shape = { levels: 2, fanOut: 128 };
const UNCOUNTED: Shape = { levels: 0, fanOut: 1 };
const TIDY_EVERY_MS = 1000;
/** The store holds live codes, and its folder may have been made by hand. lmdb's types leave this option out. */
const OWNER_ONLY = { permissionsMode: 0o600 };

export async function openLmdb(dataDir: string, log: Logger): Promise<Driver> {
  const path = resolve(dataDir);
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const root = open({
      path,
      noSubdir: false,
      ...OWNER_ONLY,
      // No process may read a commit before it is on disk. The flush is still on a worker thread.
      overlappingSync: false,
      // On a full disk this batching rejects a promise of its own, which ends the process.
      eventTurnBatching: false,
    });
    becomeReader(root, path);
    const driver = root.transactionSync(() => isOnLatest(root) && new LmdbDriver(root, `the data folder ${path}`, log));
    if (driver) return driver;
    await root.close();
    await nextTurn();
    return await openLmdb(dataDir, log);
  } catch (error) {
    if (error instanceof StoreError) throw error;
    throw new StoreError(
      `Cannot open the data folder ${path} (${reasonOf(error)}).`,
      reasonOf(error).startsWith('MDB_')
        ? 'Move the folder away and restore a backup.'
        : 'Set DATA_DIR to a folder that this user can write to.',
    );
  }
}

/**
 * Each reader takes a lock on its process id. If another holds that lock, lmdb tries for ten seconds and throws a
 * TypeError.
 */
function becomeReader(root: RootDatabase, path: string): void {
  try {
    try {
      root.useReadTransaction().done();
    } finally {
      // Otherwise lmdb would call this from a timer, where nothing can catch its error.
      root.resetReadTxn();
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new StoreError(
      `The data folder ${path} is in use by a process with the same process id (${process.pid}), in another container.`,
      'Run this in that container with `docker exec`, or stop that one first. For several containers, set REDIS_URL.',
    );
  }
}

class LmdbDriver extends EventEmitter implements Driver {
  readonly capabilities = keyvStorageCapability(this);
  readonly description: string;
  readonly #root: RootDatabase;
  readonly #documents: Database<Buffer, Buffer>;
  readonly #sets: SetDatabase;
  /** The keys of the documents that have a ttl, scored by when it ends. */
  readonly #expiries: SortedSet;
  readonly #tidier: NodeJS.Timeout;
  #closed = false;

  constructor(root: RootDatabase, description: string, log: Logger) {
    super();
    this.description = description;
    this.#root = root;
    this.#documents = root.openDB('documents', { keyEncoding: 'binary', encoding: 'binary' });
    this.#sets = root.openDB('sets', { keyEncoding: 'binary' });
    this.#expiries = new SortedSet(root.openDB('expiries', { keyEncoding: 'binary' }), '', UNCOUNTED);
    this.#tidier = setInterval(() => {
      this.#tidy().catch((err: unknown) => log.warn({ err }, 'Could not tidy the data folder'));
    }, TIDY_EVERY_MS).unref();
  }

  async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    this.#beginRead();
    this.#passGate(keys[0]);
    return keys.map((key) => forKeyv<Value>(this.#documents.get(Buffer.from(key))));
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return (await this.getMany<Value>([key]))[0];
  }

  async set(key: string, content: string | undefined, expires?: number): Promise<boolean> {
    await this.apply(commitOf(key, content, expires));
    return true;
  }

  setMany<Value>(entries: KeyvStorageEntry<Value>[]): Promise<boolean[]> {
    return Promise.all(entries.map(({ key, value, expires }) => this.set(key, value as string, expires)));
  }

  async has(key: string): Promise<boolean> {
    return (await this.get(key)) !== undefined;
  }

  hasMany(keys: string[]): Promise<boolean[]> {
    return Promise.all(keys.map((key) => this.has(key)));
  }

  async delete(key: string): Promise<boolean> {
    const existed = await this.has(key);
    await this.set(key, undefined);
    return existed;
  }

  deleteMany(keys: string[]): Promise<boolean[]> {
    return Promise.all(keys.map((key) => this.delete(key)));
  }

  clear(): Promise<void> {
    return transact(this.#root, () => {
      for (const key of [...this.#documents.getKeys()]) this.#write({ key: key.toString(), content: undefined });
    });
  }

  apply({ checks, moves, writes, rankings }: RawCommit): Promise<string | undefined> {
    return transact(this.#root, () => {
      this.#passGate(checks[0]?.key);
      const failed = checks.find(({ key, revision }) => revisionOf(this.#documents.get(Buffer.from(key))) !== revision);
      if (failed) return failed.key;
      for (const { from, to } of moves) this.#move(from, to);
      for (const write of writes) this.#write(write);
      for (const { set, member, score } of rankings) this.#sortedSet(set).put(member, score);
      return undefined;
    });
  }

  async range(set: string, offset: number, count: number): Promise<Ranked[]> {
    this.#beginRead();
    return this.#sortedSet(set).range(offset, count);
  }

  async upTo(set: string, max: number, count: number): Promise<Ranked[]> {
    this.#beginRead();
    return this.#sortedSet(set).upTo(max, count);
  }

  async countAbove(set: string, score: number): Promise<number> {
    this.#beginRead();
    return this.#sortedSet(set).countAbove(score);
  }

  /** Each page is a read of its own, since LMDB cannot reuse freed space while a read is open. */
  async *names(): AsyncGenerator<string[]> {
    const keysAfter = (last: string | undefined): string[] => {
      const range = last === undefined ? {} : { start: Buffer.from(last), exclusiveStart: true };
      return Array.from(this.#documents.getKeys({ ...range, limit: PAGE_SIZE }), String);
    };
    for (const pageAfter of [keysAfter, (last?: string): string[] => namesAfter(this.#sets, last, PAGE_SIZE)]) {
      let page: string[] = [];
      do {
        this.#beginRead();
        page = pageAfter(page.at(-1));
        yield page;
      } while (page.length > 0);
    }
  }

  snapshot(): AsyncIterable<Entry[]> {
    return this.scan();
  }

  async *scan(prefix = ''): AsyncGenerator<Entry[]> {
    this.#beginRead();
    const transaction = this.#root.useReadTransaction();
    try {
      const page: Entry[] = [];
      for (const entry of this.#entries(prefix, transaction)) if (page.push(entry) === PAGE_SIZE) yield page.splice(0);
      yield page;
    } finally {
      transaction.done();
    }
  }

  async checkSettings(): Promise<Finding[]> {
    return [];
  }

  async disconnect(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    clearInterval(this.#tidier);
    await this.#root.close();
  }

  *#entries(prefix: string, transaction: Transaction): Generator<Entry> {
    const range = prefix === '' ? {} : startingWith(Buffer.from(prefix));
    for (const { key: bytes, value: content } of this.#documents.getRange({ ...range, transaction })) {
      const key = bytes.toString();
      yield { key, content, ttl: this.#ttlOf(key, transaction) };
    }
    yield* allMembers(this.#sets, prefix, transaction);
  }

  #sortedSet(name: string): SortedSet {
    return new SortedSet(this.#sets, name, COUNTED);
  }

  /** Without this, a read might not see another process's latest commit. */
  #beginRead(): void {
    this.#root.resetReadTxn();
  }

  #passGate(firstKey: string | undefined): void {
    if (firstKey === GATE) return;
    const stamped = this.#versionAt(FORMAT) || FORMAT_VERSION;
    if (stamped !== FORMAT_VERSION || this.#versionAt(GATE) === 0) throw outOfService(stamped);
  }

  /** The version that a document holds, or 0 if it holds something else. Every call asks, so it is not decoded. */
  #versionAt(key: string): number | undefined {
    const text = this.#documents.get(Buffer.from(key))?.toString();
    return text === undefined ? undefined : Number(/^{"value":(\d+)[,}]/.exec(text)?.[1] ?? 0);
  }

  #write({ key, content, ttl }: RawWrite): void {
    if (content === undefined) this.#documents.removeSync(Buffer.from(key));
    else this.#documents.putSync(Buffer.from(key), Buffer.from(content));
    this.#expiries.put(key, content === undefined || ttl === undefined ? null : Date.now() + ttl);
  }

  #move(from: string, to: string): void {
    const content = this.#documents.get(Buffer.from(from));
    if (content === undefined) return;
    const ttl = this.#ttlOf(from);
    this.#write({ key: from, content: undefined });
    this.#write({ key: to, content, ttl });
  }

  #ttlOf(key: string, transaction?: Transaction): number | undefined {
    const end = this.#expiries.scoreOf(key, transaction);
    return end === undefined ? undefined : Math.max(1, end - Date.now());
  }

  async #tidy(): Promise<void> {
    // A reader that was killed, such as a backup, keeps freed space from being reused. lmdb checks only every ten
    // minutes.
    this.#root.readerCheck();
    while (!this.#closed && this.#expiries.upTo(Date.now(), 1).length > 0) {
      await transact(this.#root, () => {
        for (const { member } of this.#expiries.upTo(Date.now(), PAGE_SIZE))
          this.#write({ key: member, content: undefined });
      });
    }
  }
}
