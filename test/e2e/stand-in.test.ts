/** The other tests are only as strict as the stand-in, so these show that it works with discord.js and can refuse. */
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  Client,
  Events,
  type Interaction,
  LabelBuilder,
  MessageFlags,
  ModalBuilder,
  Routes,
  TextInputStyle,
} from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { NoAnswer, startDiscord } from '../support/discord.ts';
import { DEADLINE } from '../support/discord-exchange.ts';
import { commandFaults, messageFaults } from '../support/discord-limits.ts';
import { APPLICATION_ID } from '../support/discord-payloads.ts';
import { until } from '../support/until.ts';

// discord.js's own undici. The bot's newer one may be the global dispatcher here, and it refuses the older one's forms.
const { Agent } = createRequire(import.meta.resolve('discord.js'))('undici');

async function connect(listener: (interaction: Interaction) => Promise<unknown>) {
  const discord = await startDiscord();
  const client = new Client({
    intents: [],
    rest: { api: discord.apiUrl, agent: new Agent() },
    allowedMentions: { parse: [] },
  });
  const errors: unknown[] = [];
  client.on(Events.InteractionCreate, (interaction) => listener(interaction).catch((error) => errors.push(error.code)));
  await client.login(discord.token);
  onTestFinished(async () => {
    await client.destroy();
    await discord.close();
  });
  return { discord, client, errors, ann: discord.player('Ann') };
}

test('discord.js reads its commands, buttons, modals and autocomplete', async () => {
  const button = new ButtonBuilder().setCustomId('open').setLabel('Open').setStyle(ButtonStyle.Primary);
  const input = new LabelBuilder()
    .setLabel('Code')
    .setTextInputComponent((text) => text.setCustomId('code').setStyle(TextInputStyle.Short));
  const { discord, ann } = await connect(async (i) => {
    if (i.isAutocomplete()) await i.respond([{ name: i.options.getFocused(), value: 'v' }]);
    if (i.isButton()) await i.showModal(new ModalBuilder().setCustomId('m').setTitle('T').addLabelComponents(input));
    if (i.isModalSubmit() && i.isFromMessage()) await i.update(i.fields.getTextInputValue('code'));
    if (i.isChatInputCommand()) {
      await i.deferReply({ flags: MessageFlags.Ephemeral });
      await i.editReply({
        content: `**${i.options.getSubcommand()}** ${i.user.displayName} v ${i.options.getUser('opponent')?.displayName}`,
        components: [new ActionRowBuilder<ButtonBuilder>().addComponents(button)],
        files: [{ name: 'a.txt', attachment: Buffer.from('hello') }],
      });
      await i.followUp('And more');
    }
  });

  const board = await ann.run('/mastermind duel', { opponent: discord.player('Bob') });
  expect(board).toMatchObject({ text: 'duel Ann v Bob', ephemeral: true, deferred: true, buttons: ['Open'] });
  expect(String(board.files[0]?.data)).toBe('hello');
  expect(await until(() => board.followUp)).toMatchObject({ text: 'And more', ephemeral: false });

  const filled = await ann.fill(await ann.press(board, 'Open'), '9087');
  expect(filled).toMatchObject({ type: 'update', ephemeral: true, buttons: ['Open'] });
  expect(board.current.text).toBe('9087');
  expect((await ann.in({ dm: true }).complete('/guess', '90')).choices).toEqual([{ name: '90', value: 'v' }]);
  expect(discord.violations).toEqual([]);
});

test('a resumed session gets the events that it missed', async () => {
  const { discord, ann } = await connect(async (i) => i.isRepliable() && i.reply('Here'));
  discord.gateway.drop(4000);
  const answer = ann.run('/stats');
  await until(() => discord.gateway.connected[0]?.resumes);
  expect((await answer).text).toBe('Here');
  expect(discord.gateway.identifies).toBe(1);
});

test('it refuses a late response, a second one, and an update in answer to a command', async () => {
  const { discord, client, errors, ann } = await connect(async (i) => {
    if (!i.isChatInputCommand()) return;
    const body = { type: i.commandName === 'update' ? 7 : 4, data: { content: 'Hi', allowed_mentions: { parse: [] } } };
    const send = () => client.rest.post(Routes.interactionCallback(i.id, i.token), { body, auth: false });
    if (i.commandName === 'late') await sleep(DEADLINE + 50);
    await send();
    await send();
  });
  await ann.run('/twice');
  await until(() => errors.length === 1);
  await expect(ann.run('/update')).rejects.toThrow('cannot answer');
  await expect(ann.run('/late')).rejects.toThrow(NoAnswer);
  await until(() => errors.length === 3);
  expect(errors).toEqual([40060, 50035, 10062]);
  expect(discord.violations).toHaveLength(3);
});

test('a second response is a fault, however late, while the connection of the first is open', async () => {
  const { discord, client, errors, ann } = await connect(async (i) => {
    if (!i.isRepliable()) return;
    await i.deferReply();
    await i.editReply('Here');
    await sleep(1100);
    await client.rest.post(Routes.interactionCallback(i.id, i.token), { body: { type: 5 }, auth: false });
  });
  await ann.run('/stats');
  await until(() => errors.length === 1);
  expect(discord.violations).toEqual([expect.stringContaining('already been acknowledged')]);
});

test('it answers a bad token with 401, and fails when told to', async () => {
  const { discord, client, ann } = await connect(async (i) => i.isRepliable() && i.reply('Here'));
  discord.failNext('callback', 429, 500);
  await ann.run('/stats');
  expect(discord.calls.filter((call) => call.route === 'callback').map((call) => call.status)).toEqual([429, 500, 204]);
  const commands = client.rest.setToken('wrong').get(Routes.applicationCommands(APPLICATION_ID));
  await expect(commands).rejects.toMatchObject({ status: 401 });
});

const button = (custom_id: string) => ({ type: 2, style: 1, label: 'B', custom_id });
const row = (...ids: string[]) => ({ type: 1, components: ids.map(button) });

test.each([
  ['empty', { content: ' ' }],
  ['length of content', { content: 'x'.repeat(2001) }],
  [
    'over all embeds',
    { content: 'Hi', embeds: [{ description: 'x'.repeat(3001) }, { description: 'x'.repeat(3000) }] },
  ],
  ['blank with link previews off', { embeds: [{ title: 'Hi' }] }],
  ['field value', { content: 'Hi', embeds: [{ fields: [{ name: 'n', value: '' }] }] }],
  ['rows', { components: [...'abcdef'].map((id) => row(id)) }],
  ['buttons in a row', { components: [row(...'abcdef')] }],
  ['not unique', { components: [row('a'), row('a')] }],
  ['custom_id', { components: [row('x'.repeat(101))] }],
  ['allowed_mentions', { content: 'Hi', allowed_mentions: {} }],
  ['has no file', { attachments: [{ id: '0' }] }],
])('a message is refused for: %s', (rule, body) => {
  expect(messageFaults({ allowed_mentions: { parse: [] }, ...body })).toEqual([expect.stringContaining(rule)]);
});

const option = { type: 3, name: 'a', description: 'A' };

test.each([
  ['bad name', { name: 'Guess' }],
  ['description', { description: 'x'.repeat(101) }],
  ['required option follows', { options: [option, { ...option, name: 'b', required: true }] }],
  ['both choices', { options: [{ ...option, autocomplete: true, choices: [{ name: 'x', value: 'x' }] }] }],
  ['mixed', { options: [option, { ...option, name: 'b', type: 1 }] }],
])('a command is refused for: %s', (rule, change) => {
  expect(commandFaults([{ name: 'guess', description: 'Guess', ...change }])).toEqual([expect.stringContaining(rule)]);
});
