import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { type APIInteraction, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import type { Inline, Responder } from './responder.ts';
import { signatureCheck } from './signature.ts';

const LARGEST_BODY = 1024 * 1024;

/** Gives undefined as soon as the body is too large. The rest is read and discarded, or the sender would miss the 413. */
function readBody(request: IncomingMessage, done: (body: Buffer | undefined) => void): void {
  const chunks: Buffer[] = [];
  let size = 0;
  const giveUp = (): void => {
    request.removeAllListeners('data').removeAllListeners('end').resume();
    done(undefined);
  };
  request.on('end', () => done(Buffer.concat(chunks)));
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > LARGEST_BODY) giveUp();
    else chunks.push(chunk);
  });
  if (Number(request.headers['content-length']) > LARGEST_BODY) giveUp();
}

function parseInteraction(body: Buffer): APIInteraction | undefined {
  try {
    const payload = JSON.parse(body.toString());
    const answerable = typeof payload.id === 'string' && /^\d+$/.test(payload.id) && typeof payload.token === 'string';
    return answerable || payload.type === InteractionType.Ping ? payload : undefined;
  } catch {
    return undefined;
  }
}

function inlineOn(response: ServerResponse): Inline {
  return {
    respond: (payload) => {
      const listening = !response.destroyed;
      response.setHeader('content-type', 'application/json').end(JSON.stringify(payload));
      return listening;
    },
    accept: () => {
      if (!response.headersSent) response.writeHead(202).end();
    },
    refuse: () => void response.writeHead(503).end('No answer could arrive in time.\n'),
  };
}

/**
 * Serves the application's Interactions Endpoint URL. `onStale` is called when a signature is valid but its time is too
 * far off.
 */
export function createEndpoint(verifyKey: string, responder: Responder, onStale: () => void): RequestListener {
  const check = signatureCheck(verifyKey);

  return (request, response) =>
    readBody(request, (body) => {
      if (!body) return response.writeHead(413).end('The body is larger than 1 MiB.\n');
      const verdict = check(request.headers, body);
      if (verdict === 'stale') onStale();
      if (verdict !== 'valid') return response.writeHead(401).end('The signature is wrong or stale.\n');
      const interaction = parseInteraction(body);
      if (!interaction) return response.writeHead(400).end('The body is not an interaction.\n');
      const inline = inlineOn(response);
      if (interaction.type === InteractionType.Ping) return inline.respond({ type: InteractionResponseType.Pong });
      return responder.take(interaction, inline);
    });
}
