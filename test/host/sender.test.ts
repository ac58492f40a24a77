import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { createSecureServer } from 'node:http2';
import { setTimeout as sleep } from 'node:timers/promises';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Gatherer } from '../../src/discord/gatherer.ts';
import { type Call, Sender } from '../../src/discord/sender.ts';
import { selfSigned } from '../store/stores.ts';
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
    const { Sender } = await import('${new URL('../../src/discord/sender.ts', import.meta.url)}');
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

test('over TLS a call goes by HTTP/1.1, and a new connection resumes the session of an earlier one', async () => {
  const [cert, key] = Object.values(await selfSigned()).map((file) => readFileSync(file, 'utf8'));
  const trusted = getCACertificates();
  setDefaultCACertificates([cert]);
  const seen = [];
  const server = createSecureServer({ cert, key, allowHTTP1: true }, ({ httpVersion, socket }, response) => {
    seen.push([httpVersion, socket.isSessionReused()]);
    response.writeHead(204, { connection: 'close' }).end();
  });
  onTestFinished(() => {
    setDefaultCACertificates(trusted);
    server.close();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const sender = new Sender(`https://127.0.0.1:${server.address().port}`);
  await call(sender);
  await sender.restClient('token').get('/gateway');
  expect(seen).toEqual([
    ['1.1', false],
    ['1.1', true],
  ]);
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
  await Promise.all(Array.from({ length: 16 }, () => call(sender)));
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

test.each([
  ['many calls are under way to a distant Discord', { calls: 1000, trip: 240, work: 3 }, [5]],
  ['Discord is very far away', { calls: 1000, trip: 900, work: 3 }, [7]],
  ['Discord is near', { calls: 1000, trip: 30, work: 3 }, []],
  ['few calls are under way', { calls: 10, trip: 300, work: 3 }, []],
  ['the last group took a whole cycle', { calls: 1000, trip: 300, work: 12 }, []],
  ['the process has no time to spare', { calls: 1000, trip: 300, work: 3, idle: 0 }, []],
])('the pauses of the event loop when %s', async (_, { calls, trip, work, idle = 1 }, expected) => {
  const wait = vi.spyOn(Atomics, 'wait');
  const timing = vi.spyOn(performance, 'nodeTiming', 'get').mockReturnValue({ idleTime: 0 });
  vi.spyOn(performance, 'now').mockReturnValue(work);
  onTestFinished(() => void vi.restoreAllMocks());
  const gatherer = new Gatherer();
  for (let n = 0; n < 3; n++) gatherer.note(calls, trip);
  timing.mockReturnValue({ idleTime: idle });
  await sleep(5);
  expect(wait.mock.calls.map((args) => args[3])).toEqual(expected);
});
