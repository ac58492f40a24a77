/** Installs the last commit outside the checkout, from a git URL and from a tarball, and plays with each. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BIN = 'node_modules/.bin/mastermind-bot';
const ASSETS = ['sounds/win.wav', 'sounds/loss.wav', 'licenses/scowl.txt', 'licenses/word-list.txt'];
/** None of the caller's settings may reach the installed bot. */
const env = { PATH: process.env.PATH };

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function npm(cwd: string, ...args: string[]): string {
  return run(cwd, 'npm', ...args, '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error');
}

/** Packs a clone, so that nothing uncommitted or left over in dist/ can stand in for a missing file. */
function pack(scratch: string): string {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'clone', '--quiet', ROOT, clone);
  npm(clone, 'ci', '--ignore-scripts');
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
  for (const asset of ASSETS) {
    const installed = readFileSync(join(folder, 'node_modules/mastermind-bot/assets', asset));
    assert.ok(installed.length > 0, asset);
  }
  console.log(`Installed from ${source}, it plays.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'mastermind-install-'));
try {
  await check(join(scratch, 'from-tarball'), pack(scratch));
  await check(join(scratch, 'from-git'), `git+${pathToFileURL(join(scratch, 'clone'))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
