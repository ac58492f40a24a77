import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, resolve, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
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

/** `npm test` has just built, so it takes `src/x.ts` from `dist/x.js`, which Node runs quicker than Vitest runs the source. */
const FROM_BUILD: Plugin = {
  name: 'from-build',
  enforce: 'pre',
  resolveId(path, importer): string | undefined {
    const [, root, module] = /^(\.[./]*)src\/(.*)\.ts$/.exec(path) ?? [];
    return importer && root ? resolve(dirname(importer), root, 'dist', `${module}.js`) : undefined;
  },
};

const EVERY_PROJECT = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: WORKERS,
    sequence: { sequencer: Sequencer },
    projects: [
      { test: { ...EVERY_PROJECT, name: 'isolated', include: ISOLATED } },
      {
        plugins: mode === 'built' ? [FROM_BUILD] : [],
        test: {
          ...EVERY_PROJECT,
          name: 'shared',
          include: FILES,
          exclude: ISOLATED,
          isolate: false,
          server: { deps: { external: [/\/dist\/.*\.js$/] } },
        },
      },
    ],
  },
}));
