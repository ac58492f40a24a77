import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BotProcess, startBot } from '../support/bot-process.ts';
import { hasRedis } from '../support/redis.ts';
import { callsTo, own, ownDiscord, ownRedis, runVerb, scratchFolder } from './fixtures.ts';

test('with no token the program says so and plays in the terminal, on a store of its own', async () => {
  const [discord, cwd] = [await ownDiscord(), scratchFolder()];
  const { code, output } = await runVerb(discord, { cwd, args: [], env: { DISCORD_TOKEN: '' } }, '/mastermind start\n');
  expect(output).toMatch(/not connected to Discord.*Reset Token.*Welcome to Mastermind/s);
  expect([code, discord.calls.length]).toEqual([0, 0]);
  expect(readdirSync(join(cwd, 'data'))).toEqual(['playground']);
});

test('an unknown verb is refused, and starts nothing', async () => {
  const discord = await ownDiscord();
  const { code, output } = await runVerb(discord, { args: ['strat'] });
  expect([code, discord.calls.length]).toEqual([1, 0]);
  expect(output).toContain('Did you mean start?');
});

describe('strategy', () => {
  test('prints a line for every code, and names the modes when given another', async () => {
    const discord = await ownDiscord();
    expect((await runVerb(discord, { args: ['strategy', 'bulls'] })).lines).toHaveLength(5040);
    expect((await runVerb(discord, { args: ['strategy', 'chess'] })).output).toContain('digits, colors, words');
  });

  test('ends quietly when its reader stops', async () => {
    const bot = own(new BotProcess(await ownDiscord(), { args: ['strategy', 'super'] }));
    await once(bot.child.stdout as NodeJS.ReadableStream, 'data');
    bot.child.stdout?.destroy();
    expect(await bot.exited).toBe(0);
    expect(bot.output).not.toContain('EPIPE');
  });
});

describe('doctor', () => {
  test('finds nothing wrong once the bot has run, and changes nothing itself', async () => {
    const [discord, cwd] = [await ownDiscord(), scratchFolder()];
    expect((await runVerb(discord, { cwd, args: ['doctor'] })).output).toMatch(/warning .*commands.*Start the bot/);
    expect([callsTo(discord, 'putCommands').length, discord.gateway.identifies]).toEqual([0, 0]);

    await own(await startBot(discord, { cwd })).stop();
    const { code, lines } = await runVerb(discord, { cwd, args: ['doctor'] });
    expect(lines.filter((line) => !line.startsWith('ok'))).toEqual([]);
    expect(code).toBe(0);
  });

  test('notices a misspelt setting, the wrong transport, a wrong clock and a crash loop', async () => {
    const [discord, cwd] = [await ownDiscord(), scratchFolder()];
    writeFileSync(join(cwd, '.env'), 'REDIS_ULR=redis://:hunter2@127.0.0.1');
    discord.endpointUrl = 'https://bot.example/interactions';
    discord.clock.advance(600_000);
    discord.gateway.identifies = 900;
    const { code, output } = await runVerb(discord, { cwd, args: ['doctor'] });
    expect(output).toMatch(/warning .*REDIS_ULR.*\.env\.example/);
    expect(output).toMatch(/problem .*HTTP endpoint.*TRANSPORT=http/);
    expect(output).toMatch(/warning .*clock.*synchronisation/);
    expect(output).toMatch(/warning .*100 of today's 1000.*restarting/);
    expect(output).not.toContain('hunter2');
    expect(code).toBe(1);
  });

  test.skipIf(!hasRedis)('goes on past a bad token to a Redis that would lose games', async () => {
    const redis = await ownRedis({ config: { appendonly: 'no', 'maxmemory-policy': 'allkeys-lru', maxmemory: '1gb' } });
    const env = { DISCORD_TOKEN: 'hunter2', REDIS_URL: redis.url };
    const { code, output } = await runVerb(await ownDiscord(), { env, args: ['doctor'] });
    for (const remedy of ['Reset Token', 'appendonly yes', 'noeviction']) expect(output).toContain(remedy);
    expect(code).toBe(1);
  });
});

test.skipIf(!hasRedis)('backup and restore move a running game from the embedded store to Redis', async () => {
  const [discord, cwd, redis] = [await ownDiscord(), scratchFolder(), await ownRedis()];
  const onRedis = { cwd, env: { REDIS_URL: redis.url } };
  const bot = own(await startBot(discord, { cwd }));
  const ada = discord.player('Ada');
  await ada.run('/mastermind start', { mode: 'super' });
  await ada.guess('11111');

  expect((await runVerb(discord, { cwd, args: ['backup', 'games.jsonl'] })).output).toMatch(/Backed up \d+ entries/);
  expect(existsSync(join(cwd, 'games.jsonl'))).toBe(true);
  await bot.stop();

  const leftBehind = /is empty, and there are games or records in the data folder.*npm start -- restore/;
  expect((await runVerb(discord, { ...onRedis, args: ['doctor'] })).output).toMatch(leftBehind);
  const early = own(await startBot(discord, onRedis));
  await early.stop();
  expect(early.output).toMatch(leftBehind);

  const restore = () => runVerb(discord, { ...onRedis, args: ['restore', 'games.jsonl'] });
  expect((await restore()).output).toMatch(/Restored \d+ entries/);
  const again = await restore();
  expect(again.code).toBe(1);
  expect(again.output).not.toMatch(/\n\s+at /);

  const moved = own(await startBot(discord, onRedis));
  expect((await ada.run('/mastermind board')).footer).toMatch(/^Guess 1 of 12/);
  expect(moved.output).not.toMatch(leftBehind);

  const backUp = async (env: Record<string, string>, ...flags: string[]) =>
    (await runVerb(discord, { cwd, env, args: ['backup', 'games.jsonl', ...flags] })).output;
  expect(await backUp(onRedis.env)).toMatch(/Backed up/);
  expect(await backUp({})).toMatch(/^games.jsonl is a backup of another store/);
  expect(await backUp({}, '--force')).toMatch(/Backed up/);
});
