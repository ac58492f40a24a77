import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StandIn } from './discord.ts';
import { postSigned } from './discord-endpoint.ts';
import { freePort } from './port.ts';
import { until } from './until.ts';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export interface LaunchOptions {
  /** Further settings, such as REDIS_URL or DATA_DIR. Undefined takes one away. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** By default `start`. */
  readonly args?: readonly string[];
  readonly nodeArgs?: readonly string[];
  /** By default the built `dist/main.js`. */
  readonly script?: string;
  /** By default a new temporary folder, removed at the exit. */
  readonly cwd?: string;
  /** Opens a channel for `child.send`. */
  readonly ipc?: boolean;
}

/** The built bot in a process of its own, which sees none of this one's settings. */
export class BotProcess {
  readonly child: ChildProcess;
  /** Standard output and error, as they came. */
  output = '';
  /** The exit code, or null after a fatal signal. */
  readonly exited: Promise<number | null>;
  running = true;

  constructor(discord: StandIn, { env, args = ['start'], nodeArgs = [], script = MAIN, cwd, ipc }: LaunchOptions = {}) {
    const folder = cwd ?? mkdtempSync(join(tmpdir(), 'mastermind-bot-'));
    this.child = spawn(process.execPath, [...nodeArgs, script, ...args], {
      cwd: folder,
      stdio: ['pipe', 'pipe', 'pipe', ipc ? 'ipc' : 'ignore'],
      env: {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
        ...env,
      },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => {
        this.output += text;
      });
    }
    const reap = (): boolean => this.child.kill('SIGKILL');
    process.on('exit', reap);
    this.exited = once(this.child, 'close').then(([code]) => {
      this.running = false;
      process.off('exit', reap);
      if (!cwd) rmSync(folder, { recursive: true, force: true });
      return code;
    });
  }

  get pid(): number {
    return this.child.pid as number;
  }

  /** Waits for a condition, and fails with the bot's output if the bot exits first. */
  async until(probe: () => unknown): Promise<void> {
    await until(async () => {
      if (await probe()) return true;
      if (!this.running) throw new Error(`The bot exited:\n${this.output}`);
      return false;
    }, String(probe));
  }

  kill(): Promise<number | null> {
    this.child.kill('SIGKILL');
    return this.exited;
  }

  stop(): Promise<number | null> {
    this.child.kill('SIGTERM');
    return this.exited;
  }
}

/** Launches a bot on the gateway and waits until `shards` new sessions are open. Start such bots one at a time. */
export async function startBot(
  discord: StandIn,
  options: LaunchOptions & { shards?: number } = {},
): Promise<BotProcess> {
  const before = new Set(discord.gateway.sessions);
  const own = () => discord.gateway.connected.filter((session) => !before.has(session));
  const bot = new BotProcess(discord, options);
  await bot.until(() => own().length >= (options.shards ?? discord.shards) && discord.commands.length > 0);
  const sessions = own();
  // Nothing may go to a dead process's session in the moment before its socket reports the close.
  bot.child.once('exit', () => {
    for (const session of sessions) session.drop();
  });
  return bot;
}

/** Launches a bot with TRANSPORT=http and, once it answers a ping, has the stand-in post interactions to it. */
export async function startHttpBot(
  discord: StandIn,
  options: LaunchOptions = {},
): Promise<BotProcess & { url: string }> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const endpoint = `${url}/interactions`;
  const bot = new BotProcess(discord, { ...options, env: { TRANSPORT: 'http', PORT: String(port), ...options.env } });
  const ping = JSON.stringify({ id: discord.clock.nextId(), type: 1, version: 1, token: 'ping' });
  await bot.until(async () => (await postSigned(endpoint, ping).catch(() => undefined))?.status === 200);
  discord.endpoints.add(endpoint);
  bot.child.once('exit', () => discord.endpoints.delete(endpoint));
  return Object.assign(bot, { url });
}
