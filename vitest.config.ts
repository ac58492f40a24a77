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

/** The longest files start first. Those that only compute come last, to fill the time that the others wait. */
const ORDER = [
  'e2e/duel.',
  'store/redis.',
  'host/responder.',
  'store/cluster.',
  // These send a bot many interactions at once, so they run beside the four above, which leave the processor free.
  ...['e2e/crowd.', 'e2e/lapse.', 'e2e/pad.', 'e2e/limits.'],
  'chaos/',
  'e2e/boards.',
  'store/lmdb.',
  'playground/demo-page.',
  'host/',
  'e2e/',
  'playground/',
  'store/',
  'play/',
  '',
];

class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    // Vitest ends a shared worker when the next file is isolated, so all of those go first.
    const place = ({ moduleId, project }: TestSpecification): number =>
      project.config.isolate ? -1 : ORDER.findIndex((path) => moduleId.includes(`/test/${path}`));
    return (await super.sort(files)).sort((a, b) => place(a) - place(b));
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
    globalSetup: 'test/support/pack.ts',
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
