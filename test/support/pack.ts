// The tests launch the program some 200 times, and most of a launch goes on finding and compiling its modules. So
// Vitest first packs the build and its libraries into one script, whose compiled code can be kept.
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { BUILT_MAIN, startBot } from './bot-process.ts';
import { startDiscord } from './discord.ts';
import { hasRedis, startRedis } from './redis.ts';

/** These load binaries or workers from their own folders. */
const LEFT_OUT = ['lmdb', 'piscina', 'sharp'];

/** A script has neither `import` nor `import.meta`. Each module keeps its URL, by which it finds its files. */
const AS_SCRIPT: Plugin = {
  name: 'as-script',
  setup({ onResolve, onLoad }): void {
    onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
      if (!isBuiltin(path) && !LEFT_OUT.includes(path)) return undefined;
      return kind === 'require-call' ? { path, external: true } : { path, namespace: 'required' };
    });
    onLoad({ filter: /^/, namespace: 'required' }, ({ path }) => ({ contents: `module.exports = require('${path}')` }));
    onLoad({ filter: /[\\/]dist[\\/].*\.m?js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
    }));
  },
};

async function packedProgram(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [BUILT_MAIN],
    bundle: true,
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    write: false,
    plugins: [AS_SCRIPT],
  });
  const body = outputFiles[0]?.text.replace(/^#!.*/, '');
  return `async (requireFrom) => { 'use strict'; const require = requireFrom(${JSON.stringify(BUILT_MAIN)}); ${body} }`;
}

/** V8 compiles a function when it is first called, so the run that fills the cache plays a little. */
async function fillCache(script: string): Promise<void> {
  const [discord, redis] = await Promise.all([startDiscord(), hasRedis ? startRedis() : undefined]);
  try {
    const bot = await startBot(discord, { script, env: { REDIS_URL: redis?.url, PORT: '0' } });
    const player = discord.player('Ann');
    await player.run('/mastermind start');
    await player.guess('1234');
    await bot.stop();
  } finally {
    await Promise.all([discord.close(), redis?.stop()]);
  }
}

export async function setup(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_MAIN) return undefined;
  const folder = await mkdtemp(join(tmpdir(), 'mastermind-packed-'));
  const main = join(folder, 'main.cjs');
  await copyFile(new URL('packed-main.cjs', import.meta.url), main);
  await writeFile(join(folder, 'program.js'), await packedProgram());
  // A program that cannot start is for the tests to report.
  await fillCache(main).catch(console.warn);
  process.env.TEST_MAIN = main;
  return () => rm(folder, { recursive: true });
}
