import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SetupError } from '../discord/errors.ts';

/** Listeners by path, then by method. */
export type Routes = Readonly<Record<string, Readonly<Record<string, RequestListener | undefined>>>>;

export interface Server {
  readonly port: number;
  /** Takes no more requests, and resolves when those under way are answered. */
  close(): Promise<void>;
}

/** Discord gives up on a request after three seconds, so a slower sender is not Discord. */
const SLOWEST_REQUEST = 3000;
/** Longer than the 60 s for which load balancers commonly keep an idle connection, so that they close it first. */
const KEEP_ALIVE = 65_000;

export async function listen(routes: Routes, host: string, port: number): Promise<Server> {
  const paths = new Map(Object.entries(routes));
  const server = createServer(
    {
      requestTimeout: SLOWEST_REQUEST,
      headersTimeout: SLOWEST_REQUEST,
      connectionsCheckingInterval: 500,
      keepAliveTimeout: KEEP_ALIVE,
    },
    (request, response) => {
      if (!server.listening) response.setHeader('connection', 'close');
      const route = paths.get(request.url?.split('?', 1)[0] ?? '');
      const serve = route?.[request.method === 'HEAD' ? 'GET' : String(request.method)];
      if (serve) serve(request, response);
      else if (route) response.writeHead(405, { allow: Object.keys(route).join(', ') }).end();
      else response.writeHead(404).end('Not found.\n');
    },
  );
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(
      `Cannot listen on ${host}:${port} (${error.code}). Choose a free PORT and a HOST of this machine.`,
    );
  });

  return {
    port: (server.address() as AddressInfo).port,
    close: async () => {
      // Node closes only the connections that are idle now, and would keep the rest alive after their answers.
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const cutOff = setTimeout(() => server.closeAllConnections(), 2 * SLOWEST_REQUEST);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(cutOff);
    },
  };
}
