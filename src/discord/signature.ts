import { createPublicKey, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

const MOST_SECONDS_OFF = 5 * 60;

/** Makes the check that a request is Discord's, and too fresh to be a replay, from the application's `verify_key`. */
export function signatureCheck(verifyKey: string): (headers: IncomingHttpHeaders, body: Buffer) => boolean {
  const x = Buffer.from(verifyKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  return (headers, body) => {
    const signature = String(headers['x-signature-ed25519']);
    const timestamp = String(headers['x-signature-timestamp']);
    return (
      /^[0-9a-f]{128}$/i.test(signature) &&
      Math.abs(Date.now() / 1000 - Number(timestamp)) <= MOST_SECONDS_OFF &&
      verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'))
    );
  };
}
