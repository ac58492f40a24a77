import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createBot } from '../commands/dispatch/bot.ts';
import { fetchApplication, inviteLink, userInstallLink } from '../discord/application.ts';
import { createCourier } from '../discord/courier.ts';
import { allowsUserInstall } from '../discord/definitions.ts';
import { createEndpoint } from '../discord/endpoint.ts';
import { createGateway } from '../discord/gateway.ts';
import { registerCommands } from '../discord/register.ts';
import { type Miss, Responder } from '../discord/responder.ts';
import { Sender } from '../discord/sender.ts';
import { TileUploader } from '../discord/tile-uploader.ts';
import { openBackend } from '../store/open.ts';
import { serveHealth, serveReadiness } from './health.ts';
import { serviceLog } from './log.ts';
import { logMisses } from './misses.ts';
import { listen, type Routes } from './server.ts';
import { requireToken, type Settings, storeLocation } from './settings.ts';
import { stopRequested } from './signals.ts';
import { checkClock, checkTransport } from './transport-check.ts';
import { tuneV8 } from './tuning.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const LONGEST_STOP = 9000;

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
  const { apiUrl, guildId, host, port, shards, privacyUrl, supportUrl } = settings;
  const token = requireToken(settings);
  const log = serviceLog(settings);
  logStrayErrors(log);
  tuneV8();
  const sender = new Sender(apiUrl, (message) => log.error(message));
  const { ban, clock } = sender;
  const rest = sender.restClient(token);

  const opening = openBackend(storeLocation(settings), log);
  const [backend, application, metrics] = await Promise.all([
    opening,
    // To exit during a ban would have a service manager start the bot, and call Discord, again and again.
    ban.waitOut(() => fetchApplication(rest)),
    port === undefined ? undefined : import('./metrics.ts').then(({ createMetrics }) => createMetrics()),
    // A failure waits for the store, since an exit in the middle of a write to LMDB has no exit code.
  ]).finally(() => Promise.allSettled([opening]));
  const uploader = new TileUploader({ application, backend, ban, clock, log });
  const bot = createBot({
    backend,
    courier: createCourier(application, sender, log),
    log,
    links: { privacyUrl, supportUrl },
    tiles: () => uploader.tiles,
    observe: metrics?.observe,
  });
  bot.setClock(clock.now);

  const logMiss = logMisses(log);
  const missed = (miss: Miss): void => {
    logMiss(miss);
    metrics?.missed(miss);
  };
  const onStale = (): void => {
    missed('clock');
    sender.ping();
  };
  const responder = new Responder({ sender, bot, log, missed });
  const gateway =
    settings.transport === 'gateway' ? createGateway({ token, shards, sender, responder, log }) : undefined;
  const [, changed] = await Promise.all([
    gateway?.prepare(),
    ban.waitOut(() => registerCommands(application, bot.definitions, guildId, backend)),
  ]);
  const canAnswer = (): boolean =>
    ban.remaining === 0 && (gateway?.isReady() ?? checkClock(settings, clock).level !== 'problem');
  const routes: Routes = {
    '/healthz': { GET: serveHealth },
    '/readyz': { GET: serveReadiness(backend, canAnswer) },
    '/metrics': { GET: metrics?.serve },
    ...(!gateway && { '/interactions': { POST: createEndpoint(application.info.verify_key, responder, onStale) } }),
  };
  const stopped = Promise.race([stopRequested(), backend.superseded]);
  const server = port === undefined ? undefined : await listen(routes, host, port);

  log.info({ server: guildId }, changed ? 'Registered the commands' : 'The commands are registered already');
  log.info(`Games are kept in ${backend.description}`);
  log.info(`Open ${inviteLink(application.info)} to add the bot to a server`);
  if (allowsUserInstall(application.info)) {
    log.info(`Open ${userInstallLink(application.info)} to add the bot to your account, and play anywhere`);
  }
  for (const { text, remedy } of [checkTransport(settings, application.info), checkClock(settings, clock)]) {
    if (remedy) log.warn(`${text} ${remedy}`);
  }
  if (server) log.info({ host, port: server.port }, `Listening for ${Object.keys(routes).join(', ')}`);

  uploader.start();
  // The first reply then finds a connection open.
  sender.connect();

  const finish = async (): Promise<string> => {
    // The gateway stops passing events on at once; its goodbye to Discord is not worth a long wait.
    const goodbyes = Promise.all([gateway?.close(), uploader.stop()]);
    await Promise.all([Promise.race([goodbyes, sleep(1000)]), server?.close()]);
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
