import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Handle, Reply } from '../../src/commands/dispatch/reply.ts';
import { createEndpoint } from '../../src/discord/endpoint.ts';
import { createGateway } from '../../src/discord/gateway.ts';
import { type Miss, Responder } from '../../src/discord/responder.ts';
import { listen } from '../../src/ops/server.ts';
import { NoAnswer } from '../support/discord.ts';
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
  const responder = new Responder({ apiUrl: discord.apiUrl, handle, log, missed: (miss) => misses.push(miss) });
  if (transport === 'http') {
    const server = await listen({ '/': { POST: createEndpoint(VERIFY_KEY, responder) } }, '127.0.0.1', 0);
    onTestFinished(server.close);
    discord.endpoints.add(`http://127.0.0.1:${server.port}/`);
  } else {
    const gateway = createGateway(discord, undefined, responder, log);
    onTestFinished(gateway.close);
    await Promise.race([gateway.run(), until(gateway.isReady)]);
  }
  const ada = discord.player('Ada');
  const data = commandData('/stats', {}, ada);
  const payload = () => interactionOf(discord.clock.nextId(), ada, 2, data);
  return { discord, responder, misses, logged, ada, payload, ask: () => ada.send(2, data) };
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
    const later = Promise.resolve({ ...withFiles('done'), followUp: text('and more') });
    const { discord, responder, ask } = await connect(transport, async () => ({ response: { type: 5 }, later }));
    discord.failNext('edit', 429);
    const answer = await ask();
    await responder.drain();
    expect([answer.deferred, answer.text, answer.files.length]).toEqual([true, 'done', 2]);
    expect(answer.followUp?.text).toBe('and more');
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

describe('a callback', () => {
  const reply = async () => ({ ...message('first'), followUp: text('second') });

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

test('a flood that could not be answered is not played, and play goes on after it', async () => {
  let played = 0;
  const { discord, responder, misses, payload, ask } = await connect('gateway', async () => {
    played++;
    return message('played');
  });
  discord.intercept = () => true;
  const event = payload();
  const taken = Array.from({ length: 20_000 }, () => responder.take(event)).filter(Boolean).length;
  expect(taken).toBeLessThan(5000);
  expect(misses).toEqual(Array(20_000 - taken).fill('dropped'));

  await responder.drain();
  expect(played).toBe(taken);
  discord.intercept = undefined;
  expect((await ask()).text).toBe('played');
});
