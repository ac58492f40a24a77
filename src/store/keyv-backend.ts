import { Keyv } from 'keyv';
import {
  ABSENT,
  type Backend,
  type Commit,
  type CommitResult,
  type Ranked,
  type Stored,
  type Write,
} from './backend.ts';
import { decode, encode, revisionOf } from './codec.ts';
import type { Driver, RawWrite } from './driver.ts';

/** A set's name and a member, at three bytes a character, must fit in one LMDB key of 1,978 bytes. */
const LONGEST_NAME = 300;

/** What the two stores share: the codec, the revisions and the checks of what callers pass. */
export class KeyvBackend implements Backend {
  readonly description: string;
  readonly #driver: Driver;
  readonly #keyv: Keyv;

  constructor(driver: Driver) {
    this.description = driver.description;
    this.#driver = driver;
    this.#keyv = new Keyv(driver, {
      namespace: driver.namespace,
      useKeyPrefix: false,
      throwOnErrors: true,
      serialize: ({ value }) => encode(value),
      deserialize: <Value>(text: string) => ({ value: decode(Buffer.from(text, 'latin1')) as Value }),
    });
  }

  async read(keys: readonly string[]): Promise<Stored[]> {
    const rows = await this.#keyv.getManyRaw<Stored>([...keys]);
    return rows.map((row) => row?.value ?? ABSENT);
  }

  async commit({ checks, moves, writes, rankings }: Commit): Promise<CommitResult> {
    for (const { to } of moves) checkName(to);
    for (const { set, member, score } of rankings) {
      checkName(set);
      checkName(member);
      if (score !== null && !Number.isFinite(score)) throw new RangeError(`A score in ${set} is ${score}`);
    }
    const raw = writes.map(toRaw);
    const conflict = await this.#driver.apply({ checks, moves, writes: raw, rankings });
    if (conflict !== undefined) return { conflict };
    return { revisions: raw.map(({ content, ttl }) => (ttl === undefined ? revisionOf(content) : undefined)) };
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
    return this.#driver.close();
  }
}

function toRaw({ key, value, ttl }: Write): RawWrite {
  checkName(key);
  if (ttl !== undefined && !Number.isSafeInteger(Math.ceil(ttl))) throw new RangeError(`The ttl of ${key} is ${ttl}`);
  return {
    key,
    content: value === undefined ? undefined : encode(value),
    ttl: ttl === undefined ? undefined : Math.max(1, Math.ceil(ttl)),
  };
}

/** Both drivers put a NUL between a set's name and a member. */
function checkName(name: string): void {
  if (name === '' || name.length > LONGEST_NAME || name.includes('\0')) {
    throw new RangeError(`A name in the store needs 1 to ${LONGEST_NAME} characters, none of them NUL`);
  }
}
