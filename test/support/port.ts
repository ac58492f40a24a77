import { randomInt } from 'node:crypto';
import getPort from 'get-port';

const FIRST = 10_000;
const PER_WORKER = 2500;
const WORKERS = 8;

/**
 * A port that stays free until a new process has started and listens on it. Any other socket could take one that the
 * system chose, so it comes from below the system's range, where each of Vitest's workers has a block of its own.
 */
export function freePort(): Promise<number> {
  const block = FIRST + (Number(process.env.VITEST_POOL_ID ?? 0) % WORKERS) * PER_WORKER;
  return getPort({ host: '127.0.0.1', port: Array.from({ length: 20 }, () => block + randomInt(PER_WORKER)) });
}
