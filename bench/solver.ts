// Times hints and reviews through the worker pool: npm run bench:solver -- [GAMES] [SEED]
import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import * as fc from 'fast-check';
import { drawCode, type Random } from '../src/game/codes.ts';
import { type Code, MODES, type Rules, rulesOf, WORD_LANGUAGES } from '../src/game/rules.ts';
import { type Clue, score } from '../src/game/score.ts';
import { mostEvasiveCode } from '../src/solver/devious.ts';
import { createSolver, type Position } from '../src/solver/solver.ts';

const games = Number(process.argv[2] ?? 100);
// A new seed on each run keeps the positions ones that nobody has tuned to.
const seed = Number(process.argv[3] ?? randomInt(2 ** 31));
const draws = (
  await fc.sample(fc.noBias(fc.iterator(fc.noBias(fc.nat()), { minLength: Infinity })), { seed, numRuns: 1 })
)[0] as Iterator<number>;
const random: Random = (bound) => draws.next().value % bound;

const custom = (length: number, repeats: boolean): Rules => ({ ...MODES.bulls.rules, length, repeats });
const LARGEST = custom(6, true);
const REVIEW_TARGET = 1000;
const CASES: readonly (readonly [name: string, rules: Rules, hintTarget: number])[] = [
  ['digits', MODES.digits.rules, 50],
  ['colors', MODES.colors.rules, 50],
  ['words', MODES.words.rules, 50],
  ...WORD_LANGUAGES.map((language) => [`words, ${language}`, rulesOf('words', language), 50] as const),
  ['bulls', MODES.bulls.rules, 50],
  ['4 of 10, repeats', custom(4, true), 50],
  ['super', MODES.super.rules, 100],
  ['6 of 10', custom(6, false), 500],
  ['6 of 10, repeats', LARGEST, 500],
];

const solver = createSolver(console.error);

async function timed<Result>(times: number[], call: () => Promise<Result | 'busy'> | Result): Promise<Result> {
  const start = performance.now();
  const result = await call();
  times.push(performance.now() - start);
  if (result === 'busy') throw new Error('The solver was busy.');
  return result;
}

function percentile(times: readonly number[], share: number): number {
  return Number(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]?.toFixed(1));
}

function clueFor(code: Code, guess: Code): Clue {
  return { guess, ...score(code, guess) };
}

/** Asks for a hint on every turn. One game in four is strict; the rest leave the book by up to three random guesses. */
async function play(rules: Rules, hintTimes: number[]): Promise<Position> {
  const code = drawCode(rules, random);
  const randomTurns = random(4);
  const position = { rules, clues: [] as Clue[], strict: randomTurns === 0 };
  while (position.clues.at(-1)?.guess !== code) {
    const { guess } = await timed(hintTimes, () => solver.hint(position));
    position.clues.push(clueFor(code, position.clues.length < randomTurns ? drawCode(rules, random) : (guess as Code)));
  }
  return position;
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}, ${games} games each, seed ${seed}`);

const coldTimes: number[] = [];
await timed(coldTimes, () => solver.hint({ rules: MODES.digits.rules, clues: [], strict: false }));
console.log(`First hint, which starts the pool: ${percentile(coldTimes, 1)} ms`);

const rows: Record<string, Record<string, number | boolean>> = {};
for (const [name, rules, target] of CASES) {
  const hints: number[] = [];
  const reviews: number[] = [];
  for (let game = 0; game < games; game++) {
    const position = await play(rules, hints);
    await timed(reviews, () => solver.review(position));
  }
  const met = percentile(hints, 0.99) < target && percentile(reviews, 0.99) < REVIEW_TARGET;
  if (!met) process.exitCode = 1;
  rows[name] = {
    hints: hints.length,
    'p50 ms': percentile(hints, 0.5),
    'p99 ms': percentile(hints, 0.99),
    'max ms': percentile(hints, 1),
    'target ms': target,
    'review p99 ms': percentile(reviews, 0.99),
    met,
  };
}
console.table(rows);

const longTimes: number[] = [];
const secret = drawCode(LARGEST, random);
const rambling = Array.from({ length: 300 }, () => clueFor(secret, drawCode(LARGEST, random)));
await timed(longTimes, () => solver.review({ rules: LARGEST, clues: rambling, strict: false }));
console.log(`Review of 300 guesses under the largest rules: ${percentile(longTimes, 1)} ms`);

const delay = monitorEventLoopDelay({ resolution: 1 });
const burstTimes: number[] = [];
delay.enable();
await Promise.all(
  Array.from({ length: 30 }, (_, index) => {
    const clues = rambling.slice(2 * index, 2 * index + 2);
    return timed(burstTimes, () => solver.hint({ rules: LARGEST, clues, strict: false }));
  }),
);
delay.disable();
console.log(
  `30 of the largest hints at once: all done in ${percentile(burstTimes, 1)} ms,`,
  `longest pause of the main thread ${(delay.max / 1e6).toFixed(1)} ms`,
);

const deviousTimes: number[] = [];
for (let game = 0; game < games; game++) {
  const { rules } = MODES.super;
  const clues: Clue[] = [];
  while (clues.length < 4) {
    const guess = drawCode(rules, random);
    clues.push(clueFor(await timed(deviousTimes, () => mostEvasiveCode(rules, clues, guess)), guess));
  }
}
console.log(
  `A devious answer in super: p50 ${percentile(deviousTimes, 0.5)} ms, p99 ${percentile(deviousTimes, 0.99)} ms`,
);

await solver.close();
