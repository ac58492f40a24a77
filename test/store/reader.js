// A process that stops in the middle of a snapshot, as a backup does that is about to be killed.
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { withDriver } from '../../src/store/open.ts';

await withDriver(JSON.parse(process.argv[2]), pino({ level: 'silent' }), async (driver) => {
  for await (const _ of driver.snapshot()) {
    console.log('reading');
    await sleep(600_000);
  }
});
