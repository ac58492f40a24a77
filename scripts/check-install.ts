/** Installs the last commit as a hosting platform does, from a tarball and from a git URL, and plays with each. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { startBot } from '../test/support/bot-process.ts';
import { startDiscord } from '../test/support/discord.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BIN = 'node_modules/.bin/mastermind-bot';
const SHIPPED = [
  'CHANGELOG.md',
  'assets/sounds/win.wav',
  'assets/sounds/loss.wav',
  'assets/licenses/scowl.txt',
  'assets/licenses/word-list.txt',
];
/** None of the caller's settings may reach the installed bot. */
const env = { PATH: process.env.PATH };

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** `--engine-strict` turns npm's warning about a package that needs a newer Node into a failure. */
const NPM_FLAGS = ['--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];

function npm(cwd: string, ...args: string[]): string {
  return run(cwd, 'npm', ...args, ...NPM_FLAGS);
}

/** Runs the Procfile's command against the stand-in for Discord, and then the verbs as the docs write them. */
async function checkHosted(clone: string): Promise<void> {
  const [, script, ...args] = readFileSync(join(clone, 'Procfile'), 'utf8').replace('worker:', '').trim().split(' ');
  const discord = await startDiscord();
  const bot = await startBot(discord, { cwd: clone, script, args, env: { NODE_ENV: 'production', DATA_DIR: 'data' } });
  assert.match((await discord.player('Ann').run('/mastermind start')).text, /Welcome to Mastermind/);
  assert.equal(await bot.stop(), 0);
  await discord.close();

  const start = (...verb: string[]): string =>
    execFileSync('npm', ['start', '--', ...verb], { cwd: clone, env, input: '', encoding: 'utf8', stdio: 'pipe' });
  assert.match(start(), /not connected to Discord/);
  assert.match(start('backup', 'games.jsonl'), /Backed up/);
  rmSync(join(clone, 'data'), { recursive: true });
  assert.match(start('restore', 'games.jsonl'), /Restored/);
  assert.equal(run(clone, 'git', 'status', '--porcelain'), '', 'Git must ignore the store and the backup');
  rmSync(join(clone, 'data'), { recursive: true });
  rmSync(join(clone, 'games.jsonl'));
}

/** Some platforms never install the dev dependencies; others install them, build, and then prune them. */
async function checkPlatforms(clone: string): Promise<void> {
  assert.doesNotMatch(
    readFileSync(join(clone, 'package-lock.json'), 'utf8'),
    /"resolved":/,
    'The lock names a registry',
  );

  run(clone, 'env', 'NODE_ENV=production', 'npm', 'ci', ...NPM_FLAGS);
  await checkHosted(clone);
  console.log('Installed with NODE_ENV=production, it plays.');

  rmSync(join(clone, 'dist'), { recursive: true });
  npm(clone, 'ci', '--include=dev', '--ignore-scripts');
  npm(clone, 'run', 'build');
  npm(clone, 'prune', '--omit=dev', '--no-save');
  await checkHosted(clone);
  console.log('Built and then pruned, it plays.');
}

function pack(clone: string): string {
  rmSync(join(clone, 'dist'), { recursive: true });
  return join(clone, npm(clone, 'pack').trim().split('\n').at(-1) ?? '');
}

function checkPlay(cwd: string): void {
  const bot = (input: string, ...args: string[]): string =>
    execFileSync(join(cwd, BIN), args, { cwd, env, input, encoding: 'utf8', timeout: 60_000 });

  const opening = bot('/mastermind start mode:words\n/guess beat\n/mastermind hint\n');
  assert.match(opening, /not connected to Discord/);
  assert.match(opening, /Welcome to Mastermind/);
  assert.match(opening, /in the right place|You win/);
  assert.match(bot('/channel hints\n/mastermind start\n/mastermind hint\n', 'play'), /Try `?\d{4}/);
  assert.equal(bot('', 'strategy', 'colors').trim().split('\n').length, 6 ** 4);
}

async function checkDemo(cwd: string): Promise<void> {
  const demo = spawn(join(cwd, BIN), ['demo'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'], timeout: 60_000 });
  const exited = once(demo, 'exit');
  try {
    const { value: line } = await createInterface(demo.stdout)[Symbol.asyncIterator]().next();
    const url = /http:\S+/.exec(line ?? '')?.[0];
    assert.ok(url, 'The demo printed no address');
    const page = await (await fetch(url)).text();
    const files = [...page.matchAll(/(?:src|href)="([^":]+\.(?:js|css))"/g)].map(([, path]) => path ?? '');
    assert.ok(files.length > 0, 'The demo page loads no script');
    for (const file of files) assert.equal((await fetch(new URL(file, url))).status, 200, file);
  } finally {
    demo.kill();
    await exited;
  }
}

async function check(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', source);
  checkPlay(folder);
  await checkDemo(folder);
  for (const file of SHIPPED) {
    const installed = readFileSync(join(folder, 'node_modules/mastermind-bot', file));
    assert.ok(installed.length > 0, file);
  }
  console.log(`Installed from ${source}, it plays.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'mastermind-install-'));
try {
  // A fresh clone has no uncommitted files and no old dist/, which could hide a missing file.
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'clone', '--quiet', ROOT, clone);
  await checkPlatforms(clone);
  await check(join(scratch, 'from-tarball'), pack(clone));
  await check(join(scratch, 'from-git'), `git+${pathToFileURL(clone)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
