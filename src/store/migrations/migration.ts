import type { Commit } from '../backend.ts';

export interface Reader {
  /** By key. A document that is missing, or is not JSON, is undefined. */
  documents(keys: readonly string[]): Promise<Map<string, unknown>>;
  members(set: string): Promise<string[]>;
}

export type Conversion = Pick<Commit, 'writes' | 'rankings'>;

/**
 * One run from a format to the next. It imports nothing of the game, which will change again. It must give the same
 * result when some of what it reads has been converted already, by a run that was killed or by another process.
 */
export interface Migration {
  /** Whether `convert` needs this document or sorted set. */
  wants(name: string): boolean;
  convert(names: readonly string[]): Promise<Conversion>;
  /** Runs after the last `convert`, for what depends on all the data. */
  finish(): Conversion;
}
