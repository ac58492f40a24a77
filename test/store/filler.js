// Tries a commit that is too large for the file size limit of this process, and then a small one.
import { pino } from 'pino';
import { NO_CHANGE } from '../../src/store/driver.ts';
import { openBackend } from '../../src/store/open.ts';

const backend = await openBackend({ dataDir: process.argv[2] }, pino({ level: 'silent' }));
for (const [key, length] of Object.entries({ large: 10_000_000, small: 1 })) {
  const outcome = await backend.commit({ ...NO_CHANGE, writes: [{ key, value: 'x'.repeat(length) }] }).then(
    () => 'committed',
    () => 'failed',
  );
  console.log(`${key}: ${outcome}`);
}
await backend.close();
