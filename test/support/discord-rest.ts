import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal, type Upload } from './discord-exchange.ts';

/** `nothing` never answers, `reset` cuts the connection, and `lost` carries out the call and then cuts it. */
export type Fault = 429 | 500 | 'nothing' | 'reset' | 'lost';

const ROUTES = {
  callback: /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/,
  edit: /^PATCH \/webhooks\/(\d+)\/([^/]+)\/messages\/(?:@|%40)original$/,
  followUp: /^POST \/webhooks\/(\d+)\/([^/]+)$/,
  original: /^GET \/webhooks\/(\d+)\/([^/]+)\/messages\/(?:@|%40)original$/,
  delete: /^DELETE \/webhooks\/(\d+)\/([^/]+)\/messages\/(?:@|%40)original$/,
  post: /^POST \/channels\/(\d+)\/messages$/,
  editMessage: /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/,
  deleteMessage: /^DELETE \/channels\/(\d+)\/messages\/(\d+)$/,
  emoji: /^(?:GET|POST|DELETE) \/applications\/(\d+)\/emojis(?:\/(\d+))?$/,
  ping: /^GET \/gateway$/,
  gateway: /^GET \/gateway\/bot$/,
  application: /^GET (?:\/oauth2)?\/applications\/(?:@|%40)me$/,
  getCommands: /^GET \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/,
  putCommands: /^PUT \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/,
  unknown: /^/,
};
const ROUTE_NAMES = Object.keys(ROUTES) as (keyof typeof ROUTES)[];

/** One request to the REST API. */
export interface Call {
  readonly route: keyof typeof ROUTES;
  readonly method: string;
  /** Without `/api/v10` and the query. */
  readonly path: string;
  /** The ids and tokens in the path. */
  readonly params: readonly (string | undefined)[];
  readonly headers: IncomingMessage['headers'];
  body?: unknown;
  files: readonly Upload[];
  status?: number;
}

export function callOf({ method = '', url = '', headers }: IncomingMessage): Call {
  const path = url.replace(/^\/api\/v10|\?.*/g, '');
  const line = url.startsWith('/api/v10/') ? `${method} ${path}` : '';
  const route = ROUTE_NAMES.find((name) => ROUTES[name].test(line)) ?? 'unknown';
  return { route, method, path, params: ROUTES[route].exec(line)?.slice(1) ?? [], headers, files: [] };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, 50109, 'The request body contains invalid JSON.');
  }
}

export async function parseBody(call: Call, bytes: Buffer): Promise<void> {
  const type = call.headers['content-type'] ?? '';
  if (bytes.length === 0) return;
  if (type.startsWith('application/json')) {
    call.body = parseJson(String(bytes));
    return;
  }
  if (!type.startsWith('multipart/form-data')) throw new Refusal(400, 50035, `Invalid Content-Type: ${type}`);
  const form = await new Response(new Uint8Array(bytes), { headers: { 'content-type': type } }).formData();
  const payload = form.get('payload_json') ?? '';
  call.body = parseJson(typeof payload === 'string' ? payload : await payload.text());
  const files: Upload[] = [];
  for (let file = form.get('files[0]'); file && typeof file !== 'string'; file = form.get(`files[${files.length}]`)) {
    files.push({ name: file.name, type: file.type, data: Buffer.from(await file.arrayBuffer()) });
  }
  call.files = files;
}

export function sendJson(response: ServerResponse, status: number, body?: unknown): void {
  response.statusCode = status;
  if (body !== undefined) response.setHeader('content-type', 'application/json');
  response.end(body === undefined ? undefined : JSON.stringify(body));
}

/** A ban comes from Cloudflare, in front of the API, and so is a web page. */
export function sendBan(response: ServerResponse, seconds: number): void {
  response.writeHead(429, { 'retry-after': String(Math.ceil(seconds)), 'content-type': 'text/html' });
  response.end('<!DOCTYPE html><title>Access denied</title>');
}

export function sendFault(response: ServerResponse, fault: Fault, retryAfter: number): void {
  if (fault === 429) {
    response.setHeader('retry-after', Math.ceil(retryAfter)).setHeader('x-ratelimit-scope', 'shared');
    sendJson(response, 429, { message: 'You are being rate limited.', retry_after: retryAfter, global: false });
  } else if (fault === 500) sendJson(response, 500, { message: '500: Internal Server Error', code: 0 });
  else if (fault !== 'nothing') response.destroy();
}
