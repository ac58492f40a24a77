import KeyvRedis from '@keyv/redis';
import { Keyv } from 'keyv';
import { expect, onTestFinished, test } from 'vitest';
import { withDriver } from '../../src/store/open.ts';
import { hasRedis } from '../support/redis.ts';
import { openTable } from '../support/table.ts';
import { log, stores, tempRedis } from './stores.ts';

const OPTIONS = { namespace: '{mastermind}' };

test.skipIf(!hasRedis)('a stock Keyv with the stock Redis adapter reads a running game', async () => {
  const { url } = await tempRedis();
  const table = await openTable({ redisUrl: url });
  onTestFinished(() => table.close());
  const ann = table.player('Ann');
  const { id } = await ann.run('/mastermind start', { mode: 'super' });
  await ann.guess('11111');

  const keyv = new Keyv(new KeyvRedis(url, { namespaceSeparator: ':' }), OPTIONS);
  onTestFinished(() => keyv.disconnect());
  const [stored] = await table.backend.read([`game:${id}`]);
  expect(stored?.value).toMatchObject({ id });
  expect(await keyv.get(`game:${id}`)).toEqual(stored?.value);
});

for (const { name, available, create } of stores) {
  test.skipIf(!available)(`${name}: the adapter serves a stock Keyv, which shares documents with the bot`, async () => {
    await withDriver(await create(), log, async (driver, backend) => {
      const keyv = new Keyv(driver, OPTIONS);
      await backend.set('ours', { name: 'é🔴' });
      await keyv.set('theirs', ['ü']);
      expect(await keyv.get('ours')).toEqual({ name: 'é🔴' });
      expect(await keyv.get(['ours', 'none', 'theirs'])).toEqual([{ name: 'é🔴' }, undefined, ['ü']]);
      expect((await backend.read(['theirs']))[0]?.value).toEqual(['ü']);

      expect([await keyv.delete('ours'), await keyv.delete('ours')]).toEqual([true, false]);
      expect([await keyv.has('ours'), await keyv.has('theirs')]).toEqual([false, true]);
      await keyv.clear();
      expect(await keyv.get('theirs')).toBeUndefined();
    });
  });
}
