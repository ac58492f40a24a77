import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Backend } from '../store/backend.ts';

/** A frozen Redis never fails a call, so silence has to count as failure. */
const STORE_PATIENCE = 1000;

export const serveHealth: RequestListener = (_request, response) => response.end('ok\n');

export function serveReadiness(backend: Backend, isConnected: () => boolean): RequestListener {
  return async (_request, response) => {
    const answers = backend.read(['readiness']).then(
      () => true,
      () => false,
    );
    const store = await Promise.race([answers, sleep(STORE_PATIENCE, false)]);
    const discord = isConnected();
    response.writeHead(store && discord ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ store, discord }));
  };
}
