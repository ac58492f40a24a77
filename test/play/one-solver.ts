import { afterAll, vi } from 'vitest';
import { createSolver } from '../../src/solver/solver.ts';

/**
 * Gives every bot of a file the same real solver, since a new worker takes longer to warm up than a test's searches do.
 * The file must spy on solver.ts with `vi.mock`.
 */
export function useOneSolver() {
  const solver = createSolver((error) => {
    throw error;
  });
  afterAll(solver.close);
  const share = () => vi.mocked(createSolver).mockReturnValue({ ...solver, close: async () => {} });
  share();
  return {
    /** The bots that `job` starts have new solvers of their own. */
    async without(job) {
      vi.mocked(createSolver).mockReset();
      await job().finally(share);
    },
  };
}
