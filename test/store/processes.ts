import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import type { Backend } from '../../src/store/backend.ts';
import type { StoreLocation } from '../../src/store/open.ts';
import { readOne } from './stores.ts';

/** Runs a script of this folder, and collects the lines that it prints. */
export function run(script: string, location: StoreLocation, args: string[] = [], env = {}) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const child = spawn(process.execPath, [path, JSON.stringify(location), ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  const lines: string[] = [];
  createInterface(child.stdout).on('line', (line) => lines.push(line));
  const ended = once(child, 'close');
  const kill = async () => {
    child.kill('SIGKILL');
    await ended;
  };
  onTestFinished(kill);
  const printed = (count: number) =>
    expect.poll(() => lines.length, { timeout: 40_000, interval: 10 }).toBeGreaterThanOrEqual(count);
  return { lines, ended, kill, printed };
}

/** Checks that the store holds a whole number of the commits of writer.js, and answers how many. */
export async function expectWholeCommits(backend: Backend) {
  const count = (await readOne(backend, 'counter')).value as number;
  const recent = Array.from({ length: 50 }, (_, age) => count - age);
  expect((await backend.read(recent.map((n) => `slot:${n % 50}`))).map(({ value }) => value)).toEqual(recent);
  expect(await backend.range('slots', 0, Infinity)).toEqual(recent.map((n) => ({ member: String(n % 50), score: n })));
  expect(await backend.range('latest', 0, Infinity)).toEqual([{ member: String(count), score: count }]);
  const tokens = await backend.read(Array.from({ length: count + 1000 }, (_, n) => `token:${n}`));
  expect(tokens.flatMap(({ value }, n) => (value ? [n] : []))).toEqual([count]);
  return count;
}
