import { isUtf8 } from 'node:buffer';
import { hash, randomBytes } from 'node:crypto';
import type { KeyvValue } from 'keyv';
import { MISSING, type Stored } from './backend.ts';
import { NO_CHANGE, type RawCommit } from './driver.ts';

const processNonce = randomBytes(9).toString('base64url');
let writeCount = 0;

/**
 * The text that Keyv stores. The nonce gives two writes of one value different revisions. Keyv's default would also double
 * a leading colon in every string, which format 1 does not.
 */
export function encode({ value, expires }: KeyvValue<unknown>): string {
  // V8 keeps a long string made with + in pieces, and one such string makes `stringify` three times slower.
  return JSON.stringify({ value, expires, nonce: [processNonce, writeCount++].join('') });
}

/** A digest of the stored bytes, so that damage changes it as a write does. Redis's Lua offers only SHA-1. */
export function revisionOf(content: string | Buffer | undefined): string {
  return content === undefined ? MISSING : hash('sha1', content);
}

/** The document that Keyv reads from stored text. */
export function decode(content: string | Buffer): Stored {
  const value = typeof content === 'string' || isUtf8(content) ? valueIn(content.toString()) : undefined;
  const revision = revisionOf(content);
  return value === undefined ? { value, revision, damaged: true } : { value, revision };
}

/**
 * What an adapter gives Keyv: text, or a damaged document if the bytes are not UTF-8. As text they would get another
 * revision.
 */
export function forKeyv<Value>(content: Buffer | null | undefined): Value | undefined {
  if (!content) return undefined;
  return (isUtf8(content) ? content.toString() : decode(content)) as Value;
}

function valueIn(text: string): unknown {
  try {
    return JSON.parse(text).value;
  } catch {
    return undefined;
  }
}

/** The commit for Keyv's `set`, which gives the time of expiry where the drivers take a ttl. */
export function commitOf(key: string, content: string | undefined, expires?: number): RawCommit {
  return { ...NO_CHANGE, writes: [{ key, content, ttl: expires && Math.max(1, expires - Date.now()) }] };
}
