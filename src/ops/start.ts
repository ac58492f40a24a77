import { setDefaultHighWaterMark } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createBot } from '../commands/dispatch/bot.ts';
import { fetchApplication, inviteLink } from '../discord/application.ts';
import { createEndpoint } from '../discord/endpoint.ts';
import { createGateway } from '../discord/gateway.ts';
import { registerCommands } from '../discord/register.ts';
import { Responder } from '../discord/responder.ts';
import { openBackend } from '../store/open.ts';
import { serveHealth, serveReadiness } from './health.ts';
import { serviceLog } from './log.ts';
import { logMisses } from './misses.ts';
import { listen, type Routes } from './server.ts';
import { requireToken, type Settings, storeLocation } from './settings.ts';
import { stopRequested } from './signals.ts';
import { checkTransport } from './transport-check.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const LONGEST_STOP = 9000;

/**
 * The Redis client writes one socket buffer for each turn of the event loop. At Node's size that is about a dozen
 * commits, which starves play when a flood of events makes each turn long.
 */
const STREAM_BUFFER = 1024 * 1024;

function logStrayErrors(log: Logger): void {
  // No game lives in memory, so a stray rejection harms none, whereas a restart spends one of the day's logins.
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Uncaught exception');
    process.exit(1);
  });
}

/** Runs the bot until it is told to stop. Whatever can be checked is checked before the login, as Discord allows 1,000 a day. */
export async function start(settings: Settings): Promise<void> {
  const { apiUrl, guildId, host, port } = settings;
  const credentials = { token: requireToken(settings), apiUrl };
  const log = serviceLog(settings);
  logStrayErrors(log);
  setDefaultHighWaterMark(false, STREAM_BUFFER);

  const [backend, application, metrics] = await Promise.all([
    openBackend(storeLocation(settings), log),
    fetchApplication(credentials),
    port === undefined ? undefined : import('./metrics.ts').then(({ createMetrics }) => createMetrics()),
  ]);
  const bot = createBot({ backend, log, observe: metrics?.observe });
  if (application.clockOffset !== undefined) bot.setClock(Date.now() + application.clockOffset);
  const changed = await registerCommands(application, bot.definitions, guildId, backend);

  const logMiss = logMisses(log);
  const responder = new Responder({
    apiUrl,
    handle: bot.handle,
    log,
    missed: (miss) => {
      logMiss(miss);
      metrics?.missed(miss);
    },
  });
  const gateway =
    settings.transport === 'gateway' ? createGateway(credentials, settings.shards, responder, log) : undefined;
  const routes: Routes = {
    '/healthz': { GET: serveHealth },
    '/readyz': { GET: serveReadiness(backend, () => gateway?.isReady() ?? true) },
    '/metrics': { GET: metrics?.serve },
    ...(!gateway && { '/interactions': { POST: createEndpoint(application.info.verify_key, responder) } }),
  };
  const stopped = stopRequested();
  const server = port === undefined ? undefined : await listen(routes, host, port);

  log.info({ server: guildId }, changed ? 'Registered the commands' : 'The commands are registered already');
  log.info(`Games are kept in ${backend.description}`);
  log.info(`Open ${inviteLink(application.info)} to add the bot to a server`);
  const { text, remedy } = checkTransport(settings, application.info);
  if (remedy) log.warn(`${text} ${remedy}`);
  if (server) log.info({ host, port: server.port }, `Listening for ${Object.keys(routes).join(', ')}`);

  const finish = async (): Promise<string> => {
    // The gateway stops passing events on at once; its goodbye to Discord is not worth a long wait.
    await Promise.all([Promise.race([gateway?.close(), sleep(1000)]), server?.close()]);
    await responder.drain();
    await bot.close();
    await backend.close();
    return 'Stopped';
  };
  try {
    await (gateway ? Promise.race([stopped, gateway.run()]) : stopped);
  } finally {
    log.info('Finishing the interactions in flight');
    log.info(await Promise.race([finish(), sleep(LONGEST_STOP, 'Stopped without waiting any longer')]));
  }
}
