import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import type { Bot } from '../commands/dispatch/bot.ts';
import type { Attachment } from '../outbox/courier.ts';
import { shipped } from '../shipped.ts';
import { Client } from './client.ts';
import { type Answer, answer, demoRequest } from './demo-api.ts';
import type { History } from './history.ts';
import { Mistake } from './mistake.ts';

const HOST = '127.0.0.1';
const LARGEST_BODY = 16_384;
const PAGE = fileURLToPath(shipped('dist/playground/page'));
const ASSETS = fileURLToPath(shipped('assets'));

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    // The components set an embed's colour through a style attribute.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "media-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    'trusted-types lit-html',
  ].join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

function send(response: ServerResponse, status: number, body: Answer): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}

/** The Host check stops DNS rebinding. Another site may link to the page, and do nothing else. */
function isOwn({ headers, method, socket, url }: IncomingMessage): boolean {
  const own = [HOST, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`));
  const origin = own.find(({ host }) => host === headers.host)?.origin;
  if (!origin) return false;
  if (method === 'POST' || headers.origin) return headers.origin === origin;
  return url === '/' || ['same-origin', 'none', undefined].includes(headers['sec-fetch-site']);
}

async function serveAction(client: Client, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // Node reads no more than the declared length. A body with no declared length could be any size, so it is refused
  // too.
  if (!(Number(request.headers['content-length']) <= LARGEST_BODY)) {
    return send(response, 413, { mistake: 'That is too long to send. Shorten it.' });
  }
  const parsed = demoRequest.safeParse(await json(request).catch(() => undefined));
  if (!parsed.success) return send(response, 400, { mistake: 'The demo cannot read that request. Reload the page.' });
  send(response, 200, await answer(client, parsed.data));
}

/** Tells an open page when to look again, so that it shows other tabs' moves and deferred replies. */
function serveChanges(client: Client, response: ServerResponse): void {
  const notify = (): boolean => response.write('data: change\n\n');
  response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  notify();
  client.history.on('change', notify);
  response.once('close', () => client.history.off('change', notify));
}

async function contentOf(file: Attachment): Promise<string | Uint8Array> {
  if ('path' in file) return readFile(file.path);
  return 'text' in file ? file.text : file.data;
}

async function serveFile(client: Client, path: string, response: ServerResponse): Promise<void> {
  const [, , messageId = '', fileId] = path.split('/');
  const file = client.history.get(messageId)?.files.find(({ id }) => id === fileId);
  if (!file) return send(response, 404, { mistake: 'That file has gone.' });
  const content = await contentOf(file);
  response.setHeader('Content-Type', file.type).setHeader('Content-Disposition', `attachment; filename="${file.name}"`);
  response.end(content);
}

interface DemoOptions {
  /** A free one, unless given. */
  readonly port?: number;
  /** The folder that holds `tiles/`. */
  readonly assets?: string;
}

/** Serves the playable page on loopback. */
export async function serveDemo(
  bot: Bot,
  history: History,
  { port = 0, assets = ASSETS }: DemoOptions = {},
): Promise<{ url: string; close(): Promise<void> }> {
  const client = new Client(bot, history);
  history.setMaxListeners(0);
  const servePage = sirv(PAGE, { etag: true });
  const serveAsset = sirv(assets, { etag: true });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '/' } = request;
    if (!isOwn(request)) return send(response, 403, { mistake: 'The demo answers only its own page.' });
    if (method === 'POST' && url === '/actions') return serveAction(client, request, response);
    if (method !== 'GET' && method !== 'HEAD') return send(response, 405, { mistake: 'Post only to /actions.' });
    if (url === '/changes') return serveChanges(client, response);
    if (url.startsWith('/files/')) return serveFile(client, url, response);
    if (url.startsWith('/tiles/')) return serveAsset(request, response);
    servePage(request, response);
  }

  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    route(request, response).catch((error: unknown) => {
      if (error instanceof Mistake) send(response, 200, { mistake: error.message });
      else send(response, 500, { mistake: `The demo failed: ${error}` });
    });
  });
  await once(server.listen(port, HOST), 'listening');
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
