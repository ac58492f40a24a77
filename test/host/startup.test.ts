import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { type LaunchOptions, startBot } from '../support/bot-process.ts';
import type { StandIn } from '../support/discord.ts';
import { APPLICATION_ID } from '../support/discord-payloads.ts';
import { hasRedis } from '../support/redis.ts';
import { own, ownDiscord, ownRedis, runVerb, scratchFolder } from './fixtures.ts';

async function expectOneLine(discord: StandIn, options: LaunchOptions, line: RegExp) {
  const { code, lines, output } = await runVerb(discord, options);
  expect(lines).toEqual([expect.stringMatching(line)]);
  expect(code).toBe(1);
  expect(output).not.toContain('hunter2');
  expect(output).not.toContain(discord.token);
  expect(discord.gateway.identifies).toBe(0);
}

describe('start-up ends in one line, before any login, with', () => {
  test.each([
    ['a bad token', { DISCORD_TOKEN: 'hunter2.hunter2' }, /refused DISCORD_TOKEN.*Reset Token/],
    ['no token', { DISCORD_TOKEN: undefined }, /DISCORD_TOKEN is not set.*Reset Token/],
    ['bad settings', { PORT: 'hunter2', LOG_LEVEL: 'loud' }, /LOG_LEVEL must.*PORT must/],
    ['production and no store', { NODE_ENV: 'production' }, /Set REDIS_URL, or DATA_DIR/],
  ])('%s', async (_cause, env, line) => expectOneLine(await ownDiscord(), { env }, line));

  test('production and no token, where nobody could type', async () => {
    const env = { NODE_ENV: 'production', DISCORD_TOKEN: undefined };
    await expectOneLine(await ownDiscord(), { args: [], env }, /DISCORD_TOKEN is not set/);
  });

  test('a data folder that cannot be made', async () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    await expectOneLine(await ownDiscord(), { env: { DATA_DIR: join(file, 'data') } }, /DATA_DIR/);
  });

  test('a port in use', async () => {
    const discord = await ownDiscord();
    await expectOneLine(discord, { env: { PORT: new URL(discord.apiUrl).port } }, /EADDRINUSE.*PORT/);
  });

  test.each([
    [500, /Discord answered 500/],
    ['reset', /Discord cannot be reached/],
  ] as const)('Discord failing (%s)', async (fault, line) => {
    const discord = await ownDiscord();
    discord.fault = () => fault;
    await expectOneLine(discord, {}, line);
  });

  test.skipIf(!hasRedis)('a wrong Redis password, or a Redis that is down', async () => {
    const [discord, redis] = [await ownDiscord(), await ownRedis({ password: 'right' })];
    const env = { REDIS_URL: redis.url.replace('right', 'hunter2') };
    await expectOneLine(discord, { env }, /password/);
    await redis.kill();
    await expectOneLine(discord, { env }, /REDIS_URL/);
  });
});

test('with no logins left today, the bot does not try one', async () => {
  const discord = await ownDiscord();
  discord.gateway.identifies = 1000;
  const { code, output } = await runVerb(discord, {});
  expect([code, discord.gateway.identifies]).toEqual([1, 1000]);
  expect(output).toMatch(/^Not enough sessions.*restarting/m);
});

test('a token in a .env from Windows is all that the bot needs', async () => {
  const [discord, cwd] = [await ownDiscord(), scratchFolder()];
  writeFileSync(join(cwd, '.env'), `\uFEFFDISCORD_TOKEN=${discord.token}\r\n`, 'utf16le');
  const bot = own(await startBot(discord, { cwd, args: [], env: { DISCORD_TOKEN: undefined, SHARD_COUNT: '' } }));
  expect((await discord.player('Ada').run('/mastermind start')).text).toContain('Welcome to Mastermind');
  expect(bot.output).toContain(`https://discord.com/oauth2/authorize?client_id=${APPLICATION_ID}`);
  expect(bot.output).toContain(`client_id=${APPLICATION_ID}&scope=applications.commands&integration_type=1`);
  expect(bot.output).toMatch(/Games are kept in .*data/);
  expect(bot.output).not.toContain('Listening');
});
