import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Backend } from '../store/backend.ts';
import { OWN } from '../store/driver.ts';

/** A frozen Redis gives neither an answer nor an error, so a wait this long counts as a failure. */
const STORE_PATIENCE = 1000;
const PROBE_TTL = 60_000;

export const serveHealth: RequestListener = (_request, response) => response.end('ok\n');

export function serveReadiness(backend: Backend, isConnected: () => boolean): RequestListener {
  // A replica and a full store still answer reads, so only a write shows that a move would work.
  const write = (): Promise<boolean> =>
    backend.set(`${OWN}ready`, true, PROBE_TTL).then(
      () => true,
      () => false,
    );
  let probe: Promise<boolean> | undefined;
  return async (_request, response) => {
    probe ??= write().finally(() => {
      probe = undefined;
    });
    const store = await Promise.race([probe, sleep(STORE_PATIENCE, false)]);
    const discord = isConnected();
    response.writeHead(store && discord ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ store, discord }));
  };
}
