import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { pino } from 'pino';
import { DAY, dayOf, HOUR, SECOND } from '../src/game/calendar.ts';
import { addDaily } from '../src/game/record.ts';
import { turnOn } from '../src/service/announcements.ts';
import { updateRecord } from '../src/service/records.ts';
import { NO_CHANGE, PAGE_SIZE } from '../src/store/driver.ts';
import { openBackend } from '../src/store/open.ts';
import { backgroundEffort, createStore } from '../src/store/store.ts';
import { DEADLINES } from '../src/store/tables.ts';
import { startBot } from '../test/support/bot-process.ts';
import { startDiscord } from '../test/support/discord.ts';
import { startRedis } from '../test/support/redis.ts';
import { figure, median, percentile, printTable } from './report.ts';

const { values } = parseArgs({
  options: { servers: { type: 'string', default: '10000' }, downtime: { type: 'boolean', default: false } },
});
const SERVERS = Number(values.servers);
const PROCESSES = 3;
const POST_HOUR = 9;
const DISCORD_MS = 100;
/** Time for the processes to start before the hour comes. */
const LEAD = 20 * SECOND;
const { ViewChannel, SendMessages, EmbedLinks } = PermissionFlagsBits;

const log = pino({ level: 'silent' });
const [redis, discord] = await Promise.all([startRedis(), startDiscord()]);
const backend = await openBackend({ redisUrl: redis.url }, log);
const today = dayOf(Date.now()) + 1;

async function addServers(from: number): Promise<void> {
  await createStore(backend, log).transact({ ...backgroundEffort(), until: Infinity }, async (tx) => {
    const add = async (index: number): Promise<void> => {
      const id = String(10n ** 18n + BigInt(index));
      const ctx = { tx, now: today * DAY + index };
      const result = { series: 'digits', day: today - 1, guesses: 5, solved: true };
      discord.channels.permissions.set(id, ViewChannel | SendMessages | EmbedLinks);
      await updateRecord(ctx, id, { id, name: `Player ${index}` }, (record) => addDaily(record, result));
      await turnOn(ctx, id, { channel: id, hour: POST_HOUR });
    };
    await Promise.all(Array.from({ length: Math.min(PAGE_SIZE, SERVERS - from) }, (_, index) => add(from + index)));
  });
}

/** How long other due work waits for a sweeper: here, the deadline of a game that is gone. */
async function sweepDelay(): Promise<number> {
  const [member, score, began] = ['game:probe', discord.clock.now, performance.now()];
  await backend.commit({ ...NO_CHANGE, rankings: [{ set: DEADLINES, member, score }] });
  while ((await backend.upTo(DEADLINES, score, Infinity)).some((due) => due.member === member)) await sleep(50);
  return performance.now() - began;
}

// A server finds its turn among those that are committed, so a batch needs a second pass to stand in line.
for (let pass = 0; pass < 2; pass++) for (let from = 0; from < SERVERS; from += PAGE_SIZE) await addServers(from);
discord.clock.set(today * DAY + POST_HOUR * HOUR + (values.downtime ? 3 * DAY + HOUR : -LEAD));
discord.latency = DISCORD_MS;
const bots = [];
for (let bot = 0; bot < PROCESSES; bot++) bots.push(await startBot(discord, { env: { REDIS_URL: redis.url } }));

const { posts } = discord.channels;
const [replies, sweeps]: [number[], number[]] = [[], []];
while (new Set(posts.map(({ channel }) => channel)).size < SERVERS) {
  await sleep(SECOND / 2);
  if (posts.length === 0) continue;
  const board = discord.player(`Player ${replies.length}`).run('/mastermind start');
  const [{ exchange }, delay] = await Promise.all([board, sweepDelay()]);
  replies.push(exchange.latency as number);
  // This process's commit wakes no sweeper, so after the last post the wait says nothing.
  if (posts.length < SERVERS) sweeps.push(delay);
}
await Promise.all(bots.map((bot) => bot.stop()));
await Promise.all([backend.close(), discord.close()]);
await redis.stop();

const times = posts.map(({ at }) => at).sort((a, b) => a - b);
const busiest = Math.max(...times.map((time, index) => index - times.findIndex((other) => other > time - SECOND) + 1));
const range = (all: number[]): string =>
  [median(all), percentile(all, 0.99), Math.max(...all)].map((ms) => figure(ms)).join(', ');
printTable(
  `The daily post in ${figure(SERVERS)} servers, by ${PROCESSES} processes${values.downtime ? ', after three days of downtime' : ''}`,
  [
    ['Measure', 'Value'],
    ['Posts', figure(posts.length)],
    ['First to last, s', figure((Math.max(...times) - Math.min(...times)) / SECOND)],
    ['Most in any second', figure(busiest)],
    ['A new game meanwhile: median, p99, most, ms', range(replies)],
    ['Other due work waits: median, p99, most, ms', range(sweeps)],
  ],
);
