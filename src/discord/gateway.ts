import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import { type Credentials, explainFailure } from './application.ts';
import { SetupError, TOKEN_REMEDY } from './errors.ts';
import type { Responder } from './responder.ts';

export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

export interface Gateway {
  /** Logs in, and rejects if Discord ever ends the session in a way that retrying cannot mend. */
  run(): Promise<never>;
  isReady(): boolean;
  close(): Promise<void>;
}

const CLOSE_REMEDIES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: `DISCORD_TOKEN is not valid. ${TOKEN_REMEDY}`,
  [GatewayCloseCodes.InvalidShard]: 'the shard is not valid. Correct SHARD_IDS and SHARD_COUNT, or remove both.',
  [GatewayCloseCodes.ShardingRequired]: 'the bot needs more shards. Raise SHARD_COUNT, or remove it and restart.',
};

/**
 * discord.js would go on to build an interaction object from every payload and cache its user and channel, and has no
 * option against that. Of all the events, it needs only the one that completes a login.
 */
function skipStructures(client: Client): void {
  const manager = client.ws as unknown as { handlePacket(packet?: GatewayDispatchPayload, shard?: unknown): boolean };
  const handlePacket = manager.handlePacket.bind(manager);
  manager.handlePacket = (packet, shard) => packet?.t === GatewayDispatchEvents.Ready && handlePacket(packet, shard);
}

function logConnection(client: Client, log: Logger): void {
  // While Discord is away a shard tries twice a second, which is worth one line.
  const away = new Set<number>();
  const onConnected = (shard: number, message: string): void => {
    away.delete(shard);
    log.info({ shard }, message);
  };
  client.on(Events.ShardReady, (shard) => onConnected(shard, 'Connected to Discord'));
  client.ws.on(GatewayDispatchEvents.Resumed, (_data, shard) => onConnected(shard, 'Resumed the session'));
  client.on(Events.ShardReconnecting, (shard) => {
    if (!away.has(shard)) log.warn({ shard }, 'No connection to Discord; trying again');
    away.add(shard);
  });
  client.on(Events.ShardError, (err, shard) => log.debug({ err, shard }, 'Gateway error'));
}

function explainLoginFailure(error: Error): never {
  if (!error.message.startsWith('Not enough sessions')) explainFailure(error);
  throw new SetupError(`${error.message}. Find out what keeps restarting the bot, and start it again after that time.`);
}

export function createGateway(
  { token, apiUrl }: Credentials,
  shards: Shards | undefined,
  responder: Responder,
  log: Logger,
): Gateway {
  const client = new Client({
    intents: [],
    rest: { api: apiUrl },
    shards: shards?.ids ?? 'auto',
    // With 'auto' the count is ignored, but at its default of 1 discord.js reads SHARD_COUNT, and throws if it is empty.
    shardCount: shards?.count ?? 2,
  });
  skipStructures(client);
  logConnection(client, log);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => responder.take(interaction));

  return {
    run: () =>
      new Promise((_resolve, reject) => {
        client.on(Events.ShardDisconnect, ({ code }) => {
          const remedy = CLOSE_REMEDIES[code] ?? `${GatewayCloseCodes[code]}. Update mastermind-bot.`;
          reject(new SetupError(`Discord closed the connection for good (${code}): ${remedy}`));
        });
        client.login(token).catch(explainLoginFailure).catch(reject);
      }),
    isReady: () => client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready),
    close: () => {
      client.removeAllListeners(Events.ShardReconnecting);
      return client.destroy();
    },
  };
}
