import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and returns that. */
export async function until<T>(
  probe: () => T | Promise<T>,
  what = String(probe),
  timeout = 30_000,
): Promise<NonNullable<Exclude<T, false>>> {
  const end = performance.now() + timeout;
  do {
    const value = await probe();
    if (value) return value as NonNullable<Exclude<T, false>>;
    await sleep(20);
  } while (performance.now() < end);
  throw new Error(`Gave up waiting for ${what}`);
}
