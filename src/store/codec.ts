import { isUtf8 } from 'node:buffer';
import { hash, randomBytes } from 'node:crypto';
import { MISSING, type Stored } from './backend.ts';

const processNonce = randomBytes(9).toString('base64url');
let writeCount = 0;

/** Keyv's format, with a nonce that gives two writes of the same value different revisions. */
export function encode(value: unknown): string {
  return JSON.stringify({ value, nonce: processNonce + writeCount++ });
}

/** A digest of the stored bytes, so that damage changes it as a write does. SHA-1 is the one that Redis's Lua has. */
export function revisionOf(content: string | Buffer | undefined): string {
  return content === undefined ? MISSING : hash('sha1', content);
}

export function decode(content: Buffer): Stored {
  const value = isUtf8(content) ? valueIn(content.toString()) : undefined;
  const revision = revisionOf(content);
  return value === undefined ? { value, revision, damaged: true } : { value, revision };
}

function valueIn(text: string): unknown {
  try {
    return JSON.parse(text).value;
  } catch {
    return undefined;
  }
}
