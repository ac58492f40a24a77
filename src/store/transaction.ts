import {
  ABSENT,
  type Backend,
  type Commit,
  MISSING,
  type Ranked,
  type Ranking,
  type Stored,
  type Write,
} from './backend.ts';
import { keyOf, type Table } from './tables.ts';

/** Documents that passed their table's check, as last read or written. They may be out of date. */
export interface Cache {
  get(key: string): Stored | undefined;
  set(key: string, stored: Stored): unknown;
}

/** What the transactions of one process share. */
export interface Source {
  readonly backend: Backend;
  readonly cache: Cache;
  /** Reads one document, in the same round trip as any others that are wanted at that moment. */
  read(key: string): Promise<Stored>;
}

/** A document that is not what its table holds. */
export class DamagedDocument extends Error {
  readonly key: string;
  readonly revision: string;

  constructor(key: string, revision: string) {
    super(`The document ${key} is damaged`);
    this.key = key;
    this.revision = revision;
  }
}

/**
 * One attempt to read, decide and write. It notes the revision of all that it reads and holds back all that it writes,
 * so that its commit applies only if nothing has changed meanwhile. That check is what makes a stale cache harmless.
 */
export class Transaction {
  readonly #backend: Backend;
  readonly #cache: Cache;
  readonly #read: Source['read'];
  readonly #fresh: ReadonlyMap<string, Stored> | undefined;
  readonly #reads = new Map<string, Stored>();
  readonly #writes = new Map<string, Write>();
  readonly #rankings: Ranking[] = [];
  #listings: Map<string, Promise<Ranked[]>> | undefined;

  /** A retry is given the documents of the failed attempt, read afresh, and trusts the cache for nothing. */
  constructor({ backend, cache, read }: Source, fresh?: ReadonlyMap<string, Stored>) {
    this.#backend = backend;
    this.#cache = cache;
    this.#read = read;
    this.#fresh = fresh;
  }

  /** The document, as this transaction has left it. Treat it as read-only: others share it. */
  async get<T>(table: Table<T>, id: string): Promise<T | undefined> {
    const key = keyOf(table, id);
    const known = this.#writes.get(key) ?? this.#reads.get(key);
    if (known) return known.value as T | undefined;
    const stored = this.#expected(table, key) ?? (await this.#load(table, key));
    // Of two reads at once the first stands, so that the commit checks what was decided on.
    if (!this.#reads.has(key)) this.#reads.set(key, stored);
    return this.#reads.get(key)?.value as T | undefined;
  }

  /** Documents that are only shown: the commit does not check them, and a damaged one reads as missing. */
  async peek<T>(table: Table<T>, ids: readonly string[]): Promise<(T | undefined)[]> {
    const stored = ids.length === 0 ? [] : await this.#backend.read(ids.map((id) => keyOf(table, id)));
    return stored.map(({ value }) => table.schema.safeParse(value).data);
  }

  put<T>(table: Table<T>, id: string, value: T | undefined): void {
    const key = keyOf(table, id);
    this.#writes.set(key, { key, value, ttl: table.ttl });
  }

  remove(table: Table<unknown>, id: string): void {
    this.put(table, id, undefined);
  }

  /** Sets a member's score in a sorted set, or with null takes it out. */
  rank(set: string, member: string, score: number | null): void {
    this.#rankings.push({ set, member, score });
  }

  /** All members that score at most `max`, with this transaction's changes. The commit does not check them. */
  async members(set: string, max = Infinity): Promise<string[]> {
    const query = `${max} ${set}`;
    this.#listings ??= new Map();
    const listing = this.#listings.get(query) ?? this.#backend.upTo(set, max, Infinity);
    this.#listings.set(query, listing);
    const members = new Set((await listing).map(({ member }) => member));
    for (const { member, score } of this.#rankings.filter((ranking) => ranking.set === set)) {
      if (score !== null && score <= max) members.add(member);
      else members.delete(member);
    }
    return [...members];
  }

  range(set: string, offset: number, count: number): Promise<Ranked[]> {
    return this.#backend.range(set, offset, count);
  }

  countAbove(set: string, score: number): Promise<number> {
    return this.#backend.countAbove(set, score);
  }

  get hasChanges(): boolean {
    return this.#writes.size > 0 || this.#rankings.length > 0;
  }

  get keysRead(): string[] {
    return [...this.#reads.keys()];
  }

  /** Applies the changes, or returns the key of a document that has changed since it was read. */
  async commit(): Promise<string | undefined> {
    const checks: Commit['checks'][number][] = [];
    for (const [key, { revision }] of this.#reads) checks.push({ key, revision });
    const writes = [...this.#writes.values()];
    const result = await this.#backend.commit({ checks, moves: [], writes, rankings: this.#rankings });
    if ('conflict' in result) return result.conflict;
    writes.forEach(({ key, value }, index) => {
      const revision = result.revisions[index];
      if (revision !== undefined) this.#cache.set(key, { value, revision });
    });
    return undefined;
  }

  /** What a first attempt assumes without asking the store. A short-lived document is nearly always absent. */
  #expected(table: Table<unknown>, key: string): Stored | undefined {
    if (this.#fresh) return undefined;
    return table.ttl === undefined ? this.#cache.get(key) : ABSENT;
  }

  async #load(table: Table<unknown>, key: string): Promise<Stored> {
    const stored = this.#fresh?.get(key) ?? (await this.#read(key));
    if (stored.revision !== MISSING && (stored.damaged || !table.schema.safeParse(stored.value).success)) {
      throw new DamagedDocument(key, stored.revision);
    }
    if (table.ttl === undefined) this.#cache.set(key, stored);
    return stored;
  }
}
