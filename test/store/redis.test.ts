import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { type Backend, MISSING } from '../../src/store/backend.ts';
import { StoreError } from '../../src/store/errors.ts';
import { openBackend } from '../../src/store/open.ts';
import { hasRedis } from '../support/redis.ts';
import { run } from './processes.ts';
import { clientOf, commit, entriesOf, log, open, proxyTo, readOne, selfSigned, tempRedis } from './stores.ts';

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
    const { url, sockets } = await proxyTo(redis.url);
    const backend = await open({ redisUrl: url });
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

  test('an idle connection sends nothing', async () => {
    const proxy = await proxyTo((await tempRedis()).url);
    await open({ redisUrl: proxy.url });
    proxy.sent = '';
    await sleep(2500);
    expect(proxy.sent).toBe('');
  });

  test("calls no script without a key, even when a page of the database has only other programs' keys", async () => {
    const proxy = await proxyTo((await tempRedis()).url);
    await (await clientOf(proxy.url)).mSet(
      Array.from({ length: 3000 }, (_, i): [string, string] => [`other:${i}`, '']),
    );
    await commit(await open({ redisUrl: proxy.url }), game);
    expect(await entriesOf({ redisUrl: proxy.url })).toHaveLength(3);
    const keyCounts = [...proxy.sent.matchAll(/EVALSHA\r\n\$40\r\n\w+\r\n\$\d+\r\n(\d+)/g)].map((match) => match[1]);
    expect(keyCounts.length).toBeGreaterThan(2);
    expect(keyCounts).not.toContain('0');
  });

  test('a Sentinel is named as one', async () => {
    const { url } = await tempRedis({ sentinel: true });
    await expect.poll(() => refusal(url), { timeout: 20_000 }).toMatch(/is a Redis Sentinel.*primary/);
    expect(await refusal(`${url}/2`)).toMatch(/is a Redis Sentinel/);
    expect(await refusal(url.replace('//', '//:hunter2@'))).toMatch(/no password.*Sentinel/);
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

  test('speaks TLS, and only to a certificate that it trusts, unless told otherwise', async () => {
    const tls = await selfSigned();
    const { url } = await tempRedis({ tls, password: 'hunter2' });

    expect(await refusal(url)).toMatch(/certificate.*NODE_EXTRA_CA_CERTS.*REDIS_TLS_VERIFY=false/s);
    await commit(await open({ redisUrl: url, verifyTls: false }), game);
    expect(await refusal(url.replace('rediss:', 'redis:'))).toMatch(/use rediss:/);
    await run('writer.js', { redisUrl: url }, [], { NODE_EXTRA_CA_CERTS: tls.cert }).printed(10);
  });
});
