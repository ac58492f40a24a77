import type { APIApplication } from 'discord.js';
import { expect, test } from 'vitest';
import type { Definition } from '../../src/commands/dispatch/definitions.ts';
import { forEveryone, sameCommands } from '../../src/discord/definitions.ts';
import { startBot } from '../support/bot-process.ts';
import type { StandIn } from '../support/discord.ts';
import { callsTo, own, ownDiscord, runVerb, scratchFolder } from './fixtures.ts';

const SERVER = '200000000000000001';
const OTHER_SERVER = '200000000000000002';

async function runOnce(discord: StandIn, env = {}) {
  await own(await startBot(discord, { env })).stop();
}

const filled = (discord: StandIn) =>
  [...discord.registered].filter(([, list]) => list.length > 0).map(([scope]) => scope);

test('the commands are registered only when they have changed', async () => {
  const discord = await ownDiscord();
  await runOnce(discord);
  await runOnce(discord);
  expect(callsTo(discord, 'putCommands')).toHaveLength(1);

  const current = discord.commands;
  discord.registered.set('global', current.slice(1));
  await runOnce(discord);
  expect(discord.commands).toEqual(current);
  expect(discord.violations).toEqual([]);
});

test('an entry-point command is carried over, and is no reason to register again', async () => {
  const discord = await ownDiscord();
  const entryPoint = { type: 4, name: 'launch', description: 'Launch', handler: 2 };
  discord.registered.set('global', [entryPoint as never]);
  await runOnce(discord);
  await runOnce(discord);
  expect(callsTo(discord, 'putCommands')).toHaveLength(1);
  expect(discord.commands).toContainEqual(expect.objectContaining(entryPoint));
  expect(discord.commands).toContainEqual(expect.objectContaining({ name: 'guess' }));
  expect(discord.violations).toEqual([]);
});

test('changing or dropping DISCORD_GUILD_ID leaves no doubled commands', async () => {
  const [discord, DATA_DIR] = [await ownDiscord(), scratchFolder()];
  await runOnce(discord, { DATA_DIR, DISCORD_GUILD_ID: SERVER });
  await runOnce(discord, { DATA_DIR, DISCORD_GUILD_ID: SERVER });
  expect(callsTo(discord, 'putCommands')).toHaveLength(1);
  expect(filled(discord)).toEqual([SERVER]);
  expect(JSON.stringify(discord.commands)).not.toMatch(/contexts|integration_types/);

  await runOnce(discord, { DATA_DIR, DISCORD_GUILD_ID: OTHER_SERVER });
  expect(filled(discord)).toEqual([OTHER_SERVER]);
  await runOnce(discord, { DATA_DIR });
  expect(filled(discord)).toEqual(['global']);
});

test('a server that the bot is not in ends start-up with the invite link', async () => {
  const discord = await ownDiscord();
  discord.intercept = ({ url }, response) => {
    if (!url?.includes('/guilds/')) return false;
    response.writeHead(403, { 'content-type': 'application/json' }).end('{"code":50001,"message":"Missing Access"}');
    return true;
  };
  const { code, lines } = await runVerb(discord, { env: { DISCORD_GUILD_ID: SERVER } });
  expect([code, ...lines]).toEqual([1, expect.stringMatching(/not in the server.*oauth2\/authorize/)]);
});

const guess: Definition = { name: 'guess', description: 'Guess', contexts: [0, 1, 2], integration_types: [0, 1] };

test('an application with user install off is sent nothing that needs it', () => {
  const info = { integration_types_config: { 0: {} } } as APIApplication;
  expect(forEveryone([guess], info)).toEqual([{ ...guess, contexts: [0, 1], integration_types: [0] }]);
});

test("a change deep in a command counts, and Discord's own additions do not", () => {
  const withOption = (more: object) => [{ ...guess, options: [{ type: 4, name: 'n', description: 'N', ...more }] }];
  expect(sameCommands(withOption({ name_localizations: null }), withOption({ required: false }))).toBe(true);
  expect(sameCommands(withOption({}), withOption({ min_value: 0 }))).toBe(false);
  expect(
    sameCommands(withOption({ name_localizations: { de: 'a' } }), withOption({ name_localizations: { de: 'b' } })),
  ).toBe(false);
});
