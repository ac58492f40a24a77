import { type APIInteraction, type APIUser, InteractionContextType, PermissionFlagsBits } from 'discord-api-types/v10';
import { type Caller, DM } from '../play/visit.ts';

const DISCORD_EPOCH = 1_420_070_400_000;

/** When Discord made this id, by its own clock. */
export function timeOf(snowflake: string): number {
  return Number(BigInt(snowflake) >> 22n) + DISCORD_EPOCH;
}

export function displayName(user: APIUser, member?: { readonly nick?: string | null }): string {
  return member?.nick ?? user.global_name ?? user.username;
}

/** In a direct message with the bot there is nobody else to play with. */
export function isAlone({ context }: APIInteraction): boolean {
  return context === InteractionContextType.BotDM;
}

export function callerOf({ member, user, guild_id, channel, channel_id }: APIInteraction): Caller {
  const account = (member?.user ?? user) as APIUser;
  const permissions = BigInt(member?.permissions ?? 0);
  const has = (permission: bigint): boolean => (permissions & (permission | PermissionFlagsBits.Administrator)) !== 0n;
  return {
    id: account.id,
    name: displayName(account, member),
    accountName: displayName(account),
    place: guild_id ?? DM,
    channel: (channel?.id ?? channel_id) as string,
    moderator: has(PermissionFlagsBits.ManageMessages),
    manager: has(PermissionFlagsBits.ManageGuild),
  };
}
