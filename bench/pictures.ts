import { monitorEventLoopDelay } from 'node:perf_hooks';
import { reviewPicture } from '../src/view/pictures/review.ts';
import { statsPicture } from '../src/view/pictures/stats.ts';

const PICTURES = 300;

/** Reviews of 1 to 200 turns and cards of 20 games by turns, each different from the last. */
function draw(index: number): Promise<Buffer> {
  if (index % 2 === 0) {
    const length = index % 20 === 18 ? 200 : 1 + (index % 12);
    const left = (turn: number): number => Math.round(4536 ** (1 - turn / length));
    const turns = Array.from({ length }, (_, turn) => ({
      before: left(turn),
      after: left(turn + 1),
      skill: (index + 37 * turn) % 101,
    }));
    return reviewPicture(turns, { codesLeft: 'Codes left', skill: 'Skill', turn: 'Guess' });
  }
  const recent = Array.from({ length: 20 }, (_, game) => (game === index % 20 ? 'loss' : 4 + ((index * game) % 7)));
  return statsPicture(
    { spread: { 4: 3, 5: 20, 6: index, 7: 31, 9: 2 }, recent },
    { spread: 'Guesses per win', recent: 'Recent games', loss: 'lost', latest: 'latest', noWins: '', noGames: '' },
  );
}

const mebibytes = (): number => Math.round(process.memoryUsage.rss() / 2 ** 20);

const memory = [mebibytes()];
const began = performance.now();
await draw(0);
const first = performance.now() - began;
memory.push(mebibytes());

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
const loop = performance.eventLoopUtilization();
const times: number[] = [];
let largest = 0;
for (let index = 1; index <= PICTURES; index++) {
  const start = performance.now();
  largest = Math.max(largest, (await draw(index)).length);
  times.push(performance.now() - start);
  if (index % 100 === 0) memory.push(mebibytes());
}
times.sort((a, b) => a - b);

console.table({
  'First picture, with loading sharp (ms)': first.toFixed(0),
  'Median (ms)': times[PICTURES / 2]?.toFixed(1),
  '99th percentile (ms)': times[PICTURES * 0.99]?.toFixed(1),
  'Main thread, a picture (ms)': (performance.eventLoopUtilization(loop).active / PICTURES).toFixed(1),
  'Event loop delay, 99th percentile (ms)': (delay.percentile(99) / 1e6).toFixed(1),
  'Largest file (KiB)': (largest / 1024).toFixed(0),
  'Resident after 0, 1, 100, 200, 300 (MiB)': memory.join(', '),
});
