import { FORMAT, GATE } from '../driver.ts';

/** The braces make a hash tag: all keys fall in one slot, so a commit is legal on a host in cluster mode. */
export const NAMESPACE = '{mastermind}';

export const PREFIX = `${NAMESPACE}:`;

/** The key of the gate. A cluster's commands are also routed by it. */
export const MARK = PREFIX + GATE;

export const STAMP = PREFIX + FORMAT;

/** While a backup runs, each commit notes in this hash what it is about to overwrite. */
export const JOURNAL = `${PREFIX}store:backup`;

/** See LEASE in scripts.ts. */
export const NEVER_WRITTEN = `${PREFIX}store:nothing`;
