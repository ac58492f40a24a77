import { expect, test } from 'vitest';
import { threadsFor } from '../../src/solver/solver.ts';

test.for([
  [8, 0, 4],
  [2, 0, 1],
  [1, 0, 1],
  [8, 128, 1],
  [8, 256, 1],
  [8, 384, 2],
  [8, 1024, 4],
])('%i cores and a limit of %i MiB get %i workers', ([cores, limit, threads]) => {
  expect(threadsFor(cores, limit * 2 ** 20)).toBe(threads);
});
