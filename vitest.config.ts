import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve, sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Many tests mostly wait. With more workers than this, a bot would lack the processor time to meet Discord's deadlines. */
const WORKERS = Math.min(3 * availableParallelism(), 8);

const FILES = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `test/${file.replaceAll(sep, '/')}`);

/** Loading the bot takes longer than most files do, so they share a worker, unless they replace a module or the timers. */
const ISOLATED = FILES.filter((file) => /\bvi\.(mock|useFakeTimers)\(/.test(readFileSync(file, 'utf8')));

/** The long files start first, those that wait in turn with those that work, so that no core idles. */
const FIRST = [
  ...['e2e/duel', 'store/redis', 'host/responder'],
  // These send a bot many interactions at once, so they run beside the three above, which mostly wait.
  ...['e2e/crowd', 'e2e/lapse', 'e2e/pad', 'e2e/limits'],
  ...['chaos/', 'store/cluster', 'e2e/boards', 'playground/demo-page', 'host/ban', 'store/migration', 'store/lmdb'],
  ...['host/verbs', 'host/operating', 'playground/demo-typing', 'host/tiles', 'playground/narrow-rows', 'host/log'],
];
/** These never wait, so they keep the cores busy to the end. */
const LAST = ['solver/', 'view/', 'game/'];

function placeOf({ moduleId, project }: TestSpecification): number {
  // Vitest ends a shared worker when the next file is isolated, so all of those come before the rest.
  if (project.config.isolate) return -1;
  const isIt = (path: string): boolean => moduleId.includes(`/test/${path}`);
  return FIRST.some(isIt) ? FIRST.findIndex(isIt) : FIRST.length + 1 + LAST.findIndex(isIt);
}

class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}

// Every process that the tests start then finds the code compiled.
process.env.NODE_COMPILE_CACHE ??= resolve('node_modules/.cache/compiled');

const EVERY_PROJECT = {
  // The workers outnumber the cores, so a garbage collector's helper threads would only wait for each other. A heap that
  // starts large is collected less often.
  execArgv: ['--single-threaded-gc', '--min-semi-space-size=32', '--initial-old-space-size=256'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: WORKERS,
    // With one server for both projects, a file could meet two copies of a module.
    sharedViteServer: false,
    sequence: { sequencer: Sequencer },
    projects: [
      { test: { ...EVERY_PROJECT, name: 'isolated', include: ISOLATED } },
      {
        test: {
          ...EVERY_PROJECT,
          name: 'shared',
          include: FILES,
          exclude: ISOLATED,
          isolate: false,
          // Node runs the code quicker than Vitest's own runner does, but cannot replace a module as well.
          experimental: { viteModuleRunner: false },
        },
      },
    ],
  },
});
