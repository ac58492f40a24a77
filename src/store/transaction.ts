import { Answers } from './answers.ts';
import {
  ABSENT,
  type Backend,
  type CommitResult,
  MISSING,
  type Ranked,
  type Ranking,
  type Stored,
  type Write,
} from './backend.ts';
import { Changes } from './changes.ts';
import { keyOf, type Table } from './tables.ts';

/** Documents that passed their table's check, as last read or written. They may be out of date. */
interface Cache {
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

type Otherwise<T> = () => T | Promise<T>;

const nothing = (): undefined => undefined;

function valueOr<T, Missing>({ value }: Stored | Write, missing: Otherwise<Missing>): T | Missing | Promise<Missing> {
  return (value as T | undefined) ?? missing();
}

export function readOnce(source: Source, answers: Answers, key: string): Promise<Stored> {
  return answers.to(`read ${key}`, () => source.read(key));
}

/**
 * One attempt to read, decide and write. It notes the revision of all that it reads and holds back all that it writes,
 * so that its commit applies only if nothing has changed meanwhile. That check is what makes a stale cache harmless.
 */
export class Transaction {
  readonly changes = new Changes();
  readonly #source: Source;
  readonly #lasting: Answers;
  readonly #answers: Answers;
  readonly #isRetry: boolean;
  readonly #earlier: Changes | undefined;
  readonly #prefetches: (() => readonly Promise<unknown>[])[] = [];
  readonly #lastKeys = new Map<Table<unknown>, { readonly id: string; readonly key: string }>();
  #early: { readonly reads: number; readonly result: Promise<CommitResult> } | undefined;

  /**
   * A retry is given `fresh` answers, and trusts the cache for nothing. In a group it also sees the `earlier` members'
   * changes, which are committed with its own.
   */
  constructor(source: Source, lasting: Answers, fresh?: Answers, earlier?: Changes) {
    this.#source = source;
    this.#lasting = lasting;
    this.#answers = fresh ?? new Answers();
    this.#isRetry = fresh !== undefined;
    this.#earlier = earlier;
  }

  /** The document, as this transaction has left it. Treat it as read-only: others share it. */
  get<T>(table: Table<T>, id: string): Promise<T | undefined> {
    return this.getOr(table, id, nothing);
  }

  /** The same, with a stand-in for a document that is missing. It is not `async`, as most reads need not wait. */
  getOr<T, Missing>(table: Table<T>, id: string, missing: Otherwise<Missing>): Promise<T | Missing> {
    const key = this.#keyOf(table, id);
    const seen = this.changes.writes.get(key) ?? this.changes.reads.get(key) ?? this.#readAtOnce(table, key);
    return seen ? Promise.resolve(valueOr<T, Missing>(seen, missing)) : this.#load(table, key, missing);
  }

  /** Documents that are only shown: the commit does not check them, and a damaged one reads as missing. */
  async peek<T>(table: Table<T>, ids: readonly string[]): Promise<(T | undefined)[]> {
    const keys = ids.map((id) => keyOf(table, id));
    const found = await Promise.all(keys.map((key) => this.#earlier?.writes.get(key) ?? this.#read(key)));
    return found.map(({ value }) => table.schema.safeParse(value).data);
  }

  /**
   * Calls `ask` at the next read that misses the cache, so that both share a round trip. Its results and errors are
   * ignored.
   */
  withNextRead(ask: () => readonly Promise<unknown>[]): void {
    if (!this.#isRetry) this.#prefetches.push(ask);
  }

  /** Brings a document into the cache. The commit does not check it, and damage is left for `get` to find. */
  async prefetch<T>(table: Table<T>, id: string): Promise<T | undefined> {
    const key = keyOf(table, id);
    const assumed = this.#assumed(table, key);
    const stored = assumed ?? (await this.#read(key));
    return assumed || this.#accept(table, key, stored) ? (stored.value as T | undefined) : undefined;
  }

  /**
   * Begins the commit of a transaction that has only read, in the same round trip as the unchecked reads that are still
   * under way. If it then reads or writes more, it is committed as usual.
   */
  commitEarly(): void {
    if (this.#isRetry || this.changes.hasWrites) return;
    this.#early = { reads: this.changes.reads.size, result: this.#source.backend.commit(this.changes.toCommit()) };
    this.#early.result.catch(nothing);
  }

  /** The result of `commitEarly`, if that covered the whole transaction. */
  get earlyResult(): Promise<CommitResult> | undefined {
    return this.#early?.reads === this.changes.reads.size && !this.changes.hasWrites ? this.#early.result : undefined;
  }

  put<T>(table: Table<T>, id: string, value: T | undefined): void {
    const key = this.#keyOf(table, id);
    this.changes.writes.set(key, { key, value, ttl: table.ttl });
  }

  remove(table: Table<unknown>, id: string): void {
    this.put(table, id, undefined);
  }

  /** Sets a member's score in a sorted set, or with null takes it out. */
  rank(set: string, member: string, score: number | null): void {
    this.changes.rankings.push({ set, member, score });
  }

  /** All members that score at most `max`, with this transaction's changes. The commit does not check them. */
  async members(set: string, max = Infinity): Promise<string[]> {
    const listing = await this.upTo(set, max, Infinity);
    const members = new Set(listing.map(({ member }) => member));
    for (const { member, score } of this.#rankingsIn(set)) {
      if (score !== null && score <= max) members.add(member);
      else members.delete(member);
    }
    return [...members];
  }

  /**
   * Whether a set was empty and this transaction has not changed it. To save a round trip, a retry does not count it
   * again.
   */
  async wasEmpty(set: string): Promise<boolean> {
    const size = await this.#lasting.to(set, () => this.countAbove(set, -Infinity));
    return size === 0 && this.#rankingsIn(set).length === 0;
  }

  range(set: string, offset: number, count: number): Promise<Ranked[]> {
    return this.#answers.to(`range ${offset} ${count} ${set}`, () => this.#source.backend.range(set, offset, count));
  }

  upTo(set: string, max: number, count: number): Promise<Ranked[]> {
    return this.#answers.to(`upTo ${max} ${count} ${set}`, () => this.#source.backend.upTo(set, max, count));
  }

  countAbove(set: string, score: number): Promise<number> {
    return this.#answers.to(`countAbove ${score} ${set}`, () => this.#source.backend.countAbove(set, score));
  }

  /** A new string is slow to look up in a map, and most work asks for the same few documents again and again. */
  #keyOf(table: Table<unknown>, id: string): string {
    const last = this.#lastKeys.get(table);
    if (last?.id === id) return last.key;
    const key = keyOf(table, id);
    this.#lastKeys.set(table, { id, key });
    return key;
  }

  #rankingsIn(set: string): Ranking[] {
    return [...(this.#earlier?.rankings ?? []), ...this.changes.rankings].filter((ranking) => ranking.set === set);
  }

  /** What a first attempt assumes without asking the store. A short-lived document is nearly always absent. */
  #assumed(table: Table<unknown>, key: string): Stored | undefined {
    if (this.#isRetry) return undefined;
    return table.ttl === undefined ? this.#source.cache.get(key) : ABSENT;
  }

  #read(key: string): Promise<Stored> {
    return readOnce(this.#source, this.#answers, key);
  }

  #readAtOnce(table: Table<unknown>, key: string): Stored | Write | undefined {
    const seen = this.#earlier?.writes.get(key) ?? this.#assumed(table, key);
    if (seen) this.changes.reads.set(key, seen);
    return seen;
  }

  async #load<T, Missing>(table: Table<T>, key: string, missing: Otherwise<Missing>): Promise<T | Missing> {
    void Promise.allSettled(this.#prefetches.splice(0).flatMap((ask) => ask()));
    const stored = await this.#read(key);
    if (!this.#accept(table, key, stored)) throw new DamagedDocument(key, stored.revision);
    // Of two reads at once the first stands, so that the commit checks what was decided on.
    return valueOr<T, Missing>(this.changes.reads.getOrInsert(key, stored), missing);
  }

  /** Caches a document that passes its table's check, and tells whether it did pass. */
  #accept(table: Table<unknown>, key: string, stored: Stored): boolean {
    const { cache } = this.#source;
    if (cache.get(key)?.revision === stored.revision) return true;
    if (stored.revision !== MISSING && (stored.damaged || !table.schema.safeParse(stored.value).success)) return false;
    if (table.ttl === undefined) cache.set(key, stored);
    return true;
  }
}
