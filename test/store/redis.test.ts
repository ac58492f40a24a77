import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import getPort from 'get-port';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Backend, MISSING } from '../../src/store/backend.ts';
import { StoreError } from '../../src/store/errors.ts';
import { openBackend } from '../../src/store/open.ts';
import { hasRedis } from '../support/redis.ts';
import { run } from './processes.ts';
import { clientOf, commit, log, open, readOne, tempDir, tempRedis } from './stores.ts';

async function refusal(redisUrl: string) {
  const error = await openBackend({ redisUrl }, log).catch((error) => error);
  expect(error).toBeInstanceOf(StoreError);
  expect(error.message).not.toMatch(/\n|hunter/);
  return error.message;
}

function expectToRecover(backend: Backend) {
  return expect.poll(async () => (await readOne(backend, 'game')).value, { timeout: 40_000 }).toBe('kept');
}

const game = { writes: [{ key: 'game', value: 'kept' }] };

describe.skipIf(!hasRedis)('Redis', () => {
  test('calls fail while it is down, and work again when it is back', async () => {
    const redis = await tempRedis();
    const backend = await open({ redisUrl: redis.url });
    await commit(backend, game);
    await redis.kill();
    await expect(backend.read(['game'])).rejects.toThrow();
    await expect(commit(backend, game)).rejects.toThrow();
    await expect(backend.range('wins', 0, 1)).rejects.toThrow();
    expect(await refusal(redis.url)).toMatch(/Cannot reach Redis at 127.0.0.1.*Start Redis/);
    await redis.restart();
    await expectToRecover(backend);
  });

  test('opening and closing end while it is frozen', async () => {
    const redis = await tempRedis();
    const backend = await open({ redisUrl: redis.url });
    redis.freeze();
    const hanging = expect(backend.read(['game'])).rejects.toThrow();
    await Promise.all([backend.close(), hanging, expect(refusal(redis.url)).resolves.toMatch(/no answer/)]);
  });

  test('a connection that falls silent is replaced', async () => {
    const redis = await tempRedis();
    const sockets: Socket[] = [];
    const proxy = createServer((near) => {
      const far = connect(Number(new URL(redis.url).port), '127.0.0.1');
      near.pipe(far).pipe(near);
      sockets.push(...[near, far].map((socket) => socket.on('error', () => {})));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    });
    const backend = await open({ redisUrl: `redis://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
    await commit(backend, game);
    for (const socket of sockets) socket.unpipe();
    await expect(backend.read(['game'])).rejects.toThrow();
    await expectToRecover(backend);
  });

  test('connects again when its server has become a replica', async () => {
    const [{ url }, primary] = [await tempRedis(), await tempRedis()];
    const [backend, client] = [await open({ redisUrl: url }), await clientOf(url)];
    const connections = async () => (await client.info('stats')).match(/total_connections_received:\d+/)?.[0];
    const before = await connections();
    await client.replicaOf('127.0.0.1', Number(new URL(primary.url).port));
    await expect(commit(backend, game)).rejects.toThrow(/READONLY/);
    await expect.poll(connections, { timeout: 20_000 }).not.toBe(before);
  });

  test('a key of the wrong type spoils no commit halfway, and as a document is damaged', async () => {
    const { url } = await tempRedis();
    const [backend, client] = [await open({ redisUrl: url }), await clientOf(url)];
    await client.hSet('{mastermind}:odd', 'field', 'value');
    await client.scriptFlush();
    await expect(commit(backend, { ...game, rankings: [{ set: 'odd', member: 'm', score: 1 }] })).rejects.toThrow(
      /not a sorted set/,
    );
    expect((await readOne(backend, 'game')).revision).toBe(MISSING);

    const odd = await readOne(backend, 'odd');
    expect(odd.damaged).toBe(true);
    await commit(backend, { checks: [{ key: 'odd', ...odd }], moves: [{ from: 'odd', to: 'damaged:odd' }] });
    expect(await client.hGet('{mastermind}:damaged:odd', 'field')).toBe('value');
  });

  test('commits on a server in cluster mode', async () => {
    const { url } = await tempRedis({
      config: { 'cluster-enabled': 'yes', 'cluster-port': String(await getPort({ host: '127.0.0.1' })) },
    });
    const client = await clientOf(url);
    await client.clusterAddSlotsRange({ start: 0, end: 16_383 });
    await expect.poll(() => client.clusterInfo(), { timeout: 20_000 }).toContain('cluster_state:ok');
    const backend = await open({ redisUrl: url });
    await commit(backend, { ...game, rankings: [{ set: 'wins', member: 'm', score: 1 }] });
    expect(await backend.countAbove('wins', 0)).toBe(1);
  });

  test('logs in with a password, and never repeats one', async () => {
    const { url } = await tempRedis({ password: 'hunter2/@#%' });
    const { host } = new URL(url);
    const backend = await open({ redisUrl: url });
    await commit(backend, game);
    expect(backend.description).toBe(`Redis at ${host}`);
    expect(await refusal(`redis://:hunter3@${host}`)).toMatch(/refused the login.*password/);
    expect(await refusal(`redis://${host}`)).toMatch(/refused the login.*password/);
    expect(await refusal(`${url}/99`)).toMatch(/database number/);
  });

  test('speaks TLS, and only to a certificate that it trusts', async () => {
    const dir = await tempDir();
    const tls = { cert: join(dir, 'cert.pem'), key: join(dir, 'key.pem') };
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-out', tls.cert, '-keyout', tls.key], { stdio: 'ignore' });
    const { url } = await tempRedis({ tls, password: 'hunter2' });

    expect(await refusal(url)).toMatch(/certificate.*NODE_EXTRA_CA_CERTS/);
    expect(await refusal(url.replace('rediss:', 'redis:'))).toMatch(/use rediss:/);
    await run('writer.ts', { redisUrl: url }, [], { NODE_EXTRA_CA_CERTS: tls.cert }).printed(10);
  });
});
