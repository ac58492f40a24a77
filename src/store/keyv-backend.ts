import { Keyv, type KeyvSerializationAdapter } from 'keyv';
import {
  ABSENT,
  type Backend,
  type Commit,
  type CommitResult,
  type Ranked,
  type Ranking,
  type Stored,
  type Write,
} from './backend.ts';
import { decode, encode, revisionOf } from './codec.ts';
import type { Driver, RawWrite } from './driver.ts';
import { OtherFormat } from './format.ts';

/** A set's name and a member, at three bytes a character, must fit in one LMDB key of 1,978 bytes. */
const LONGEST_NAME = 300;

/** Keyv over either adapter. Only a commit and the sorted sets go past Keyv, which has neither. */
export class KeyvBackend implements Backend {
  readonly description: string;
  readonly #superseding = Promise.withResolvers<never>();
  readonly superseded = this.#superseding.promise;
  readonly #driver: Driver;
  readonly #keyv: Keyv;
  readonly #listeners = new Set<(ranking: Ranking) => void>();

  constructor(driver: Driver) {
    this.description = driver.description;
    // The call that finds another format fails too, so this promise may go unawaited.
    this.superseded.catch(() => undefined);
    this.#driver = driver;
    // Never listen for its errors: it would then report a failed read as a missing document.
    this.#keyv = new Keyv(driver, {
      namespace: driver.namespace,
      serialization: { stringify: encode, parse: decode } as KeyvSerializationAdapter,
      // Keyv would go by this host's clock. If that ran fast, it would delete the receipt that keeps a move from counting twice.
      checkExpired: false,
    });
  }

  async read(keys: readonly string[]): Promise<Stored[]> {
    const rows = await this.#keyv.getManyRaw([...keys]).catch(this.#fail);
    return rows.map((row) => (row as Stored | undefined) ?? ABSENT);
  }

  async set(key: string, value: unknown, ttl?: number): Promise<void> {
    checkName(key);
    const written = value === undefined ? this.#keyv.delete(key) : this.#keyv.set(key, value, wholeTtl(key, ttl));
    await written.catch(this.#fail);
  }

  async commit({ checks, moves, writes, rankings }: Commit): Promise<CommitResult> {
    for (const { to } of moves) checkName(to);
    for (const { set, member, score } of rankings) {
      checkName(set);
      checkName(member);
      if (score !== null && !Number.isFinite(score)) throw new RangeError(`A score in ${set} is ${score}`);
    }
    const raw = writes.map(serialize);
    return this.#driver.apply({ checks, moves, writes: raw, rankings }).then((conflict) => {
      if (conflict !== undefined) return { conflict };
      for (const ranking of rankings) for (const listener of this.#listeners) listener(ranking);
      return { revisions: raw.map(({ content, ttl }) => (ttl === undefined ? revisionOf(content) : undefined)) };
    }, this.#fail);
  }

  watchRankings(listener: (ranking: Ranking) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async range(set: string, offset: number, count: number): Promise<Ranked[]> {
    if (!Number.isSafeInteger(offset) || offset < 0) throw new RangeError(`An offset in ${set} is ${offset}`);
    return count > 0 ? this.#driver.range(set, offset, count) : [];
  }

  async upTo(set: string, max: number, count: number): Promise<Ranked[]> {
    return count > 0 ? this.#driver.upTo(set, max, count) : [];
  }

  countAbove(set: string, score: number): Promise<number> {
    return this.#driver.countAbove(set, score);
  }

  close(): Promise<void> {
    return this.#keyv.disconnect();
  }

  readonly #fail = (error: unknown): never => {
    if (error instanceof OtherFormat) this.#superseding.reject(error);
    throw error;
  };
}

/** The text that `Keyv.set` would store. */
function serialize({ key, value, ttl: asked }: Write): RawWrite {
  checkName(key);
  const ttl = wholeTtl(key, asked);
  if (value === undefined) return { key, content: undefined };
  return { key, ttl, content: encode({ value, expires: ttl && Date.now() + ttl }) };
}

function wholeTtl(key: string, ttl: number | undefined): number | undefined {
  if (ttl === undefined) return undefined;
  if (!Number.isSafeInteger(Math.ceil(ttl))) throw new RangeError(`The ttl of ${key} is ${ttl}`);
  return Math.max(1, Math.ceil(ttl));
}

/** Both drivers put a NUL between a set's name and a member. */
function checkName(name: string): void {
  if (name === '' || name.length > LONGEST_NAME || name.includes('\0')) {
    throw new RangeError(`A name in the store needs 1 to ${LONGEST_NAME} characters, none of them NUL`);
  }
}
