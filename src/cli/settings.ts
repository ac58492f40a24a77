import type { LevelWithSilent } from 'pino';
import { SetupError, TOKEN_REMEDY } from '../discord/errors.ts';
import type { Shards } from '../discord/gateway.ts';
import type { StoreLocation } from '../store/open.ts';

export interface Settings {
  readonly token: string | undefined;
  readonly apiUrl: string;
  readonly guildId: string | undefined;
  readonly redisUrl: string | undefined;
  readonly redisTlsVerify: boolean;
  readonly dataDir: string | undefined;
  readonly privacyUrl: string | undefined;
  readonly supportUrl: string | undefined;
  readonly logLevel: LevelWithSilent;
  readonly transport: 'gateway' | 'http';
  readonly host: string;
  readonly port: number | undefined;
  readonly shards: Shards | undefined;
  readonly production: boolean;
  /** Names in the .env file that mean nothing to the bot. */
  readonly unknownNames: readonly string[];
}

export const DEFAULT_DATA_DIR = './data';

export function requireToken({ token }: Settings): string {
  if (!token) throw new SetupError(`DISCORD_TOKEN is not set. ${TOKEN_REMEDY}`);
  return token;
}

export function storeLocation({ redisUrl, redisTlsVerify, dataDir, production }: Settings): StoreLocation {
  if (redisUrl) return { redisUrl, verifyTls: redisTlsVerify, unusedDataDir: dataDir ?? DEFAULT_DATA_DIR };
  if (production && !dataDir) {
    throw new SetupError(
      "NODE_ENV is production, where a host's disk may not last. Set REDIS_URL, or DATA_DIR to a folder that is kept.",
    );
  }
  return { dataDir: dataDir ?? DEFAULT_DATA_DIR };
}
