// A process that exits while a commit is under way.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { openBackend } from '../../src/store/open.ts';

const backend = await openBackend(JSON.parse(process.argv[2]), pino({ level: 'silent' }));
void backend.set('key', 'value');
for (let turns = Number(process.argv[3]); turns > 0; turns--) await nextTurn();
// Gives lmdb's thread the time to begin, and to wait for this one.
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
process.exit(1);
