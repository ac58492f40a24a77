import { parseArgs } from 'node:util';
import { census, EVERYTHING, judge, shortfalls } from './model/judge.ts';
import { runChaos } from './run.ts';

const INTERACTIONS = 100_000;
const BLOWS = { 'bot killed': 100, 'Redis killed': 8, 'Redis frozen': 8, 'day skipped': 12 };
/** What a short run is too short for. */
const RARE = [
  'games lost',
  'duels played',
  ...['average', 'streak', 'rating'].map((it) => `leaderboard entries: ${it}`),
];

const { seed } = parseArgs({ options: { seed: { type: 'string', default: '1' } } }).values;
const seconds = () => Math.round(performance.now() / 1000);

const evidence = await runChaos({
  seed,
  players: 200,
  interactions: INTERACTIONS,
  blows: BLOWS,
  awaited: EVERYTHING,
  seconds: 1800,
  progress: ({ entries, counts }) =>
    console.error(`${seconds()} s: ${entries.size} interactions, ${counts['bot killed'] ?? 0} kills`),
});

console.table(Object.fromEntries(Object.entries(census(evidence)).sort()));
const required = { interactions: INTERACTIONS, ...BLOWS, ...Object.fromEntries(RARE.map((what) => [what, 1])) };
const findings = Object.entries({ ...judge(evidence), shortfalls: shortfalls(evidence, required) }).filter(
  ([, found]) => found.length > 0,
);
for (const [rule, found] of findings) console.log(`${rule}: ${found.length}\n  ${found.slice(0, 10).join('\n  ')}`);
console.log(`Seed ${seed} ${findings.length === 0 ? 'passed' : 'FAILED'} in ${seconds()} s.`);
process.exitCode = findings.length === 0 ? 0 : 1;
