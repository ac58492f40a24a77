import { spawnSync } from 'node:child_process';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Gatherer } from '../../src/discord/gatherer.ts';
import { type Call, Sender } from '../../src/discord/sender.ts';
import { until } from '../support/until.ts';
import { ownDiscord } from './fixtures.ts';

const call = (sender: Sender, method: Call['method'] = 'GET', route = '/gateway') =>
  sender.send({ method, route, deadline: performance.now() + 30_000, patience: 30_000 });

test('600 calls are under way at once when Discord is slow to answer', async () => {
  const discord = await ownDiscord();
  const held: ServerResponse[] = [];
  discord.intercept = (_request, response) => held.push(response) > 0;
  const sender = new Sender(discord.apiUrl);
  const results = Promise.all(Array.from({ length: 600 }, () => call(sender)));
  await until(() => held.length === 600);
  for (const response of held) response.end();
  expect(new Set((await results).map(({ status }) => status))).toEqual(new Set([200]));
});

test.skipIf(process.platform === 'win32')('calls queue when connections would use up the open files', () => {
  const script = `
    const { Sender } = await import('${new URL('../../dist/discord/sender.js', import.meta.url)}');
    const sender = new Sender('http://127.0.0.1');
    console.log([300, 301].map((calls) => sender.expectedWait(calls) > 0).join());`;
  const command = 'ulimit -n 400 && "$0" --input-type=module -e "$1"';
  expect(String(spawnSync('sh', ['-c', command, process.execPath, script]).stdout)).toBe('false,true\n');
});

test('a connection outlives a pause between guesses, and is used every two minutes', async () => {
  const discord = await ownDiscord();
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const sender = new Sender(discord.apiUrl);
  await call(sender);
  // undici's own limit is four seconds.
  await sleep(5000);
  vi.advanceTimersByTime(120_000);
  await until(() => discord.pings.length === 2);
  expect(discord.connections).toBe(1);
});

test('under load a deletion opens a spare connection, and the next reply finds it open', async () => {
  const discord = await ownDiscord();
  const held: ServerResponse[] = [];
  discord.intercept = (request, response) => {
    if (request.url?.endsWith('/slow')) held.push(response);
    else response.end();
    return true;
  };
  const sender = new Sender(discord.apiUrl);
  const slow = Array.from({ length: 16 }, () => call(sender, 'GET', '/slow'));
  await until(() => held.length === 16);
  const opened = [];
  for (const method of ['POST', 'POST', 'DELETE', 'DELETE', 'DELETE'] as const) {
    await call(sender, method);
    opened.push(discord.connections - 16);
  }
  await Promise.all([call(sender, 'POST'), call(sender, 'POST'), call(sender, 'POST')]);
  expect([...opened, discord.connections - 16]).toEqual([1, 1, 2, 3, 3, 3]);
  for (const response of held) response.end();
  await Promise.all(slow);
});

test('work is held only while many calls are under way to a distant Discord, and none overtakes what is held', async () => {
  const gatherer = new Gatherer();
  expect([gatherer.turn(10, 300), gatherer.turn(1000, 5)]).toEqual([undefined, undefined]);
  const started: number[] = [];
  const start = async (n: number, calls: number) => {
    await gatherer.turn(calls, 300);
    started.push(n);
  };
  await Promise.all([start(1, 1000), start(2, 0), start(3, 1000)]);
  expect(started).toEqual([1, 2, 3]);
  expect(gatherer.turn(10, 300)).toBeUndefined();
});
