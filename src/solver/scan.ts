// Picks a guess by how it splits the codes, on samples where scoring everything would be too much work.
import type { Indices, Space } from './space.ts';
import { Splitter } from './splitter.ts';
import { marginFor, Surveyor, WORK_PER_GUESS, workOf } from './survey.ts';

export interface Scan {
  readonly guess: number;
  readonly sampled: boolean;
}

/** The bounds on a sample of codes. On fewer a ranking is mostly noise, and on more it hardly improves. */
const SMALLEST_SAMPLE = 128;
const LARGEST_SAMPLE = 8192;
/** A round keeps at most one guess in this many, and gets half the work of the round before it. */
const THINNING = 32;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * Takes one index from each of `size` equal stretches. The offset varies, because a fixed step would follow the regular
 * order of the codes and bias the sample.
 */
function sample(indices: Indices, size: number): Indices {
  if (size >= indices.length) return indices;
  const stretch = indices.length / size;
  return new Int32Array(size).map((_, i) => indices[Math.floor((i + ((i * GOLDEN_RATIO) % 1)) * stretch)] as number);
}

function race(space: Space, codes: Indices, guesses: Indices, work: number): Scan {
  const affordable = Math.floor(work / guesses.length) - WORK_PER_GUESS;
  const judges = sample(codes, Math.max(SMALLEST_SAMPLE, Math.min(affordable, LARGEST_SAMPLE, work >> 10)));
  const size = judges.length;
  const splitter = new Splitter(space, judges);
  const { ranked, perfect } = new Surveyor(space, size).survey(splitter, size, guesses, Infinity, marginFor(size));
  const sampled = size < codes.length;
  const leaders = ranked.slice(0, Math.ceil(guesses.length / THINNING));
  if (!sampled || leaders.length === 1) return { guess: perfect ?? (ranked[0] as number), sampled };
  return { guess: race(space, codes, Int32Array.from(leaders), work / 2).guess, sampled };
}

/** The guess with the lowest estimated total, in less than twice `work`. */
export function scan(space: Space, codes: Indices, guesses: Indices, work: number): Scan {
  const room = Math.ceil(work / workOf(1, Math.min(codes.length, SMALLEST_SAMPLE)));
  if (guesses.length <= room) return race(space, codes, guesses, work);
  // Codes that are still possible make good guesses, and a sample of all guesses would hold few of them.
  const possible = sample(codes, Math.ceil(room / 4));
  const pool = new Int32Array(room);
  pool.set(possible);
  pool.set(sample(guesses, room - possible.length), possible.length);
  return { guess: race(space, codes, pool, work).guess, sampled: true };
}
