// A start that is killed once the first page of its migration is in the store.
import { pino } from 'pino';
import { openBackend } from '../../dist/store/open.js';

const write = (line) => line.includes('"entries"') && process.kill(process.pid, 'SIGKILL');
await openBackend(JSON.parse(process.argv[2]), pino({}, { write }));
