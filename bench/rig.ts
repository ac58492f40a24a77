import { once } from 'node:events';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import type { StoreLocation } from '../src/store/open.ts';
import { type BotProcess, startBot, startHttpBot } from '../test/support/bot-process.ts';
import { type StandIn, startDiscord } from '../test/support/discord.ts';
import type { Session } from '../test/support/discord-gateway.ts';
import { type DistantRedis, distantRedis } from './distance.ts';
import type { Usage } from './probe.ts';

export interface Settings {
  readonly quick: boolean;
  readonly players: number;
  readonly profile?: string;
  /** Round trips, in milliseconds. */
  readonly discordMs: number;
  readonly redisMs: number;
  readonly rate: number;
  /** The `main.js` of further builds to compare with. */
  readonly builds: readonly string[];
}

export const BOTS = ['mastermind-bot', 'baseline'] as const;
export const TRANSPORTS = ['gateway', 'HTTP'] as const;
export type BotName = (typeof BOTS)[number];
export type Transport = (typeof TRANSPORTS)[number];

/** Both bots run as plain JavaScript, so that neither pays for a loader. */
function compile(name: string): string {
  const outfile = fileURLToPath(new URL(`../node_modules/.cache/mastermind-bench/${name}.mjs`, import.meta.url));
  buildSync({ entryPoints: [fileURLToPath(new URL(`${name}.ts`, import.meta.url))], format: 'esm', outfile });
  return outfile;
}

const PROBE = pathToFileURL(compile('probe')).href;
const BASELINE = compile('baseline');

export interface Contender {
  readonly name: BotName;
  readonly session: Session;
  /** With `collect`, after a garbage collection. */
  usage(collect?: boolean): Promise<Usage>;
  stop(): Promise<unknown>;
}

/** A stand-in for Discord and the bots that have been launched against it. */
export class Rig {
  readonly #bots: BotProcess[] = [];
  readonly #relays: DistantRedis[] = [];
  readonly discord: StandIn;
  private readonly settings: Settings;

  constructor(discord: StandIn, settings: Settings) {
    this.discord = discord;
    this.settings = settings;
  }

  async launch(
    name: BotName,
    store: StoreLocation,
    transport: Transport = 'gateway',
    build?: string,
  ): Promise<Contender> {
    const { profile } = this.settings;
    const profiling = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}/${name}`] : [];
    const bot = await (transport === 'HTTP' ? startHttpBot : startBot)(this.discord, {
      env: 'redisUrl' in store ? { REDIS_URL: await this.#wayTo(store.redisUrl) } : { DATA_DIR: store.dataDir },
      script: name === 'baseline' ? BASELINE : build,
      nodeArgs: ['--expose-gc', '--import', PROBE, ...profiling],
      ipc: true,
    });
    this.#bots.push(bot);
    return {
      name,
      session: this.discord.gateway.sessions.at(-1) as Session,
      usage: async (collect = false) => {
        if (!bot.running) throw new Error(`${name} exited:\n${bot.output}`);
        bot.child.send(collect);
        return (await once(bot.child, 'message'))[0];
      },
      stop: () => bot.stop(),
    };
  }

  async #wayTo(redisUrl: string): Promise<string> {
    if (this.settings.redisMs === 0) return redisUrl;
    const relay = await distantRedis(redisUrl, this.settings.redisMs);
    this.#relays.push(relay);
    return relay.url;
  }

  async close(): Promise<void> {
    await Promise.all(this.#bots.map((bot) => bot.stop()));
    for (const relay of this.#relays) relay.close();
    await this.discord.close();
  }
}

export async function withRig<T>(settings: Settings, job: (rig: Rig) => Promise<T>): Promise<T> {
  const rig = new Rig(await startDiscord(), settings);
  rig.discord.latency = settings.discordMs;
  try {
    const result = await job(rig);
    if (rig.discord.violations.length > 0) throw new Error(`Discord's rules were broken: ${rig.discord.violations}`);
    return result;
  } finally {
    await rig.close();
  }
}
