import { once } from 'node:events';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { request } from 'undici';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startHttpBot } from '../support/bot-process.ts';
import { type StandIn, startDiscord } from '../support/discord.ts';
import { postSigned, signedHeaders } from '../support/discord-endpoint.ts';
import { own, ownDiscord } from './fixtures.ts';

const PING = '{"type":1}';
const MIB = 1024 * 1024;

let discord: StandIn;
let bot: Awaited<ReturnType<typeof startHttpBot>>;

beforeAll(async () => {
  discord = await startDiscord();
  bot = await startHttpBot(discord);
});

afterAll(async () => {
  await bot.kill();
  await discord.close();
});

async function post(body: string | Readable, headers = signedHeaders(String(body))) {
  const response = await request(`${bot.url}/interactions`, { method: 'POST', body, headers });
  return { status: response.statusCode, text: await response.body.text() };
}

test('answers a ping, and plays without logging in', async () => {
  expect(await post(PING)).toEqual({ status: 200, text: PING });
  expect((await discord.player('Ada').run('/mastermind start')).text).toContain('Welcome to Mastermind');
  expect(discord.gateway.identifies).toBe(0);
});

test.each([
  ['no signature', () => ({})],
  ['the signature of another body', () => signedHeaders('{"type":2}')],
  ['a signature that is not hex', () => ({ ...signedHeaders(PING), 'x-signature-ed25519': 'z'.repeat(128) })],
  ['a timestamp that is no number', () => ({ ...signedHeaders(PING), 'x-signature-timestamp': 'now' })],
  ['a timestamp six minutes old', () => signedHeaders(PING, Date.now() - 360_000)],
  ['a timestamp six minutes ahead', () => signedHeaders(PING, Date.now() + 360_000)],
])('%s gets 401', async (_fault, headers) => {
  expect((await post(PING, headers())).status).toBe(401);
});

test('a timestamp four minutes old passes', async () => {
  expect((await post(PING, signedHeaders(PING, Date.now() - 240_000))).status).toBe(200);
});

test.each([600_000, -600_000])(
  'a clock %i ms off is logged without a flood, and is not ready until it is right',
  async (skew) => {
    const skewed = await ownDiscord();
    const running = own(await startHttpBot(skewed));
    const { url } = running;
    const readiness = async () => (await fetch(`${url}/readyz`)).status;
    expect(await readiness()).toBe(200);

    skewed.clock.advance(skew);
    for (let i = 0; i < 20; i++)
      expect((await postSigned(`${url}/interactions`, PING, skewed.clock.now)).status).toBe(401);
    await running.until(async () => (await readiness()) === 503);
    const lines = running.output.match(/got 401.*time synchronisation/g)?.length;
    expect(lines).toBeGreaterThan(0);
    expect(lines).toBeLessThan(5);

    skewed.clock.advance(-skew);
    // The bot would learn of it from its next call to Discord, and this request makes it call sooner.
    await running.until(async () => {
      await postSigned(`${url}/interactions`, PING, 0);
      return (await readiness()) === 200;
    });
  },
);

test('a body over 1 MiB gets 413, whether or not it declares its length', async () => {
  const tooLarge = PING.padEnd(MIB + 1);
  expect((await post(PING.padEnd(MIB))).status).toBe(200);
  expect((await post(tooLarge)).status).toBe(413);
  expect((await post(Readable.from([tooLarge, tooLarge]), signedHeaders(tooLarge))).status).toBe(413);
});

test.each(['', 'null', '{"type":2}', '{"type":', '{"id":"x","token":"t"}'])(
  'the signed body %j gets 400',
  async (body) => {
    expect((await post(body)).status).toBe(400);
  },
);

test('a slow sender is timed out, in its headers or in its body', async () => {
  const head = 'POST /interactions HTTP/1.1\r\nHost: bot\r\n';
  const answers = [head, `${head}Content-Length: 10\r\n\r\n{`].map(async (beginning) => {
    const socket = connect(Number(new URL(bot.url).port), '127.0.0.1');
    socket.write(beginning);
    const [answer] = await once(socket, 'data');
    await once(socket, 'close');
    return String(answer).split('\r\n')[0];
  });
  expect(await Promise.all(answers)).toEqual(Array(2).fill('HTTP/1.1 408 Request Timeout'));
  expect((await post(PING)).status).toBe(200);
});

test('other paths and methods are refused', async () => {
  expect((await fetch(`${bot.url}/interactions`)).status).toBe(405);
  expect((await fetch(`${bot.url}/elsewhere`)).status).toBe(404);
});

test('stops at SIGTERM although a connection is being kept alive', async () => {
  await post(PING);
  expect(await bot.stop()).toBe(0);
  expect(bot.output).toContain('"Stopped"');
});
