/** An expected failure. Its message is one line that names the cause and the remedy, and holds no secret. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly problem: string;
  readonly remedy: string;

  constructor(problem: string, remedy: string) {
    super(`${problem} ${remedy}`);
    this.problem = problem;
    this.remedy = remedy;
  }
}

export function halfRestored(): StoreError {
  return new StoreError(
    'The store is half restored.',
    'Wait for the restore to finish or, if it was stopped, run `npm start -- restore FILE` again.',
  );
}

export function halfMigrated(): StoreError {
  return new StoreError(
    'The store is half migrated to a new format.',
    'Wait for the migration to finish or, if it was stopped, start the bot again.',
  );
}

/** The first line of what a library or the system said. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return String(message || code || error).replace(/\.?(\n.*)?$/s, '');
}
