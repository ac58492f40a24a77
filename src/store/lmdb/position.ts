import type { Ranked } from '../backend.ts';

const SCORE_BYTES = 8;
const SIGN_BIT = 0x80;

/** The range of keys that are this prefix and then any text. No UTF-8 text has the byte 0xff. */
export function startingWith(prefix: Buffer): { start: Buffer; end: Buffer } {
  return { start: prefix, end: Buffer.concat([prefix, Buffer.from([0xff])]) };
}

/** Bytes that sort as Redis sorts a set: by score, then by the bytes of the member. */
export function positionOf(score: number, member: string): Buffer {
  const position = Buffer.allocUnsafe(SCORE_BYTES + Buffer.byteLength(member));
  // Adding 0 turns -0 into 0.
  position.writeDoubleBE(score + 0);
  position.write(member, SCORE_BYTES);
  return flip(position, score < 0);
}

/** The position just after all the members with this score. */
export function positionAfter(score: number): Buffer {
  return startingWith(positionOf(score, '')).end;
}

export function rankedAt(position: Buffer): Ranked {
  const score = Buffer.from(position.subarray(0, SCORE_BYTES));
  const isNegative = score.readUInt8(0) < SIGN_BIT;
  return { member: position.toString('utf8', SCORE_BYTES), score: flip(score, isNegative).readDoubleBE() };
}

/** A double sorts as its bytes do once a negative one has every bit flipped, and any other its sign bit. */
function flip(bytes: Buffer, isNegative: boolean): Buffer {
  if (isNegative) bytes.writeBigInt64BE(~bytes.readBigInt64BE());
  else bytes.writeUInt8(bytes.readUInt8(0) ^ SIGN_BIT);
  return bytes;
}
