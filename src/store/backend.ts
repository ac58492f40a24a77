/** A document as it was read. */
export interface Stored {
  /** What the document holds, or undefined when it is missing or damaged. */
  readonly value: unknown;
  /** Changes with every write, and is MISSING when there is no document. A commit checks it. */
  readonly revision: string;
  /** The key holds something that cannot be read as a document. */
  readonly damaged?: boolean;
}

export const MISSING = '';
export const ABSENT: Stored = { value: undefined, revision: MISSING };

export interface Write {
  readonly key: string;
  /** Any JSON value. Undefined deletes the document. */
  readonly value: unknown;
  /** The document may be dropped this many milliseconds later. Until it is dropped, it reads and checks as present. */
  readonly ttl?: number;
}

/** Puts a member into a sorted set, or takes it out when the score is null. */
export interface Ranking {
  readonly set: string;
  readonly member: string;
  readonly score: number | null;
}

/** Applied whole or not at all, in the order of these fields. */
export interface Commit {
  /** The revision that each key must still have. */
  readonly checks: readonly { readonly key: string; readonly revision: string }[];
  /** Keeps whatever is stored at `from`, byte for byte, under `to` instead. */
  readonly moves: readonly { readonly from: string; readonly to: string }[];
  readonly writes: readonly Write[];
  readonly rankings: readonly Ranking[];
}

/**
 * Each write's new revision, in the order of the writes and undefined if it has a ttl. Or the first key whose check
 * failed.
 */
export type CommitResult = { readonly revisions: readonly (string | undefined)[] } | { readonly conflict: string };

export interface Ranked {
  readonly member: string;
  readonly score: number;
}

/** Documents in Keyv, with the few further operations that make them safe to share. Every call throws on failure. */
export interface Backend {
  /** Names the store for a log line, without any secret. */
  readonly description: string;
  /** Rejects once a call has found that another release has changed the store's format. No call will work again. */
  readonly superseded: Promise<never>;
  read(keys: readonly string[]): Promise<Stored[]>;
  /** One durable write that checks nothing. The value and ttl are as in a `Write`. */
  set(key: string, value: unknown, ttl?: number): Promise<void>;
  /** Resolves once the commit is durable. */
  commit(commit: Commit): Promise<CommitResult>;
  /** Calls the listener for each ranking that this process commits, until the returned function is called. */
  watchRankings(listener: (ranking: Ranking) => void): () => void;
  /** Members from the highest score down. A count of Infinity reads to the end. */
  range(set: string, offset: number, count: number): Promise<Ranked[]>;
  /** Up to `count` members whose score is at most `max`, lowest first. */
  upTo(set: string, max: number, count: number): Promise<Ranked[]>;
  /** How many members score higher. With -Infinity, the size of the set. */
  countAbove(set: string, score: number): Promise<number>;
  close(): Promise<void>;
}
