import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { KINDS } from '../src/kinds/list.ts';
import { useKinds } from '../src/service/kind.ts';
import { hasRedis } from '../test/support/redis.ts';
import { bytes } from './bytes.ts';
import { capacity } from './capacity.ts';
import { coach } from './coach.ts';
import { commands } from './commands.ts';
import { backlog, crowd } from './crowd.ts';
import { cold, flat, guess } from './guess.ts';
import { launch } from './launch.ts';
import { memory } from './memory.ts';
import { overload } from './overload.ts';
import { dropPopulations } from './population.ts';
import type { Settings } from './rig.ts';
import { stats } from './stats.ts';
import { steady } from './steady.ts';

const SECTIONS = {
  flat,
  guess,
  cold,
  capacity,
  steady,
  overload,
  memory,
  launch,
  commands,
  coach,
  stats,
  crowd,
  backlog,
  bytes,
};
type Section = keyof typeof SECTIONS;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const program = new Command('npm run bench --')
  .description('Measures the built bot against a stand-in for Discord, beside a bot built the usual way.')
  .addArgument(new Argument('[sections...]', 'all of them by default').choices(Object.keys(SECTIONS)))
  .option('--quick', 'small sizes, which show only that the benchmark runs')
  .option(
    '--players <count>',
    'the large store of "commands" and "stats" (default: 100000)',
    wholeNumber(10, 99_999_999),
  )
  .option('--discord-ms <milliseconds>', 'the round trip to Discord', wholeNumber(0, 900), 300)
  .option('--redis-ms <milliseconds>', 'the round trip to Redis', wholeNumber(0, 900), 30)
  .option('--rate <count>', 'the guesses a second of "steady"', wholeNumber(1, 100_000), 2000)
  .option('--build <main.js...>', 'further builds of the bot for "steady" to compare')
  .option('--profile <folder>', 'write a .cpuprofile of each bot process there, which slows it')
  .parse();

// Some sections read the games that a bot has stored.
useKinds(KINDS);

if (!hasRedis) program.error('The benchmark starts a Redis of its own. Install redis-server and run it again.');

const {
  quick = false,
  players = quick ? 1000 : 100_000,
  profile,
  discordMs,
  redisMs,
  rate,
  build = [],
} = program.opts();
const builds = build.map((path: string) => resolve(path));
const settings: Settings = { quick, players, profile: profile && resolve(profile), discordMs, redisMs, rate, builds };
const chosen = (program.args.length > 0 ? program.args : Object.keys(SECTIONS)) as Section[];

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
console.log('The bots, Redis (appendfsync always) and the stand-in for Discord share them, over loopback.');
console.log(`A round trip to Discord is made ${discordMs} ms longer, and one to Redis ${redisMs} ms.`);
if (quick) console.log('These are --quick sizes: the figures mean little.');
try {
  for (const name of chosen) {
    const began = performance.now();
    console.log(`\n## ${name}`);
    await SECTIONS[name](settings);
    console.log(`(${Math.round((performance.now() - began) / 1000)} s, load average ${loadavg()[0]?.toFixed(1)})`);
  }
} finally {
  await dropPopulations();
}
