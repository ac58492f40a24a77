import { afterAll } from 'vitest';
import type { createSolver } from '../../src/solver/solver.ts';

/**
 * For `vi.mock` of solver.ts: every bot of the file gets the same real solver. A new one for each test would start
 * its worker and warm up again, which takes longer than the searches do.
 */
export async function withOneSolver(importOriginal: () => Promise<{ createSolver: typeof createSolver }>) {
  const original = await importOriginal();
  const solver = original.createSolver((error) => {
    throw error;
  });
  afterAll(solver.close);
  return { ...original, createSolver: () => ({ ...solver, close: async () => {} }) };
}
