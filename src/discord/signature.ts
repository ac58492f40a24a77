import { createPublicKey, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** A request signed further than this from this machine's time may be a replay. */
export const MOST_CLOCK_ERROR = 5 * 60_000;

type Verdict = 'valid' | 'forged' | 'stale';

/** Makes the check that a request is Discord's, and too fresh to be a replay, from the application's `verify_key`. */
export function signatureCheck(verifyKey: string): (headers: IncomingHttpHeaders, body: Buffer) => Verdict {
  const x = Buffer.from(verifyKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  return (headers, body) => {
    const signature = String(headers['x-signature-ed25519']);
    const timestamp = String(headers['x-signature-timestamp']);
    const signed =
      /^[0-9a-f]{128}$/i.test(signature) &&
      verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'));
    if (!signed) return 'forged';
    return Math.abs(Date.now() - 1000 * Number(timestamp)) <= MOST_CLOCK_ERROR ? 'valid' : 'stale';
  };
}
