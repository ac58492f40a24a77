import { generateKeyPairSync, sign } from 'node:crypto';
import { request } from 'undici';

const { publicKey, privateKey } = generateKeyPairSync('ed25519');

/** The raw public key in hex, as `GET /applications/@me` gives it. */
export const VERIFY_KEY = publicKey.export({ type: 'spki', format: 'der' }).subarray(-32).toString('hex');

export function signedHeaders(body: string, time = Date.now()): Record<string, string> {
  const timestamp = String(Math.floor(time / 1000));
  return {
    'content-type': 'application/json',
    'x-signature-timestamp': timestamp,
    'x-signature-ed25519': sign(null, Buffer.from(timestamp + body), privateKey).toString('hex'),
  };
}

/** Posts an interaction to a bot's HTTP endpoint. */
export async function postSigned(
  url: string,
  body: string,
  time?: number,
): Promise<{ status: number; type: string; text: string }> {
  const response = await request(url, { method: 'POST', body, headers: signedHeaders(body, time) });
  const type = String(response.headers['content-type']);
  return { status: response.statusCode, type, text: await response.body.text() };
}
