import { crc32 } from 'node:zlib';
import type { Database, RangeIterable, Transaction } from 'lmdb';
import type { Ranked } from '../backend.ts';
import type { MemberEntry } from '../driver.ts';
import { positionAfter, positionOf, rankedAt, startingWith } from './position.ts';

export type SetDatabase = Database<number, Buffer>;

export interface Shape {
  /** The levels above the members. With none, changes are cheapest and counting walks the set. */
  readonly levels: number;
  /** About one node in this many is also on the next level up. */
  readonly fanOut: number;
}

interface Node {
  readonly position: Buffer;
  readonly count: number;
}

/** The first byte of the keys that hold each member's score. In all other keys, the first byte is a level. */
const SCORES = 0x7f;

/** Every level above 0 begins with a node here, before any member. */
const HEAD: Buffer = Buffer.alloc(0);
const END = positionAfter(Infinity);

/**
 * A sorted set as a counted skip list, since LMDB can only count keys by walking them. Level 0 has a node for each
 * member, and a node on any level holds the number of members from its own position up to that level's next node.
 */
export class SortedSet {
  readonly #db: SetDatabase;
  readonly #prefix: Buffer;
  readonly #shape: Shape;

  constructor(db: SetDatabase, name: string, shape: Shape) {
    this.#db = db;
    this.#prefix = Buffer.from(`\0${name}\0`);
    this.#shape = shape;
  }

  scoreOf(member: string, transaction?: Transaction): number | undefined {
    return this.#db.get(this.#key(SCORES, Buffer.from(member)), { transaction });
  }

  /** To be called inside a write transaction. A score of null takes the member out. */
  put(member: string, score: number | null): void {
    const key = this.#key(SCORES, Buffer.from(member));
    const old = this.#db.get(key) ?? null;
    if (old === score) return;
    if (old !== null) this.#remove(positionOf(old, member));
    if (score === null) {
      this.#db.removeSync(key);
    } else {
      this.#db.putSync(key, score + 0);
      this.#insert(positionOf(score, member));
    }
  }

  range(offset: number, count: number): Ranked[] {
    const index = this.#sum(this.#shape.levels, HEAD, END) - 1 - offset;
    if (index < 0) return [];
    const start = this.#key(0, this.#positionAt(index));
    return this.#ranked(this.#db.getKeys({ start, end: this.#key(0, HEAD), reverse: true, limit: count }));
  }

  upTo(max: number, count: number): Ranked[] {
    const end = this.#key(0, positionAfter(max));
    return this.#ranked(this.#db.getKeys({ start: this.#key(0, HEAD), end, limit: count }));
  }

  countAbove(score: number): number {
    const bound = positionAfter(score);
    let above = this.#sum(this.#shape.levels, HEAD, END);
    let start = HEAD;
    for (let level = this.#shape.levels; level > 0; level--) {
      // The last node before the bound may reach past it, so its members are counted on the level below.
      const last = this.#before(level, bound).position;
      above -= this.#sum(level, start, last);
      start = last;
    }
    return above - this.#sum(0, start, bound);
  }

  #insert(position: Buffer): void {
    this.#write(0, position, 1);
    const { levels, fanOut } = this.#shape;
    const luck = crc32(position);
    for (let level = 1; level <= levels; level++) {
      const before = this.#before(level, position);
      if (luck % fanOut ** level === 0) {
        const kept = this.#sum(level - 1, before.position, position);
        this.#write(level, before.position, kept);
        this.#write(level, position, before.count + 1 - kept);
      } else {
        this.#write(level, before.position, before.count + 1);
      }
    }
  }

  #remove(position: Buffer): void {
    this.#write(0, position, 0);
    for (let level = 1; level <= this.#shape.levels; level++) {
      const before = this.#before(level, position);
      const inherited = this.#db.get(this.#key(level, position)) ?? 0;
      if (inherited > 0) this.#write(level, position, 0);
      this.#write(level, before.position, before.count + inherited - 1);
    }
  }

  /** The position of the member that has `index` members before it. */
  #positionAt(index: number): Buffer {
    let position = HEAD;
    let remaining = index;
    for (let level = this.#shape.levels; level >= 0; level--) {
      for (const { key, value } of this.#nodes(level, position, END)) {
        if (value > remaining) {
          position = key.subarray(this.#prefix.length);
          break;
        }
        remaining -= value;
      }
    }
    return position;
  }

  #before(level: number, position: Buffer): Node {
    const [node] = this.#db.getRange({
      start: this.#key(level, position),
      end: this.#key(level, HEAD),
      exclusiveStart: true,
      inclusiveEnd: true,
      reverse: true,
      limit: 1,
    });
    return node
      ? { position: node.key.subarray(this.#prefix.length), count: node.value }
      : { position: HEAD, count: 0 };
  }

  #sum(level: number, from: Buffer, to: Buffer): number {
    let sum = 0;
    for (const { value } of this.#nodes(level, from, to)) sum += value;
    return sum;
  }

  #nodes(level: number, from: Buffer, to: Buffer): RangeIterable<{ key: Buffer; value: number }> {
    return this.#db.getRange({ start: this.#key(level, from), end: this.#key(level, to) });
  }

  /** A node that counts nothing is not stored, so an emptied set leaves no key behind. */
  #write(level: number, position: Buffer, count: number): void {
    if (count === 0) this.#db.removeSync(this.#key(level, position));
    else this.#db.putSync(this.#key(level, position), count);
  }

  #ranked(keys: Iterable<Buffer>): Ranked[] {
    return Array.from(keys, (key) => rankedAt(key.subarray(this.#prefix.length)));
  }

  #key(level: number, rest: Buffer): Buffer {
    const key = Buffer.concat([this.#prefix, rest]);
    key[0] = level;
    return key;
  }
}

export function allMembers(db: SetDatabase, setPrefix: string, transaction: Transaction): Iterable<MemberEntry> {
  const range = startingWith(Buffer.from(String.fromCharCode(SCORES) + setPrefix));
  return db.getRange({ ...range, transaction }).map(({ key, value }) => {
    const [set = '', member = ''] = key.toString('utf8', 1).split('\0');
    return { set, member, score: value };
  });
}

/** The names of the sets that follow this one, found without walking their members. */
export function namesAfter(db: SetDatabase, last: string | undefined, count: number): string[] {
  const names: string[] = [];
  while (names.length < count) {
    const previous = names.at(-1) ?? last;
    const start = Buffer.from(String.fromCharCode(SCORES) + (previous === undefined ? '' : `${previous}\x01`));
    const [key] = db.getKeys({ start, limit: 1 });
    if (!key) break;
    names.push(key.toString('utf8', 1, key.indexOf(0)));
  }
  return names;
}
