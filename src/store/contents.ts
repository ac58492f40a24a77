import { type Entry, FORMAT, REGISTRATION, RESTORING } from './driver.ts';

// A bot that has run without a player leaves only short-lived receipts and a note of where it registered its commands.
const SHORT_LIVED_MS = 60 * 60_000;

export function isData(entry: Entry): boolean {
  return 'set' in entry || (entry.key !== FORMAT && entry.key !== RESTORING && !entry.key.startsWith(REGISTRATION));
}

export function isFromPlay(entry: Entry): boolean {
  if ('set' in entry) return true;
  return isData(entry) && (entry.ttl ?? Infinity) > SHORT_LIVED_MS;
}
