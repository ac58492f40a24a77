import { request } from 'undici';
import { beforeAll, expect, test } from 'vitest';
import { serveDemo } from '../../src/playground/demo.ts';
import type { Answer } from '../../src/playground/demo-api.ts';
import { History } from '../../src/playground/history.ts';
import { useBot } from './bot.ts';

const bot = useBot();
let url: URL;

beforeAll(async () => {
  const demo = await serveDemo(bot(), new History());
  url = new URL(demo.url);
  return demo.close;
});

async function get(path: string, headers: Record<string, string> = {}) {
  const { statusCode, body, headers: answered } = await request(new URL(path, url), { headers });
  return { status: statusCode, text: await body.text(), headers: answered };
}

async function post(content: unknown, headers: Record<string, string> = { origin: url.origin }) {
  const body = typeof content === 'string' ? content : JSON.stringify(content);
  const response = await request(new URL('/actions', url), { method: 'POST', headers, body });
  return { status: response.statusCode, answer: (await response.body.json()) as Required<Answer> };
}

test('serves the page and its licences on loopback, under a policy that allows no other host', async () => {
  const page = await get('/');
  expect(url.hostname).toBe('127.0.0.1');
  expect(page.text).toContain('Mastermind');
  expect(page.headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
  expect((await get('/licenses.txt')).text).toContain('@skyra/discord-components-core');
  expect((await get('/..%2fdemo.js')).status).toBe(404);
});

test('refuses other origins and other host names, and plays nothing for them', async () => {
  const start = { channel: 'refused', action: { do: 'type', line: '/mastermind start' } };
  const rebound = `rebound.test:${url.port}`;
  for (const headers of [{}, { origin: 'null' }, { origin: 'http://other.test' }, { origin: 'http://127.0.0.1' }]) {
    expect((await post(start, headers as Record<string, string>)).status).toBe(403);
  }
  expect((await post(start, { host: rebound, origin: `http://${rebound}` })).status).toBe(403);
  expect((await get('/', { host: rebound })).status).toBe(403);
  expect((await get('/changes', { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  expect((await post({ channel: 'refused', action: { do: 'look' } })).answer.screen.messages).toEqual([]);
});

test('refuses a body that is too long or malformed, and a control that is not on the screen', async () => {
  expect((await post({ action: { do: 'type', line: '1'.repeat(20_000) } })).status).toBe(413);
  expect((await post('{"action":')).status).toBe(400);
  expect((await post({ action: { do: 'dance' } })).status).toBe(400);
  expect((await post({ action: { do: 'use', messageId: '1', customId: 'x' } })).answer.mistake).toContain('gone');
  expect((await post({ action: { do: 'submit', formId: '1', answers: [] } })).answer.mistake).toContain('closed');
  expect((await get('/files/1/0')).status).toBe(404);
});

test('serves an attachment as a download', async () => {
  await post({ action: { do: 'type', line: '/mastermind data export' } });
  const { answer } = await post({ action: { do: 'look' } });
  const file = await get(String(answer.screen.messages.at(-1)?.files[0]?.url));
  expect(file.headers['content-disposition']).toMatch(/^attachment/);
  expect(JSON.parse(file.text)).toBeTypeOf('object');
});
