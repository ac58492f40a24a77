import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BotProcess, type LaunchOptions } from '../support/bot-process.ts';
import { type StandIn, startDiscord } from '../support/discord.ts';
import { type RedisOptions, startRedis } from '../support/redis.ts';

// Everything made here ends with the test that asked for it.

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function ownDiscord() {
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  return discord;
}

export async function ownRedis(options?: RedisOptions) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.stop());
  return redis;
}

export function own<T extends BotProcess>(bot: T) {
  onTestFinished(async () => void (await bot.kill()));
  return bot;
}

/** Runs the program to its end. */
export async function runVerb(discord: StandIn, options: LaunchOptions, input = '') {
  const bot = own(new BotProcess(discord, options));
  bot.child.stdin?.end(input);
  const code = await bot.exited;
  return { code, output: bot.output, lines: bot.output.trim().split('\n') };
}

export const callsTo = (discord: StandIn, route: string) => discord.calls.filter((call) => call.route === route);
