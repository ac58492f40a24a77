import { backup } from '../store/backup.ts';
import { restore } from '../store/restore.ts';
import { quietLog } from './log.ts';
import { type Settings, storeLocation } from './settings.ts';

const PROGRESS_EVERY = 1000;

function entriesText(entries: number): string {
  return `${entries.toLocaleString('en')} ${entries === 1 ? 'entry' : 'entries'}`;
}

function showProgress(): (entries: number, migrating?: boolean) => void {
  let shownAt = Number.NEGATIVE_INFINITY;
  return (entries, migrating) => {
    if (performance.now() - shownAt < PROGRESS_EVERY) return;
    shownAt = performance.now();
    console.error(`${entriesText(entries)}${migrating ? ' migrated' : ''} so far`);
  };
}

export async function backUpTo(settings: Settings, file: string, options: { force?: boolean }): Promise<void> {
  const entries = await backup(storeLocation(settings), file, quietLog(settings), showProgress(), options);
  console.log(`Backed up ${entriesText(entries)} to ${file}. It holds the codes of running games, so keep it private.`);
}

export async function restoreFrom(settings: Settings, file: string): Promise<void> {
  const entries = await restore(storeLocation(settings), file, quietLog(settings), showProgress());
  console.log(`Restored ${entriesText(entries)} from ${file}.`);
}
