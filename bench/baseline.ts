/**
 * A Mastermind bot built the usual way, to compare with. It answers a guess with a like board and deletes the one before,
 * but does less: it plays `digits` alone, and has no records and no guard against lost or repeated moves.
 */
import { randomInt } from 'node:crypto';
import KeyvRedis from '@keyv/redis';
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  type ChatInputCommandInteraction,
  Client,
  EmbedBuilder,
  Events,
  type InteractionReplyOptions,
  InteractionWebhook,
  MessageFlags,
} from 'discord.js';
import { Keyv } from 'keyv';

interface Game {
  id: string;
  code: string;
  /** Of the interaction whose reply is the latest board. */
  token: string;
  turns: { guess: string; exact: number; near: number }[];
}

const games = new Keyv<Game>(new KeyvRedis(process.env.REDIS_URL));
// By default discord.js would hold the deletions to 50 a second, a limit from which Discord exempts them.
const rest = { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Number.POSITIVE_INFINITY };
const client = new Client({ intents: [], rest, allowedMentions: { parse: [] } });
/** The markup of the application's emoji, by the part of the name before the underscore. */
const tiles = new Map<string | undefined, string>();

function isCode(text: string): boolean {
  return /^[1-9]\d{3}$/.test(text) && new Set(text).size === 4;
}

function drawCode(): string {
  const code = String(randomInt(1000, 10_000));
  return isCode(code) ? code : drawCode();
}

function boardOf(game: Game, player: string, news: string): InteractionReplyOptions {
  const rows = game.turns.map(({ guess, exact, near }, i) => {
    const digits = [...guess].map((digit) => tiles.get(`d${digit}`)).join('');
    return `\`${i + 1}\` ${digits} ${tiles.get(`e${exact}`)}${tiles.get(`n${near}`)}`;
  });
  const embed = new EmbedBuilder()
    .setColor(0x5865f2)
    .setTitle(`${player}'s game · Digits`)
    .setDescription(rows.join('\n') || null)
    .setFooter({ text: `Guess ${game.turns.length}` });
  const buttons = new ActionRowBuilder<ButtonBuilder>().addComponents(
    new ButtonBuilder().setStyle(ButtonStyle.Primary).setLabel('Guess').setCustomId(`type:${game.id}`),
    new ButtonBuilder().setStyle(ButtonStyle.Secondary).setLabel('Notes').setCustomId(`notes:${game.id}`),
    new ButtonBuilder().setStyle(ButtonStyle.Secondary).setLabel('More').setCustomId(`more:${game.id}`),
  );
  return { content: news, embeds: [embed], components: [buttons] };
}

async function refuse(interaction: ChatInputCommandInteraction, content: string): Promise<void> {
  await interaction.reply({ content, flags: MessageFlags.Ephemeral });
}

async function start(interaction: ChatInputCommandInteraction, key: string): Promise<void> {
  if (await games.get(key)) return refuse(interaction, 'You already have a game here.');
  const game = { id: interaction.id, code: drawCode(), token: interaction.token, turns: [] };
  await games.set(key, game);
  await interaction.reply(boardOf(game, interaction.user.displayName, 'Welcome to Mastermind'));
}

async function guess(interaction: ChatInputCommandInteraction, key: string): Promise<void> {
  const game = await games.get(key);
  const guess = interaction.options.getString('code', true).trim();
  if (!game) return refuse(interaction, 'You have no game here.');
  if (!isCode(guess)) return refuse(interaction, 'A guess is 4 different digits, the first not 0.');
  if (game.turns.some((turn) => turn.guess === guess)) return refuse(interaction, 'You have tried that one.');

  const exact = [...guess].filter((digit, i) => digit === game.code[i]).length;
  const near = [...guess].filter((digit) => game.code.includes(digit)).length - exact;
  game.turns.push({ guess, exact, near });
  await (exact === 4 ? games.delete(key) : games.set(key, { ...game, token: interaction.token }));
  const news = exact === 4 ? 'You win!' : `${exact} in the right place, ${near} in the wrong place`;
  await interaction.reply(boardOf(game, interaction.user.displayName, `\`${guess}\` ${news}`));
  await new InteractionWebhook(interaction.client, interaction.applicationId, game.token).deleteMessage('@original');
}

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const key = `${interaction.channelId}:${interaction.user.id}`;
  await (interaction.commandName === 'guess' ? guess : start)(interaction, key).catch(console.error);
});
client.once(Events.ClientReady, async ({ application }) => {
  for (const emoji of (await application.emojis.fetch()).values()) tiles.set(emoji.name?.split('_')[0], String(emoji));
});
process.on('SIGTERM', () => process.exit());
await client.login(process.env.DISCORD_TOKEN);
