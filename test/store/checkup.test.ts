import { describe, expect, test } from 'vitest';
import { checkStore } from '../../src/store/checkup.ts';
import { FORMAT } from '../../src/store/driver.ts';
import type { StoreLocation } from '../../src/store/open.ts';
import { hasRedis } from '../support/redis.ts';
import { commit, log, open, plant, stores, tempRedis } from './stores.ts';

async function complaints(location: StoreLocation) {
  const findings = (await checkStore(location, log)).filter(({ level }) => level !== 'ok');
  for (const { remedy } of findings) expect(remedy).toBeTruthy();
  return findings.map(({ level, text }) => `${level}: ${text}`).join('\n');
}

for (const { name, available, create } of stores) {
  test.skipIf(!available)(`${name}: reports records set aside and a newer format, and nothing else`, async () => {
    const location = await create();
    await commit(await open(location), {
      writes: [{ key: 'game', value: 1 }],
      rankings: [{ set: 's', member: 'm', score: 1 }],
    });
    expect(await complaints(location)).toBe('');
    await plant(location, 'damaged:game:1', '{');
    expect(await complaints(location)).toBe('warning: Damaged records set aside: 1 (damaged:game:1).');
    await plant(location, FORMAT, '{"value":3}');
    expect(await complaints(location)).toMatch(/^problem: .*format 3/);
  });
}

describe.skipIf(!hasRedis)('the settings of Redis', () => {
  test.for([
    [{ appendonly: 'no' }, /^problem: .*appendonly off.*$/],
    [{ appendfsync: 'everysec' }, /^warning: .*appendfsync everysec.*$/],
    [{ 'maxmemory-policy': 'allkeys-lru', maxmemory: '100mb' }, /^problem: .*allkeys-lru.*$/],
    [{ maxmemory: '1' }, /problem: .*% of its maxmemory/],
    [{ 'rename-command': 'CONFIG hidden' }, /^warning: .*not reveal its appendfsync.*$/],
    [
      { 'rename-command': 'CONFIG hidden', appendonly: 'no', 'maxmemory-policy': 'volatile-lru' },
      /appendonly off.*\n.*volatile-lru/,
    ],
    [{ 'rename-command': 'INFO hidden' }, /not reveal its appendonly.*\n.*not reveal its maxmemory-policy/],
  ] as const)('%o', async ([config, expected]) => {
    expect(await complaints({ redisUrl: (await tempRedis({ config })).url })).toMatch(expected);
  });

  test('a Redis that is down is a finding', async () => {
    const redis = await tempRedis();
    await redis.kill();
    expect(await complaints({ redisUrl: redis.url })).toMatch(/^problem: Cannot reach Redis/);
  });
});
