import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { Code } from '../game/rules.ts';
import { shipped } from '../shipped.ts';
import type { FinishedGame, Hint, Position, ReviewedGuess, Slips } from './position.ts';

export type { Hint, Position, ReviewedGuess };

/** Searches off the main thread. The answer is `busy`, at once, while the queue is full. */
export interface Solver {
  hint(position: Position): Promise<Hint | 'busy'>;
  review(game: FinishedGame): Promise<readonly ReviewedGuess[] | 'busy'>;
  /** Which of a player's answers could be wrong. */
  slips(position: Position): Promise<Slips | 'busy'>;
  /** Stops the workers. Calls that are still waiting are rejected, and so are later ones. */
  close(): Promise<void>;
}

/** The calls that may be running or waiting at one time. */
export const QUEUE_LIMIT = 128;
const MOST_THREADS = 4;
const IDLE_MS = 60_000;
const MIB = 2 ** 20;
/** What the bot needs without its workers, and what each of them adds while it searches. */
const BOT_MEMORY = 150 * MIB;
const WORKER_MEMORY = 90 * MIB;

/** One core stays free for the players who are only guessing. A `memoryLimit` of 0 is none. */
export function threadsFor(cores: number, memoryLimit: number): number {
  const fitting = Math.floor(((memoryLimit || Infinity) - BOT_MEMORY) / WORKER_MEMORY);
  return Math.max(1, Math.min(MOST_THREADS, cores - 1, fitting));
}

type OnError = (error: Error) => void;

async function startPool(onError: OnError): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: shipped('dist/solver/worker.js').href,
    minThreads: 1,
    maxThreads: threadsFor(availableParallelism(), process.constrainedMemory()),
    idleTimeout: IDLE_MS,
    // A search keeps its tables in typed arrays, so V8's usual room for new objects would only be memory held.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  pool.on('error', onError);
  return pool;
}

/** `onError` is called when a worker fails between calls. The pool replaces that worker. */
export function createSolver(onError: OnError): Solver {
  let pool: Promise<Piscina> | undefined;
  let pending = 0;
  let closed = false;

  async function run<Result>(
    name: 'hint' | 'review' | 'slips',
    { rules, clues, strict, limit }: Position,
    code?: Code,
  ): Promise<Result | 'busy'> {
    if (closed) throw new Error('The solver is closed.');
    if (pending >= QUEUE_LIMIT) return 'busy';
    pending++;
    try {
      pool ??= startPool(onError);
      // The fields are named one by one, so that a caller who passes a whole game to a hint does not pass its secret.
      return await (await pool).run({ rules, clues, strict, limit, code }, { name });
    } finally {
      pending--;
    }
  }

  return {
    hint: (position) => run('hint', position),
    review: (game) => run('review', game, game.code),
    slips: (position) => run('slips', position),
    async close(): Promise<void> {
      closed = true;
      await (await pool)?.destroy();
    },
  };
}
