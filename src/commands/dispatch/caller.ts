import {
  type APIInteraction,
  type APIUser,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Address } from '../../game/game.ts';
import { type Caller, DM } from '../../service/context.ts';

const THREADS: readonly unknown[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const DISCORD_EPOCH = 1_420_070_400_000;

/** When Discord made this id, by its own clock. */
export function timeOf(snowflake: string): number {
  return Number(BigInt(snowflake) >> 22n) + DISCORD_EPOCH;
}

export function displayName(user: APIUser, member?: { readonly nick?: string | null }): string {
  return member?.nick ?? user.global_name ?? user.username;
}

function audienceOf(interaction: APIInteraction, mayUseOwnApps: boolean): Caller['audience'] {
  const { context, guild_id, authorizing_integration_owners: owners } = interaction;
  if (context === InteractionContextType.BotDM) return 'alone';
  // Discord makes the replies of an app that the server has not installed ephemeral, unless the member may use such apps.
  const ownApp = guild_id !== undefined && !owners?.[ApplicationIntegrationType.GuildInstall];
  return ownApp && !mayUseOwnApps ? 'forced-private' : 'others';
}

export function callerOf(interaction: APIInteraction): Caller {
  const { member, user, guild_id, channel, channel_id } = interaction;
  const account = (member?.user ?? user) as APIUser;
  const permissions = BigInt(member?.permissions ?? 0);
  const has = (permission: bigint): boolean => (permissions & (permission | PermissionFlagsBits.Administrator)) !== 0n;
  return {
    id: account.id,
    name: displayName(account, member),
    accountName: displayName(account),
    place: guild_id ?? DM,
    channel: (channel?.id ?? channel_id) as string,
    audience: audienceOf(interaction, has(PermissionFlagsBits.UseExternalApps)),
    moderator: has(PermissionFlagsBits.ManageMessages),
    manager: has(PermissionFlagsBits.ManageGuild),
  };
}

/** Where the reply to this interaction will be, and what the bot may do there on its own. */
export function addressOf(interaction: APIInteraction, channel: string, at: number): Address {
  const { id, context, app_permissions, authorizing_integration_owners: owners } = interaction;
  const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks } = PermissionFlagsBits;
  const granted = BigInt(app_permissions ?? 0);
  const posting =
    ViewChannel | EmbedLinks | (THREADS.includes(interaction.channel?.type) ? SendMessagesInThreads : SendMessages);
  const member = owners?.[ApplicationIntegrationType.GuildInstall] !== undefined && (granted & ViewChannel) !== 0n;
  const inDm = context === InteractionContextType.BotDM;
  const access = inDm || (member && (granted & posting) === posting) ? 'post' : member ? 'edit' : 'none';
  return { channel, access, interaction: { id, at } };
}
