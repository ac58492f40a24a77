import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../src/cli/server.ts';
import type { Bot } from '../../src/commands/dispatch/bot.ts';
import { type Handle, type Reply, sendRest } from '../../src/commands/dispatch/reply.ts';
import { fetchApplication } from '../../src/discord/application.ts';
import { createCourier } from '../../src/discord/courier.ts';
import { createEndpoint } from '../../src/discord/endpoint.ts';
import { createGateway } from '../../src/discord/gateway.ts';
import { type Miss, Responder } from '../../src/discord/responder.ts';
import { Sender } from '../../src/discord/sender.ts';
import { NoAnswer } from '../support/discord.ts';
import { snowflakeAt } from '../support/discord-clock.ts';
import { VERIFY_KEY } from '../support/discord-endpoint.ts';
import { commandData, interactionOf } from '../support/discord-payloads.ts';
import { until } from '../support/until.ts';
import { callsTo, ownDiscord } from './fixtures.ts';

const SOUND = resolve('assets/sounds/win.wav');
const text = (content: string) => ({ content, allowed_mentions: { parse: [] } });
const message = (content: string, more = {}): Reply => ({ response: { type: 4, data: { ...text(content), ...more } } });
const withFiles = (content: string): Reply => ({
  ...message(content, { attachments: ['win.wav', 'data.json'].map((filename, id) => ({ id, filename })) }),
  files: [
    { name: 'win.wav', type: 'audio/wav', path: SOUND },
    { name: 'data.json', type: 'application/json', text: '"é"' },
  ],
});

/** A real transport and responder, with the test choosing the bot's replies. */
async function connect(transport: string, handle: Handle) {
  const discord = await ownDiscord();
  const misses: Miss[] = [];
  const logged: string[] = [];
  const log = pino({ level: 'error' }, { write: (line) => logged.push(line) });
  const sender = new Sender(discord.apiUrl);
  const courier = createCourier(await fetchApplication(sender.restClient(discord.token)), sender, log);
  const finisher: Bot['finisher'] =
    ({ token }, reply) =>
    async () =>
      sendRest(courier, token, reply, (await reply.later) ?? reply);
  const responder = new Responder({ sender, bot: { handle, finisher }, log, missed: (miss) => misses.push(miss) });
  if (transport === 'http') {
    const server = await listen({ '/': { POST: createEndpoint(VERIFY_KEY, responder, () => {}) } }, '127.0.0.1', 0);
    onTestFinished(server.close);
    discord.endpoints.add(`http://127.0.0.1:${server.port}/`);
  } else {
    const gateway = createGateway({ token: discord.token, sender, responder, log });
    onTestFinished(gateway.close);
    await Promise.race([gateway.run(), until(gateway.isReady)]);
  }
  const ada = discord.player('Ada');
  const data = commandData('/stats', {}, ada);
  const payload = (age = 0) => interactionOf(snowflakeAt(discord.clock.now - age), ada, 2, data);
  return { discord, sender, courier, responder, misses, logged, ada, payload, ask: () => ada.send(2, data) };
}

describe.each(['gateway', 'http'])('by %s', (transport) => {
  test('a plain reply costs at most one call', async () => {
    const { discord, responder, ask } = await connect(transport, async () => message('hello'));
    const before = discord.calls.length;
    expect((await ask()).text).toBe('hello');
    await responder.drain();
    expect(discord.calls.length - before).toBe(transport === 'http' ? 0 : 1);
    expect(discord.violations).toEqual([]);
  });

  test('files arrive whole, even at the second attempt', async () => {
    const { discord, ask } = await connect(transport, async () => withFiles('here'));
    discord.failNext('callback', 500);
    const [sound, data] = (await ask()).files;
    expect(sound).toMatchObject({ name: 'win.wav', type: 'audio/wav' });
    expect(sound?.data.equals(readFileSync(SOUND))).toBe(true);
    expect(String(data?.data)).toBe('"é"');
    expect(discord.violations).toEqual([]);
  });

  test('a deferred reply edits the original, with its files, and then follows up', async () => {
    const later = Promise.resolve({ ...withFiles('done'), followUps: [text('and more')] });
    const { discord, responder, ask } = await connect(transport, async () => ({ response: { type: 5 }, later }));
    discord.failNext('edit', 429);
    const answer = await ask();
    await responder.drain();
    expect([answer.deferred, answer.text, answer.files.length]).toEqual([true, 'done', 2]);
    expect(answer.followUp?.text).toBe('and more');
  });

  test('an event a minute old is not played, and the next one is', async () => {
    const handle = vi.fn(async () => message('played'));
    const { discord, responder, misses, payload, ask } = await connect(transport, handle);
    responder.take(payload(60_000));
    expect([misses, handle.mock.calls]).toEqual([['expired'], []]);
    expect((await ask()).text).toBe('played');
    expect(discord.violations).toEqual([]);
  });

  test("a webhook's 404 is the last call", async () => {
    const later = Promise.resolve({ ...message('done'), followUps: [text('and more')] });
    const { discord, responder, misses, payload } = await connect(transport, async () => ({
      response: { type: 5 },
      later,
    }));
    const paths: unknown[] = [];
    discord.intercept = ({ url }, response) => {
      if (!url?.includes('/webhooks/')) return false;
      paths.push(url);
      response.writeHead(404, { 'content-type': 'application/json' }).end('{"code":10015}');
      return true;
    };
    discord.deliver(payload()).catch(() => {});
    await until(() => paths.length > 0);
    await responder.drain();
    expect([paths.length, misses]).toEqual([1, ['rejected']]);
  });

  test.each([
    [7, 'update'],
    [4, 'message'],
  ])('type %i after a deferred update comes as: %s', async (type, seenAs) => {
    const later = Promise.resolve({ response: { type, data: text('after') } } as Reply);
    const { ada, ask } = await connect(transport, async (interaction) =>
      interaction.type === 2 ? message('before') : { response: { type: 6 }, later },
    );
    const answer = await ada.pressId(await ask(), 'button');
    expect([answer.type, answer.text]).toEqual([seenAs, 'after']);
  });
});

test.each([1600, 3500])('a deferral that Discord takes %i ms to confirm is still finished', async (latency) => {
  const later = Promise.resolve(message('done'));
  const { discord, responder, misses, ask } = await connect('gateway', async () => ({ response: { type: 5 }, later }));
  discord.latency = latency;
  expect((await ask()).text).toBe('done');
  await responder.drain();
  expect([...misses, ...discord.violations]).toEqual([]);
});

test("the time that an event spent on its way counts against the handler's deadline", async () => {
  let age = 0;
  const { discord, payload, ask } = await connect('gateway', async (_interaction, madeAt) => {
    age = performance.now() - madeAt;
    return message('played');
  });
  await ask();
  await discord.deliver(payload(1200));
  expect(age).toBeGreaterThan(500);
});

test("after a sleep that the machine's timer missed, a resume first asks for Discord's time", async () => {
  const { discord, sender } = await connect('gateway', async () => message('played'));
  discord.clock.advance(3_600_000);
  discord.gateway.drop();
  await until(() => discord.gateway.connected[0]?.resumes);
  expect(Math.abs(sender.clock.now - discord.clock.now)).toBeLessThan(5000);
});

describe('a callback', () => {
  const reply = async () => ({ ...message('first'), followUps: [text('second')] });

  test.each([429, 500, 'reset', 'nothing', 'lost'] as const)('outlasts %s, and follows up once', async (fault) => {
    const { discord, responder, misses, logged, ask } = await connect('gateway', reply);
    discord.failNext('callback', fault);
    const answer = await ask();
    await responder.drain();
    expect(callsTo(discord, 'callback')).toHaveLength(2);
    expect(answer.exchange.followUps.map(({ body }) => body.content)).toEqual(['second']);
    expect([...misses, ...logged, ...discord.violations]).toEqual([]);
  });

  test('for a second copy of an event is no error, and does not follow up again', async () => {
    const { discord, responder, misses, logged, ask } = await connect('gateway', reply);
    discord.repeat((await ask()).interaction);
    await until(() => callsTo(discord, 'callback').length === 2);
    await responder.drain();
    expect(callsTo(discord, 'followUp')).toHaveLength(1);
    expect([...misses, ...logged]).toEqual([]);
  });

  test('is given up when the rate limit outlasts the deadline', async () => {
    const { discord, misses, ask } = await connect('gateway', reply);
    discord.retryAfter = 5;
    discord.failNext('callback', 429);
    await expect(ask()).rejects.toThrow(NoAnswer);
    expect(misses).toEqual(['unreachable']);
    expect(callsTo(discord, 'callback')).toHaveLength(1);
    expect(callsTo(discord, 'followUp')).toEqual([]);
  });

  test('that Discord rejects is logged without its token or its text', async () => {
    const { discord, responder, misses, logged, ask } = await connect('gateway', async () =>
      message('9087'.repeat(600)),
    );
    await expect(ask()).rejects.toThrow(/Invalid Form Body/);
    await responder.drain();
    expect(misses).toEqual(['rejected']);
    expect(logged.join()).toContain('"code":50035');
    for (const secret of ['90879087', ...discord.exchanges.keys()]) expect(logged.join()).not.toContain(secret);
  });
});

test.each([
  ['is sent again', false, 2],
  ['is left in doubt if it may be sent only once', true, 1],
])('a follow-up whose answer is lost %s', async (_, once, copies) => {
  const { discord, courier, ask } = await connect('gateway', async () => message('first'));
  const { exchange } = await ask();
  discord.failNext('followUp', 429, 'lost');
  const sent = await courier.followUp(exchange.interaction.token, text('second'), undefined, { once });
  expect(sent).toMatchObject(once ? { status: 'failed', inDoubt: true } : { status: 'sent' });
  expect(exchange.followUps).toHaveLength(copies);
});

/** Stops the timer by which interactions age, so that a slow machine drops no more of them. */
function stopTime() {
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => now.mockRestore());
  return () => now.mockRestore();
}

test('of a flood, what could not be answered is not played, and play goes on after it', async () => {
  let played = 0;
  const { responder, misses, payload, ask } = await connect('gateway', async () => {
    played++;
    return message('played');
  });
  const inline = { respond: vi.fn(() => true), accept: vi.fn(), refuse: vi.fn() };
  const startTime = stopTime();
  const event = payload();
  for (let sent = 0; sent < 20_000; sent++) responder.take(event, inline);
  expect(played).toBe(512);

  await responder.drain();
  expect(played).toBe(4096);
  expect(misses).toEqual(Array(20_000 - played).fill('dropped'));
  expect(inline.respond).toHaveBeenCalledTimes(played);
  expect(inline.refuse).toHaveBeenCalledTimes(misses.length);
  startTime();
  expect((await ask()).text).toBe('played');
});

test('those that wait their turn are played in order, unless they have waited too long', async () => {
  const order: string[] = [];
  const held: (() => void)[] = [];
  const { responder, misses, payload } = await connect('gateway', async ({ token }) => {
    if (order.push(token) <= 512) await new Promise<void>((release) => held.push(release));
    return message('played');
  });
  const inline = { respond: () => true, accept: () => {}, refuse: () => {} };
  stopTime();
  const [event, later] = [payload(), payload(-1100)];
  for (let sent = 0; sent < 512; sent++) responder.take(event, inline);
  responder.take({ ...event, token: 'stale' }, inline);
  // A newer id moves the estimate of Discord's time on.
  for (const token of ['first', 'second']) responder.take({ ...later, token }, inline);
  expect([order.length, misses]).toEqual([512, []]);

  for (const release of held) release();
  await responder.drain();
  expect(order.slice(512)).toEqual(['first', 'second']);
  expect(misses).toEqual(['dropped']);
});
