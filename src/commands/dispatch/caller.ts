import {
  type APIInteraction,
  type APIUser,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Address } from '../../game/game.ts';
import type { Language } from '../../game/languages.ts';
import { DEFAULT_LANGUAGE, languageOf } from '../../game/languages.ts';
import { type Caller, DM } from '../../service/context.ts';
import type { PostPermission } from '../../view/text/daily.ts';

export const THREADS: readonly ChannelType[] = [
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

/** The language of the caller's Discord, if there is a catalogue for it. */
export function clientLanguage(interaction: APIInteraction): Language {
  return languageOf('locale' in interaction ? interaction.locale : undefined) ?? DEFAULT_LANGUAGE;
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

/** Those of the permissions that a post needs which the bot lacks, in a channel of this type. */
export function missingToPost(granted: bigint, type = ChannelType.GuildText): PostPermission[] {
  const needed = [
    'ViewChannel',
    THREADS.includes(type) ? 'SendMessagesInThreads' : 'SendMessages',
    'EmbedLinks',
  ] as const;
  return needed.filter((name) => (granted & PermissionFlagsBits[name]) === 0n);
}

/** Where the reply to this interaction will be, and what the bot may do there on its own. */
export function addressOf(interaction: APIInteraction, channel: string, at: number): Address {
  const { id, context, app_permissions, authorizing_integration_owners: owners } = interaction;
  const missing = missingToPost(BigInt(app_permissions ?? 0), interaction.channel?.type);
  const member = owners?.[ApplicationIntegrationType.GuildInstall] !== undefined && !missing.includes('ViewChannel');
  const inDm = context === InteractionContextType.BotDM;
  const access = inDm || (member && missing.length === 0) ? 'post' : member ? 'edit' : 'none';
  return { channel, access, interaction: { id, at } };
}
