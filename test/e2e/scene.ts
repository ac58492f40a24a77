import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import type { Game } from '../../src/kinds/list.ts';
import type { Backend } from '../../src/store/backend.ts';
import type { Driver } from '../../src/store/driver.ts';
import { withDriver } from '../../src/store/open.ts';
import type { Answer } from '../support/answer.ts';
import { type BotProcess, startBot, startHttpBot } from '../support/bot-process.ts';
import { startDiscord } from '../support/discord.ts';
import { TOKEN_START } from '../support/discord-payloads.ts';
import { hasRedis, startRedis } from '../support/redis.ts';

type StoreName = 'LMDB' | 'Redis';
export type Scene = Awaited<ReturnType<typeof setScene>>;

/** A stand-in and an empty store. When the test ends, Discord's rules must have held and no log may have a token. */
async function setScene(store: StoreName) {
  const discord = await startDiscord();
  const dataDir = mkdtempSync(join(tmpdir(), 'mastermind-e2e-'));
  const redis = store === 'Redis' ? await startRedis() : undefined;
  const env = redis ? { REDIS_URL: redis.url } : { DATA_DIR: dataDir };
  const bots: BotProcess[] = [];

  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.kill()));
    await Promise.all([discord.close(), redis?.stop()]);
    rmSync(dataDir, { recursive: true, force: true });
    expect(discord.violations).toEqual([]);
    for (const { output } of bots) {
      for (const token of [discord.token, TOKEN_START]) expect(output).not.toContain(token);
      // Node's own warnings, such as one for a negative timeout, would break a log of JSON lines.
      expect(output).not.toMatch(/^\(node:\d+\)/m);
    }
  });

  const inStore = <T>(job: (driver: Driver, backend: Backend) => Promise<T>) =>
    withDriver(redis ? { redisUrl: redis.url } : { dataDir }, pino({ enabled: false }), job);

  return {
    discord,
    inStore,
    get redis() {
      if (!redis) throw new Error('This scene has no Redis');
      return redis;
    },
    async launch(transport: 'gateway' | 'http' = 'gateway', settings: Record<string, string> = {}) {
      const bot = await (transport === 'http' ? startHttpBot : startBot)(discord, { env: { ...env, ...settings } });
      bots.push(bot);
      return bot;
    },
    /** The stored game that this answer's command started. */
    async gameOf({ id }: Pick<Answer, 'id'>) {
      const [stored] = await inStore((_, backend) => backend.read([`game:${id}`]));
      return stored?.value as Game;
    },
    crowd: (size: number) => Array.from({ length: size }, (_, i) => discord.player(`Player ${i + 1}`)),
  };
}

export function onRedis(name: string, body: (scene: Scene) => Promise<void>) {
  test.skipIf(!hasRedis)(`${name} (Redis)`, async () => body(await setScene('Redis')));
}

export function onLmdb(name: string, body: (scene: Scene) => Promise<void>) {
  test(`${name} (LMDB)`, async () => body(await setScene('LMDB')));
}

export function onBothStores(name: string, body: (scene: Scene) => Promise<void>) {
  onLmdb(name, body);
  onRedis(name, body);
}

const DIGIT_CODES = Array.from({ length: 200 }, (_, i) => String(1023 + i * 7)).filter((s) => new Set(s).size === 4);

/** Valid guesses in `digits`, all different and all wrong. */
export function missesOf({ code }: Game): [string, string, string, string, ...string[]] {
  return DIGIT_CODES.filter((guess) => guess !== code) as [string, string, string, string];
}

export const guessesIn = (game: Game) => game.turns.map((turn) => turn.guess);
