import { type Driver, type Entry, OWN, REGISTRATION } from './driver.ts';

// A bot that has run without a player leaves only short-lived receipts and a note of where it registered its commands.
const SHORT_LIVED_MS = 60 * 60_000;

export function isOwn(entry: Entry): boolean {
  return 'key' in entry && entry.key.startsWith(OWN);
}

export function isData(entry: Entry): boolean {
  return 'set' in entry || (!isOwn(entry) && !entry.key.startsWith(REGISTRATION));
}

export function isFromPlay(entry: Entry): boolean {
  if ('set' in entry) return true;
  return isData(entry) && (entry.ttl ?? Infinity) > SHORT_LIVED_MS;
}

export async function hasBeenPlayedOn(driver: Driver): Promise<boolean> {
  for await (const page of driver.scan()) if (page.some(isFromPlay)) return true;
  return false;
}
