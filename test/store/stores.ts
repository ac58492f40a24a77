import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RedisClient } from '@redis/client';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import type { Backend, Commit, Stored } from '../../src/store/backend.ts';
import { GATE, NO_CHANGE } from '../../src/store/driver.ts';
import { openBackend, type StoreLocation, withDriver } from '../../src/store/open.ts';
import { hasRedis, type RedisOptions, startRedis } from '../support/redis.ts';

const createClient = RedisClient.factory();

export const log = pino({ level: 'silent' });

export async function tempDir() {
  const dir = await mkdtemp(join(tmpdir(), 'mastermind-store-'));
  onTestFinished(() => rm(dir, { recursive: true, force: true }));
  return dir;
}

export async function tempRedis(options?: RedisOptions) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.stop());
  return redis;
}

export async function clientOf(url: string, socket = {}) {
  const client = await createClient({ url, socket: { ...socket, reconnectStrategy: false } })
    .on('error', () => {})
    .connect();
  onTestFinished(() => void (client.isOpen && client.destroy()));
  return client;
}

/** The files of a self-signed certificate for 127.0.0.1. */
export async function selfSigned() {
  const dir = await tempDir();
  const tls = { cert: join(dir, 'cert.pem'), key: join(dir, 'key.pem') };
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', tls.cert, '-keyout', tls.key], { stdio: 'ignore' });
  return tls;
}

/** Passes connections on to a Redis, and keeps their sockets and all that the clients sent. */
export async function proxyTo(url: string) {
  const proxy = { url: '', sent: '', sockets: [] as Socket[] };
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    near.pipe(far).pipe(near);
    near.on('data', (bytes) => {
      proxy.sent += bytes;
    });
    proxy.sockets.push(...[near, far].map((socket) => socket.on('error', () => {})));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of proxy.sockets) socket.destroy();
    server.close();
  });
  proxy.url = `redis://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}

/** Each makes an empty store that lasts for one test. */
export const stores = [
  { name: 'LMDB', available: true, create: async (): Promise<StoreLocation> => ({ dataDir: await tempDir() }) },
  { name: 'Redis', available: hasRedis, create: async () => ({ redisUrl: (await tempRedis()).url }) },
];

export async function open(location: StoreLocation) {
  const backend = await openBackend(location, log);
  onTestFinished(() => backend.close());
  return backend;
}

export function commit(backend: Backend, parts: Partial<Commit>) {
  return backend.commit({ ...NO_CHANGE, ...parts });
}

export async function readOne(backend: Backend, key: string) {
  return (await backend.read([key]))[0] as Stored;
}

/** Puts bytes under a key, past the codec and the gate. */
export function plant(location: StoreLocation, key: string, content: string | Buffer) {
  return withDriver(location, log, async (driver, backend) => {
    const checks = [{ key: GATE, revision: (await readOne(backend, GATE)).revision }];
    return driver.apply({ ...NO_CHANGE, checks, writes: [{ key, content }] });
  });
}

export function entriesOf(location: StoreLocation) {
  return withDriver(location, log, async (driver) => {
    const entries = [];
    for await (const page of driver.scan()) entries.push(...page);
    return entries;
  });
}

export async function bytesAt(location: StoreLocation, key: string) {
  return (await entriesOf(location)).flatMap((entry) =>
    'key' in entry && entry.key === key ? [entry.content] : [],
  )[0];
}
