import type { KeyvStorageAdapter } from 'keyv';
import type { Backend, Commit, Ranked } from './backend.ts';

/** Begins the keys in which a store describes itself. They are in no backup. */
export const OWN = 'store:';

/** The document that holds the format version. */
export const FORMAT = `${OWN}format`;

/** The document by which a store knows its own backups. */
export const IDENTITY = `${OWN}identity`;

/**
 * The gate is open while this key holds a format version, and shut during a restore or a migration. While it is shut, or
 * while FORMAT is not this program's, a driver refuses every read or commit, except one whose first key is the gate.
 * Release 1.0.0 refuses to work whenever this key exists. To keep that release out, never rename or remove the key.
 */
export const GATE = `${OWN}restoring`;

/** Begins the key that notes the server in which an application's commands were last registered. */
export const REGISTRATION = 'commands-server:';

/** Begins the key under which a damaged document is kept. */
export const SET_ASIDE = 'damaged:';

export interface RawWrite {
  readonly key: string;
  /** Undefined deletes the document. */
  readonly content: string | Buffer | undefined;
  /** In whole milliseconds, at least 1. */
  readonly ttl?: number | undefined;
}

export interface RawCommit extends Omit<Commit, 'writes'> {
  readonly writes: readonly RawWrite[];
}

interface DocumentEntry extends RawWrite {
  readonly content: Buffer;
}

export interface MemberEntry extends Ranked {
  readonly set: string;
}

export type Entry = DocumentEntry | MemberEntry;

export interface Finding {
  readonly level: 'ok' | 'warning' | 'problem';
  readonly text: string;
  readonly remedy?: string;
}

/** A Keyv adapter, with the commit, the sorted sets and the snapshots that Keyv lacks. */
export interface Driver extends KeyvStorageAdapter, Pick<Backend, 'description' | 'range' | 'upTo' | 'countAbove'> {
  disconnect(): Promise<void>;
  /** Applies a commit durably, or answers with the first key whose check failed. */
  apply(commit: RawCommit): Promise<string | undefined>;
  /**
   * The entries whose key or set has this prefix, in pages. What changes meanwhile may be missed, and an entry may come
   * twice.
   */
  scan(prefix?: string): AsyncIterable<Entry[]>;
  /**
   * The names of all documents and sorted sets, in large pages. One that is added or removed meanwhile may be missed.
   */
  names(): AsyncIterable<string[]>;
  /** Everything in the store as it was at one moment, in pages. An entry may come twice. */
  snapshot(): AsyncIterable<Entry[]>;
  /** Whether the server, if there is one, is set up to keep what it is given. */
  checkSettings(): Promise<Finding[]>;
}

export const NO_CHANGE = { checks: [], moves: [], writes: [], rankings: [] } as const;

/** How many entries a long job handles at a time, so that it never holds up the players. */
export const PAGE_SIZE = 500;
