import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/**
 * A bot under test must meet Discord's real deadlines, so the files run in stages, one after another, and a stage has
 * only as many workers as leave each bot the processor time that it needs.
 */
const CORES = Math.min(availableParallelism(), 4);
const STAGES = {
  computing: { sequence: { groupOrder: 1 }, maxWorkers: CORES },
  waiting: { sequence: { groupOrder: 2 }, maxWorkers: 2 * CORES },
  straining: { sequence: { groupOrder: 3 }, maxWorkers: CORES },
};

/** A file belongs to the first project that takes it. The projects of a stage start in the order of their names. */
const PROJECTS = [
  { name: 'chaos', ...STAGES.straining, takes: under('chaos/') },
  { name: 'playground', ...STAGES.straining, takes: under('playground/') },
  // These send a bot many interactions at once, and need a core to themselves.
  { name: 'bursts', ...STAGES.computing, takes: under('e2e/crowd.', 'e2e/lapse.', 'e2e/limits.', 'e2e/pad.') },
  { name: 'processes', ...STAGES.waiting, takes: under('e2e/', 'host/', 'store/') },
  { name: 'mocks', ...STAGES.computing, takes: (file: string) => /\bvi\./.test(readFileSync(file, 'utf8')) },
  // Loading the bot takes longer than most of these files do, so they share a worker's modules.
  { name: 'shared', ...STAGES.computing, isolate: false, takes: () => true },
];

function under(...paths: string[]): (file: string) => boolean {
  return (file) => paths.some((path) => file.startsWith(`test/${path}`));
}

const FILES = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `test/${file.replaceAll(sep, '/')}`);

const projects = PROJECTS.map(({ takes: _, ...settings }): TestProjectInlineConfiguration => {
  const include = FILES.filter((file) => PROJECTS.find(({ takes }) => takes(file))?.name === settings.name);
  return { extends: true, test: { ...settings, include } };
});

export default defineConfig({
  test: { projects, testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } },
});
