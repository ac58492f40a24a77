// A restore that is killed once its first page is in the store.
import { pino } from 'pino';
import { restore } from '../../src/store/restore.ts';

const [location, file] = process.argv.slice(2);
await restore(JSON.parse(location), file, pino({ level: 'silent' }), () => process.kill(process.pid, 'SIGKILL'));
