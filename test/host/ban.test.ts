import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { Banned } from '../../src/discord/ban.ts';
import { Sender } from '../../src/discord/sender.ts';
import { BotProcess, startBot } from '../support/bot-process.ts';
import { NoAnswer } from '../support/discord.ts';
import { freePort } from '../support/port.ts';
import { until } from '../support/until.ts';
import { own, ownDiscord, runVerb, scratchFolder } from './fixtures.ts';

const HOUR = 3600;
const BANNED_UNTIL = /banned this IP address until (\S+Z)/;

function expectAnHour(output: string) {
  const minutes = (Date.parse(BANNED_UNTIL.exec(output)?.[1] ?? '') - Date.now()) / 60_000;
  expect(minutes).toBeCloseTo(60, -1);
}

test('doctor says until when the address is banned, after one call', async () => {
  const discord = await ownDiscord();
  discord.ban(HOUR);
  const { code, output } = await runVerb(discord, { args: ['doctor'] });
  expectAnHour(output);
  expect([code, discord.calls.length]).toEqual([1, 1]);
});

test('start says so too, sends nothing more, and starts when the ban is over', async () => {
  const discord = await ownDiscord();
  discord.intercept = () => {
    discord.ban(2);
    discord.intercept = undefined;
    return false;
  };
  const bot = own(await startBot(discord));
  expect(bot.output).toMatch(BANNED_UNTIL);
  expect(discord.calls.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await discord.player('Ada').run('/stats')).text).toContain('0 wins');
});

test('start can be stopped while it waits', async () => {
  const discord = await ownDiscord();
  discord.ban(HOUR);
  const bot = own(new BotProcess(discord));
  await bot.until(() => BANNED_UNTIL.test(bot.output));
  await bot.stop();
  expect(discord.calls).toHaveLength(1);
});

test('a running bot makes one call, plays no more, and is not ready', async () => {
  const [discord, port, cwd] = [await ownDiscord(), await freePort(), scratchFolder()];
  const bot = own(await startBot(discord, { cwd, env: { PORT: String(port) } }));
  const ada = discord.player('Ada');
  await ada.run('/mastermind start', { mode: 'super' });
  await bot.until(() => discord.pings.length === 1);
  const before = discord.calls.length;

  discord.ban(HOUR);
  const guesses = [expect(ada.run('/stats')).rejects.toThrow(NoAnswer)];
  await bot.until(() => BANNED_UNTIL.test(bot.output));
  for (const code of ['11111', '22222', '33333']) guesses.push(expect(ada.guess(code)).rejects.toThrow(NoAnswer));
  await Promise.all(guesses);
  expectAnHour(bot.output);
  expect([discord.calls.length - before, discord.pings.length]).toEqual([1, 1]);
  expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(503);

  await bot.stop();
  discord.ban(0);
  own(await startBot(discord, { cwd }));
  expect((await ada.guess('44444')).footer).toMatch(/^Guess 1\b/);
});

test.each(['send', 'rest'])('a ban met by %s holds back both kinds of call until it ends', async (first) => {
  const discord = await ownDiscord();
  const sender = new Sender(discord.apiUrl);
  const rest = sender.restClient(discord.token);
  const send = (wait: number) =>
    sender.send({ method: 'GET', route: Routes.gateway(), deadline: performance.now() + wait, patience: 5000 });
  const calls = [
    async () => expect((await send(500)).status).toBe(429),
    () => expect(rest.get(Routes.currentApplication())).rejects.toThrow(Banned),
  ];
  discord.ban(2);
  for (const call of first === 'send' ? calls : calls.toReversed()) await call();
  expect(discord.calls.length + discord.pings.length).toBe(1);

  expect((await send(20_000)).status).toBe(200);
  await until(() => sender.ban.remaining === 0);
  expect(await rest.get(Routes.currentApplication())).toHaveProperty('id');
});

test('a long rate limit on registration ends start-up with its time, and is no ban', async () => {
  const discord = await ownDiscord();
  discord.retryAfter = HOUR;
  discord.failNext('putCommands', 429);
  const { code, lines } = await runVerb(discord, {});
  expect([code, ...lines]).toEqual([1, expect.stringMatching(/^Discord limits calls to .*commands until \d{4}-/)]);
});
