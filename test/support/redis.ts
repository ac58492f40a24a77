import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './port.ts';

/** TEST_REDIS_SERVER names another server for the tests to run, such as valkey-server. */
const binary = process.env.TEST_REDIS_SERVER ?? 'redis-server';

export const hasRedis: boolean = spawnSync(binary, ['--version']).status === 0;

if (!hasRedis && process.env.CI) throw new Error(`${binary} is missing, and CI may not skip the Redis tests.`);

export interface RedisOptions {
  readonly password?: string;
  /** Serves TLS only, with these files. */
  readonly tls?: { readonly cert: string; readonly key: string };
  /** Runs a Sentinel, which watches nothing. */
  readonly sentinel?: boolean;
  /** Settings by their names in redis.conf, over the durable defaults. */
  readonly config?: Readonly<Record<string, string>>;
}

export interface RedisServer {
  readonly url: string;
  readonly pid: number;
  /** SIGKILL, keeping the data. */
  kill(): Promise<void>;
  /** Starts again on the same port and data, after a kill if it still runs. */
  restart(): Promise<void>;
  freeze(): void;
  thaw(): void;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}

const running = new Set<ChildProcess>();

process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export async function startRedis({ password, tls, sentinel, config }: RedisOptions = {}): Promise<RedisServer> {
  const dir = await mkdtemp(join(tmpdir(), 'mastermind-redis-'));
  const port = String(await freePort());
  const settings = {
    bind: '127.0.0.1',
    port,
    dir,
    save: '',
    appendonly: 'yes',
    appendfsync: 'always',
    ...(password && { requirepass: password }),
    ...(tls && {
      port: '0',
      'tls-port': port,
      'tls-cert-file': tls.cert,
      'tls-key-file': tls.key,
      'tls-auth-clients': 'no',
    }),
    ...config,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, ...value.split(' ')]);
  if (sentinel) {
    // A Sentinel keeps its state in its configuration file.
    await writeFile(join(dir, 'sentinel.conf'), '');
    args.unshift(join(dir, 'sentinel.conf'), '--sentinel');
  }
  let child = await launch(args);

  async function kill(): Promise<void> {
    if (!running.has(child)) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  return {
    url: `${tls ? 'rediss' : 'redis'}://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`,
    get pid(): number {
      return child.pid as number;
    },
    kill,
    async restart(): Promise<void> {
      await kill();
      child = await launch(args);
    },
    freeze: () => void child.kill('SIGSTOP'),
    thaw: () => void child.kill('SIGCONT'),
    async stop(): Promise<void> {
      await kill();
      await rm(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

function launch(args: readonly string[]): Promise<ChildProcess> {
  const child = spawn(binary, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  running.add(child);
  return new Promise((resolve, reject) => {
    let output = '';
    child.stdout.on('data', (chunk: Buffer) => {
      output = (output + chunk).slice(-4000);
      if (/Ready to accept connections|Sentinel ID is/.test(output)) resolve(child);
    });
    child.once('error', reject).once('exit', () => {
      running.delete(child);
      reject(new Error(`${binary} did not start:\n${output}`));
    });
  });
}
