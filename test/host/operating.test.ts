import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clientOf } from '../store/stores.ts';
import { startBot } from '../support/bot-process.ts';
import { freePort } from '../support/port.ts';
import { hasRedis } from '../support/redis.ts';
import { until } from '../support/until.ts';
import { own, ownDiscord, ownRedis, runVerb, scratchFolder } from './fixtures.ts';

async function startWatched(env = {}) {
  const [discord, port] = [await ownDiscord(), await freePort()];
  const bot = own(await startBot(discord, { env: { PORT: String(port), ...env } }));
  const get = async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return `${response.status} ${await response.text()}`;
  };
  const readiness = (expected: string) => until(async () => (await get('/readyz')) === expected, expected);
  await readiness('200 {"store":true,"discord":true}');
  return { discord, bot, get, readiness, ada: discord.player('Ada') };
}

test.skipIf(!hasRedis)('readiness follows the store and Discord, while the process stays healthy', async () => {
  const redis = await ownRedis();
  const { discord, get, readiness } = await startWatched({ REDIS_URL: redis.url });
  redis.freeze();
  await readiness('503 {"store":false,"discord":true}');
  expect(await get('/healthz')).toBe('200 ok\n');
  redis.thaw();

  discord.gateway.refuseWith = 4000;
  discord.gateway.drop(4007);
  await readiness('503 {"store":true,"discord":false}');
  discord.gateway.refuseWith = undefined;
  await readiness('200 {"store":true,"discord":true}');
});

test.skipIf(!hasRedis)('a Redis that is full or a replica is not ready, though it answers reads', async () => {
  const [{ url }, primary] = [await ownRedis(), await ownRedis()];
  const [{ readiness }, client] = [await startWatched({ REDIS_URL: url }), await clientOf(url)];
  const faults = [
    [() => client.configSet('maxmemory', '1'), () => client.configSet('maxmemory', '0')],
    [
      () => client.replicaOf('127.0.0.1', Number(new URL(primary.url).port)),
      () => client.sendCommand(['REPLICAOF', 'NO', 'ONE']),
    ],
  ] as const;
  for (const [begin, end] of faults) {
    await begin();
    await readiness('503 {"store":false,"discord":true}');
    await end();
    await readiness('200 {"store":true,"discord":true}');
  }
});

test('metrics count interactions by command and outcome, and missed deadlines', async () => {
  const { discord, bot, get, ada } = await startWatched();
  await ada.run('/mastermind start');
  await ada.guess('11');
  discord.retryAfter = 5;
  discord.failNext('callback', 429);
  await expect(ada.run('/stats')).rejects.toThrow(/No answer/);

  const metrics = await get('/metrics');
  expect(metrics).toContain('mastermind_interactions_total{command="mastermind start",outcome="ok"} 1');
  expect(metrics).toContain('mastermind_interactions_total{command="guess",outcome="refused"} 1');
  expect(metrics).toContain('mastermind_interaction_duration_seconds_count{command="guess"} 1');
  expect(metrics).toContain('mastermind_conflicts_total 0');
  expect(metrics).toContain('mastermind_missed_deadlines_total{reason="unreachable"} 1');
  expect(bot.output).toContain('Interactions went unanswered');
  expect(await get('/interactions')).toMatch(/^404/);
});

test.skipIf(!hasRedis)('the fullest log is JSON, and holds no token, password or live code', async () => {
  const redis = await ownRedis({ password: 'hunter2/#' });
  const { discord, bot, ada } = await startWatched({ REDIS_URL: redis.url, LOG_LEVEL: 'trace' });
  const { text } = await ada.run('/mastermind start', { practice: true });
  const code = /\|\|\D*(\d{4})/.exec(text)?.[1];
  expect(code).toBeDefined();
  await redis.kill();
  await ada.guess('1023');
  await bot.stop();

  const entries = bot.output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries.some(({ level }) => level === 'error' || level === 'warn')).toBe(true);
  for (const secret of [discord.token, 'hunter2', ...discord.exchanges.keys()])
    expect(bot.output).not.toContain(secret);
  const withoutOtherNumbers = bot.output.replace(/"pid":\d+|"hostname":"[^"]*"|:\d+:\d+/g, '');
  expect(withoutOtherNumbers).not.toMatch(new RegExp(`\\b${code}\\b`));
});

test('an ordinary interaction writes no log line', async () => {
  const { bot, ada } = await startWatched();
  await bot.until(() => bot.output.includes('Connected'));
  const before = bot.output;
  await ada.run('/mastermind start');
  await ada.guess('1023');
  await bot.stop();
  expect(bot.output.slice(before.length).match(/(?<="msg":")\w+/g)).toEqual(['Finishing', 'Stopped']);
});

test('an error is logged without the secrets in its text or the request that hangs on it', async () => {
  const script = join(scratchFolder(), 'fail.mjs');
  const source = (file: string) => JSON.stringify(new URL(`../../src/${file}`, import.meta.url));
  writeFileSync(
    script,
    `const settings = (await import(${source('cli/config.ts')})).loadSettings();
     const err = new Error(\`No luck with \${settings.token}\`, { cause: new Error(settings.redisUrl) });
     (await import(${source('cli/log.ts')})).serviceLog(settings).error({ err: Object.assign(err, { body: 'hunter2' }) }, 'Failed');`,
  );
  const { output } = await runVerb(await ownDiscord(), { script, env: { REDIS_URL: 'redis://:hunter2@127.0.0.1:1' } });
  expect(JSON.parse(output).err.message).toBe('No luck with [secret]: redis://:[secret]@127.0.0.1:1');
  expect(output).not.toContain('hunter2');
});
