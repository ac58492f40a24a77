import { WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayCloseCodes, GatewayDispatchEvents } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { explainFailure } from './application.ts';
import { SetupError, TOKEN_REMEDY } from './errors.ts';
import type { Responder } from './responder.ts';
import type { Sender } from './sender.ts';

export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

export interface GatewayOptions {
  readonly token: string;
  /** By default, as many as Discord recommends. */
  readonly shards?: Shards;
  readonly sender: Sender;
  readonly responder: Responder;
  readonly log: Logger;
}

export interface Gateway {
  /** Asks Discord where to connect, which is no login. If that fails, `run` asks again and reports it. */
  prepare(): Promise<unknown>;
  /** Logs in, and rejects if Discord ever ends the session in a way that retrying cannot mend. */
  run(): Promise<never>;
  isReady(): boolean;
  close(): Promise<void>;
}

/** The close codes after which a shard does not connect again. */
const CLOSE_REMEDIES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: `DISCORD_TOKEN is not valid. ${TOKEN_REMEDY}`,
  [GatewayCloseCodes.InvalidShard]: 'the shard is not valid. Correct SHARD_IDS and SHARD_COUNT, or remove both.',
  [GatewayCloseCodes.ShardingRequired]: 'the bot needs more shards. Raise SHARD_COUNT, or remove it and restart.',
  [GatewayCloseCodes.InvalidAPIVersion]: 'InvalidAPIVersion. Update mastermind-bot.',
  [GatewayCloseCodes.InvalidIntents]: 'InvalidIntents. Update mastermind-bot.',
  [GatewayCloseCodes.DisallowedIntents]: 'DisallowedIntents. Update mastermind-bot.',
};

function explainLoginFailure(error: Error): never {
  if (!error.message.startsWith('Not enough sessions')) explainFailure(error);
  throw new SetupError(`${error.message}. Find out what keeps restarting the bot, and start it again after that time.`);
}

/** Uses the gateway layer of discord.js, which gives raw events. Its `Client` would build and cache objects from each. */
export function createGateway({ token, shards, sender, responder, log }: GatewayOptions): Gateway {
  const manager = new WebSocketManager({
    token,
    intents: 0,
    rest: sender.restClient(token),
    shardIds: shards ? [...shards.ids] : null,
    shardCount: shards?.count ?? null,
  });
  const away = new Set<number>();
  let loggedIn = false;

  const onConnected = (shard: number, message: string): void => {
    away.delete(shard);
    log.info({ shard }, message);
  };
  manager.on(WebSocketShardEvents.Ready, (_data, shard) => onConnected(shard, 'Connected to Discord'));
  manager.on(WebSocketShardEvents.Resumed, (shard) => onConnected(shard, 'Resumed the session'));
  const onError = (err: Error, shard: number): void => log.debug({ err, shard }, 'Gateway error');
  manager.on(WebSocketShardEvents.Error, onError).on(WebSocketShardEvents.SocketError, onError);
  manager.on(WebSocketShardEvents.Dispatch, (event) => {
    if (event.t === GatewayDispatchEvents.InteractionCreate) responder.take(event.d);
  });

  return {
    prepare: () => manager.fetchGatewayInformation().catch(() => undefined),
    run: () =>
      new Promise((_resolve, reject) => {
        manager.on(WebSocketShardEvents.Closed, (code, shard) => {
          const remedy = CLOSE_REMEDIES[code];
          if (remedy) return reject(new SetupError(`Discord closed the connection for good (${code}): ${remedy}`));
          // A shard retries twice a second, so only its first failure is logged.
          if (!away.has(shard)) log.warn({ shard }, 'No connection to Discord; trying again');
          away.add(shard);
          // If this machine was asleep, its timer stood still, and the events about to be replayed would look fresh.
          sender.ping();
        });
        const logIn = async (): Promise<void> => {
          await manager.connect().catch(explainLoginFailure);
          loggedIn = true;
        };
        sender.ban.waitOut(logIn).catch(reject);
      }),
    isReady: () => loggedIn && away.size === 0,
    close: async () => {
      loggedIn = false;
      manager.removeAllListeners(WebSocketShardEvents.Closed).removeAllListeners(WebSocketShardEvents.Dispatch);
      await manager.destroy();
    },
  };
}
