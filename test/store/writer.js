// A process that commits until it is killed. Each commit takes the next number, and prints it once it is durable.
import { pino } from 'pino';
import { openBackend } from '../../src/store/open.ts';

const backend = await openBackend(JSON.parse(process.argv[2]), pino({ level: 'silent' }));
const SLOTS = 50;

for (;;) {
  const [counter] = await backend.read(['counter']);
  const next = Number(counter?.value ?? 0) + 1;
  const result = await backend.commit({
    checks: [{ key: 'counter', revision: counter?.revision }],
    moves: [{ from: `token:${next - 1}`, to: `token:${next}` }],
    writes: [
      { key: 'counter', value: next },
      { key: `slot:${next % SLOTS}`, value: next },
      ...(next === 1 ? [{ key: 'token:1', value: 'token' }] : []),
    ],
    rankings: [
      { set: 'slots', member: String(next % SLOTS), score: next },
      { set: 'latest', member: String(next - 1), score: null },
      { set: 'latest', member: String(next), score: next },
    ],
  });
  if ('revisions' in result) console.log(next);
}
