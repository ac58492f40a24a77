import { FORMAT, GATE } from '../driver.ts';

/** The braces make a hash tag: all keys fall in one slot, so a commit is legal on a host in cluster mode. */
export const NAMESPACE = '{mastermind}';

export const PREFIX = `${NAMESPACE}:`;

export const MARK = PREFIX + GATE;

export const STAMP = PREFIX + FORMAT;

/** While a backup runs, each commit notes in this hash what it is about to overwrite. */
export const JOURNAL = `${PREFIX}store:backup`;

export const NEVER_WRITTEN = `${PREFIX}store:nothing`;
