// A start that is killed once the first page of its migration is in the store.
import { pino } from 'pino';
import { openBackend } from '../../src/store/open.ts';

const write = (line) => line.includes('"entries"') && process.kill(process.pid, 'SIGKILL');
await openBackend(JSON.parse(process.argv[2]), pino({}, { write }));
