import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Backend } from '../../src/store/backend.ts';
import { backup } from '../../src/store/backup.ts';
import { checkStore } from '../../src/store/checkup.ts';
import { withDriver } from '../../src/store/open.ts';
import { freePort } from '../support/port.ts';
import { hasRedis, type RedisOptions } from '../support/redis.ts';
import { until } from '../support/until.ts';
import { clientOf, commit, log, open, readOne, selfSigned, tempDir, tempRedis } from './stores.ts';

async function startNode({ config, ...options }: RedisOptions = {}) {
  const bus = String(await freePort());
  const server = await tempRedis({
    ...options,
    config: { 'cluster-enabled': 'yes', 'cluster-port': bus, 'repl-diskless-sync-delay': '0', ...config },
  });
  const client = await clientOf(server.url, options.tls && { tls: true, rejectUnauthorized: false });
  const isUp = async () => (await client.clusterInfo()).includes('cluster_state:ok');
  return { server, client, bus, isUp, id: await client.clusterMyId(), port: new URL(server.url).port };
}

/** Two primaries, of which `holder` has the bot's keys, and a replica of that one. */
async function startCluster() {
  const start = () => startNode({ password: 'hunter2', config: { masterauth: 'hunter2' } });
  const nodes = await Promise.all([start(), start(), start()]);
  const [holder, other, replica] = nodes;
  const slot = await holder.client.clusterKeySlot('{mastermind}');
  await holder.client.clusterAddSlotsRange({ start: 1, end: 16_383 });
  await other.client.clusterAddSlots(0);
  for (const [index, { client }] of nodes.entries()) {
    await client.clusterSetConfigEpoch(index + 1);
  }
  for (const [index, { client }] of nodes.entries()) {
    for (const { port, bus } of nodes.slice(index + 1)) {
      await client.sendCommand(['CLUSTER', 'MEET', '127.0.0.1', port, bus]);
    }
  }
  await until(() => replica.client.clusterReplicate(holder.id).catch(() => false));
  await until(async () => (await replica.client.info('replication')).includes('master_link_status:up'));
  // A replica is announced only once it has been sent something.
  await until(async () => {
    await holder.client.set('{mastermind}:store:tick', '1').catch(() => undefined);
    const views = await Promise.all(nodes.map(({ client }) => client.clusterSlots()));
    return views.every((shards) => shards.length === 2 && shards.some(({ replicas }) => replicas.length === 1));
  });
  for (const { isUp } of nodes) await until(isUp);
  return { holder, other, replica, slot };
}

const move = (backend: Backend, value: number) =>
  commit(backend, { writes: [{ key: 'game', value }], rankings: [{ set: 'wins', member: 'm', score: value }] });

describe.skipIf(!hasRedis)('a cluster', () => {
  test('is found from any node, and followed through a planned failover without a failed move', async () => {
    const { other, replica } = await startCluster();
    const location = { redisUrl: other.server.url };
    const backend = await open(location);
    await move(backend, 1);
    await replica.client.clusterFailover();
    await until(async () => (await replica.client.info('replication')).includes('role:master'));
    await move(backend, 2);
    expect(await replica.client.zScore('{mastermind}:wins', 'm')).toBe(2);

    expect(await backup(location, join(await tempDir(), 'backup.jsonl'), log, () => {})).toBe(2);
    expect((await checkStore(location, log)).filter(({ level }) => level !== 'ok')).toEqual([]);
  });

  test('is followed when the very node in REDIS_URL dies', async () => {
    const { holder, replica } = await startCluster();
    const backend = await open({ redisUrl: holder.server.url });
    await move(backend, 1);
    await until(async () => (await replica.client.dbSize()) >= 4);
    await holder.server.kill();
    await expect(move(backend, 2)).rejects.toThrow();
    await replica.client.clusterFailover({ mode: 'TAKEOVER' });
    await expect.poll(async () => (await readOne(backend, 'game')).value, { timeout: 30_000 }).toBe(1);
    await move(backend, 3);
    expect(await backend.countAbove('wins', 2)).toBe(1);
  });

  test('that begins to move the keys fails a snapshot, which would miss some', async () => {
    const { holder, other, slot } = await startCluster();
    const location = { redisUrl: holder.server.url };
    await commit(await open(location), {
      writes: Array.from({ length: 2000 }, (_, id) => ({ key: `record:${id}`, value: id })),
    });
    const snapshot = withDriver(location, log, async (driver) => {
      for await (const _ of driver.snapshot()) await holder.client.clusterSetSlot(slot, 'MIGRATING', other.id);
    });
    await expect(snapshot).rejects.toThrow(/TRYAGAIN|ASK/);
  });

  test.for([
    ['does not know its address', async () => ({})],
    [
      'announces a port that leads nowhere',
      async () => ({
        config: { 'cluster-announce-port': String(await freePort()), 'cluster-announce-ip': '127.0.0.1' },
      }),
    ],
    [
      'has a self-signed certificate',
      async () => ({ tls: await selfSigned(), config: { 'cluster-announce-ip': '127.0.0.1' } }),
    ],
  ] as const)('of one node that %s takes commits', async ([, options]) => {
    const { server, client, isUp } = await startNode(await options());
    await client.clusterAddSlotsRange({ start: 0, end: 16_383 });
    await until(isUp);
    const backend = await open({ redisUrl: server.url, verifyTls: false });
    await move(backend, 1);
    expect(await backend.countAbove('wins', 0)).toBe(1);
  });
});
