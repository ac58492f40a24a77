/**
 * A Mastermind bot built the usual way, to compare with. It answers a guess with the same embed, but does less: it plays
 * `digits` alone, and has no buttons, no records and no guard against lost or repeated moves.
 */
import { randomInt } from 'node:crypto';
import KeyvRedis from '@keyv/redis';
import { type ChatInputCommandInteraction, Client, EmbedBuilder, Events, MessageFlags } from 'discord.js';
import { Keyv } from 'keyv';

interface Game {
  code: string;
  turns: { guess: string; exact: number; near: number }[];
}

const games = new Keyv<Game>(new KeyvRedis(process.env.REDIS_URL));
const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL }, allowedMentions: { parse: [] } });

function isCode(text: string): boolean {
  return /^[1-9]\d{3}$/.test(text) && new Set(text).size === 4;
}

function drawCode(): string {
  const code = String(randomInt(1000, 10_000));
  return isCode(code) ? code : drawCode();
}

function boardOf(game: Game, player: string, news: string): EmbedBuilder {
  const rows = game.turns.map(
    ({ guess, exact, near }, i) => `\`${i + 1}.\` \`${guess}\` ✅ \`${exact}\` 🔄 \`${near}\``,
  );
  return new EmbedBuilder()
    .setColor(0x5865f2)
    .setTitle(`${player}'s game · Digits`)
    .setDescription(`${rows.join('\n')}\n\n${news}`)
    .setFooter({ text: `Guess ${game.turns.length} · ✅ right place · 🔄 wrong place` });
}

async function refuse(interaction: ChatInputCommandInteraction, content: string): Promise<void> {
  await interaction.reply({ content, flags: MessageFlags.Ephemeral });
}

async function start(interaction: ChatInputCommandInteraction, key: string): Promise<void> {
  if (await games.get(key)) return refuse(interaction, 'You already have a game here.');
  const game = { code: drawCode(), turns: [] };
  await games.set(key, game);
  await interaction.reply({ embeds: [boardOf(game, interaction.user.displayName, 'Welcome to Mastermind')] });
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
  await (exact === 4 ? games.delete(key) : games.set(key, game));
  const news = exact === 4 ? 'You win!' : `${exact} in the right place, ${near} in the wrong place`;
  await interaction.reply({ embeds: [boardOf(game, interaction.user.displayName, news)] });
}

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const key = `${interaction.channelId}:${interaction.user.id}`;
  await (interaction.commandName === 'guess' ? guess : start)(interaction, key).catch(console.error);
});
process.on('SIGTERM', () => process.exit());
await client.login(process.env.DISCORD_TOKEN);
