import type { Ranked } from '../../src/store/backend.ts';

/** A sorted set the plain way: by score, then by the bytes of the member, lowest first. */
export function sorted(scores: ReadonlyMap<string, number>): Ranked[] {
  return [...scores]
    .map(([member, score]) => ({ member, score: score + 0 }))
    .sort((a, b) => a.score - b.score || Buffer.compare(Buffer.from(a.member), Buffer.from(b.member)));
}

export function put(scores: Map<string, number>, member: string, score: number | null) {
  if (score === null) scores.delete(member);
  else scores.set(member, score);
}
