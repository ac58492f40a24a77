import { expect, test } from 'vitest';
import { startBot } from '../support/bot-process.ts';
import { until } from '../support/until.ts';
import { callsTo, own, ownDiscord, runVerb } from './fixtures.ts';

test('runs as many shards as Discord recommends, and answers on each', async () => {
  const discord = await ownDiscord();
  discord.shards = 3;
  own(await startBot(discord));
  const shards = discord.gateway.connected;
  expect(shards.map(({ shard }) => shard.join('/')).sort()).toEqual(['0/3', '1/3', '2/3']);
  for (const session of shards) {
    discord.route = () => [{ to: session }];
    expect((await discord.player('Ada').run('/stats')).text).toContain('0 wins');
  }
});

test('runs only the shards that it is given', async () => {
  const discord = await ownDiscord();
  own(await startBot(discord, { env: { SHARD_IDS: '1,3', SHARD_COUNT: '4' }, shards: 2 }));
  expect(discord.gateway.connected.map(({ shard }) => shard.join('/')).sort()).toEqual(['1/4', '3/4']);
});

test('resumes after a dropped connection, and answers what came meanwhile', async () => {
  const discord = await ownDiscord();
  own(await startBot(discord));
  const ada = discord.player('Ada');
  await ada.run('/mastermind start');
  for (const code of [undefined, 4000]) {
    discord.gateway.drop(code);
    expect((await ada.run('/mastermind board')).embeds).not.toEqual([]);
  }
  expect([discord.gateway.identifies, discord.gateway.connected[0]?.resumes]).toEqual([1, 2]);
});

test.each([
  [4004, /DISCORD_TOKEN/],
  [4011, /SHARD_COUNT/],
  [4014, /DisallowedIntents/],
])('close code %i at login ends the bot after one try', async (closeCode, remedy) => {
  const discord = await ownDiscord();
  discord.gateway.refuseWith = closeCode;
  const { code, lines } = await runVerb(discord, { env: { LOG_LEVEL: 'warn' } });
  expect([code, discord.gateway.identifies]).toEqual([1, 1]);
  expect(lines).toEqual([expect.stringMatching(remedy)]);
});

test('a token reset while the bot runs ends it with a clear line', async () => {
  const discord = await ownDiscord();
  const bot = own(await startBot(discord));
  await discord.player('Ada').run('/stats');
  discord.gateway.drop(4004);
  expect(await bot.exited).toBe(1);
  expect(bot.output).toMatch(/^Discord closed the connection for good \(4004\).*Reset Token/m);
});

test('SIGTERM finishes the interaction in flight, then exits', async () => {
  const discord = await ownDiscord();
  const bot = own(await startBot(discord));
  discord.fault = () => (bot.output.includes('Finishing') ? undefined : 429);
  const answer = discord.player('Ada').run('/mastermind start');
  await until(() => callsTo(discord, 'callback').length > 0);
  expect(await bot.stop()).toBe(0);
  expect((await answer).text).toContain('Welcome to Mastermind');
  expect(bot.output).toContain('"Stopped"');
});

test('a game can be won in a DM and, as a user-installed app, where the bot is no member', async () => {
  const discord = await ownDiscord();
  own(await startBot(discord));
  for (const seat of [{ dm: true }, { userInstall: true }, { userInstall: true, dm: true, channel: 'friends' }]) {
    const ada = discord.player('Ada', seat);
    const { text } = await ada.run('/mastermind start', { practice: true });
    expect((await ada.guess(/\|\|\D*(\d{4})/.exec(text)?.[1] ?? '')).text).toContain('You win!');
  }
  expect(discord.commands.find(({ name }) => name === 'guess')).toMatchObject({ integration_types: [0, 1] });
  expect(discord.violations).toEqual([]);
});
