import { setTimeout as sleep } from 'node:timers/promises';
import type { RootDatabase } from 'lmdb';

const RETRY_MS = 5;
const MOST_RETRIES = 200;
const BEHIND = Symbol('behind');

/**
 * Whether this write transaction builds on the latest commit. A process that opens the folder during a commit can set
 * the shared commit number back (LMDB's ITS#9496, unfixed in lmdb 3.5), and the next write would then undo that commit.
 * Opening the folder again puts the number right.
 */
export function isOnLatest(root: RootDatabase): boolean {
  return root.getWriteTxnId() === (root.getStats() as { lastTxnId: number }).lastTxnId + 1;
}

let unfinished = 0;

// lmdb's thread would wait for this one to make a change, while this one waited for it to end.
process.on('exit', () => {
  if (unfinished > 0) process.kill(process.pid, 'SIGKILL');
});

/** Changes made at about the same time share one flush; as a child transaction, each still rolls back alone. */
export async function transact<Result>(root: RootDatabase, change: () => Result): Promise<Result> {
  unfinished++;
  try {
    for (let retries = 0; retries < MOST_RETRIES; retries++) {
      const result = await root.childTransaction(() => (isOnLatest(root) ? change() : BEHIND));
      if (result !== BEHIND) return result;
      // The process that set the number back notices too, and opens the folder again.
      await sleep(RETRY_MS);
    }
    throw new Error('A process stopped while it opened the data folder. Restart the bot.');
  } catch (error) {
    // A failed flush gives its cause in a second promise, which ends the process if nobody awaits it.
    await (error as { commitError?: Promise<never> }).commitError;
    throw error;
  } finally {
    unfinished--;
  }
}
