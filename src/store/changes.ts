import type { Commit, Ranking, Stored, Write } from './backend.ts';

/** What one transaction, or a group of them in order, has read and wants to write. */
export class Changes {
  /** Each document as it was seen: in the store, or in a write of an earlier transaction of the group. */
  readonly reads = new Map<string, Stored | Write>();
  readonly writes = new Map<string, Write>();
  readonly rankings: Ranking[] = [];

  get hasWrites(): boolean {
    return this.writes.size > 0 || this.rankings.length > 0;
  }

  /** Whether these changes have overwritten a document since `later` read it. */
  outdates(later: Changes): boolean {
    return later.reads.entries().some(([key, seen]) => (this.writes.get(key) ?? seen) !== seen);
  }

  append(later: Changes): void {
    for (const [key, seen] of later.reads) this.reads.getOrInsert(key, seen);
    for (const [key, write] of later.writes) this.writes.set(key, write);
    for (const ranking of later.rankings) this.rankings.push(ranking);
  }

  toCommit(): Commit {
    const checks: Commit['checks'][number][] = [];
    for (const [key, seen] of this.reads) if ('revision' in seen) checks.push({ key, revision: seen.revision });
    return { checks, moves: [], writes: [...this.writes.values()], rankings: this.rankings };
  }
}
