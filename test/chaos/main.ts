import { parseArgs } from 'node:util';
import * as z from 'zod';
import { census, EVERYTHING, judge, shortfalls } from './model/judge.ts';
import { runChaos } from './run.ts';

/** What a short run is too short for. */
const RARE = [
  'games lost',
  'duels played',
  'races finished',
  'races abandoned',
  'podium as follow-up',
  ...['average', 'streak', 'today', 'rating'].map((it) => `leaderboard entries: ${it}`),
];

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    players: { type: 'string', default: '200' },
    size: { type: 'string', default: '1' },
    'discord-latency': { type: 'string', default: '0' },
    'redis-latency': { type: 'string', default: '0' },
  },
});
const amount = z.coerce.number().nonnegative();
const { seed, players, size, ...latencies } = z
  .object({
    seed: z.string(),
    players: z.coerce.number().int().positive().multipleOf(20),
    size: amount.positive().max(1),
    'discord-latency': amount,
    'redis-latency': amount,
  })
  .parse(values);

const scaled = (full: number) => Math.ceil(full * size);
const INTERACTIONS = scaled(100_000);
const BLOWS = {
  'bot killed': scaled(100),
  'Redis killed': scaled(8),
  'Redis frozen': scaled(8),
  'day skipped': scaled(12),
};
const seconds = () => Math.round(performance.now() / 1000);

const evidence = await runChaos({
  seed,
  players,
  interactions: INTERACTIONS,
  blows: BLOWS,
  awaited: EVERYTHING,
  seconds: 1800,
  latency: { discord: latencies['discord-latency'], redis: latencies['redis-latency'] },
  progress: ({ entries, counts }) =>
    console.error(`${seconds()} s: ${entries.size} interactions, ${counts['bot killed'] ?? 0} kills`),
});

console.table(Object.fromEntries(Object.entries(census(evidence)).sort()));
const required = {
  interactions: INTERACTIONS,
  ...BLOWS,
  ...Object.fromEntries((size === 1 ? RARE : []).map((what) => [what, 1])),
};
const findings = Object.entries({ ...judge(evidence), shortfalls: shortfalls(evidence, required) }).filter(
  ([, found]) => found.length > 0,
);
for (const [rule, found] of findings) console.log(`${rule}: ${found.length}\n  ${found.slice(0, 10).join('\n  ')}`);
console.log(`Seed ${seed} ${findings.length === 0 ? 'passed' : 'FAILED'} in ${seconds()} s.`);
process.exitCode = findings.length === 0 ? 0 : 1;
