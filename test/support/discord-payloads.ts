/** Whole interactions, as Discord sends them. These share nothing with the playground's, so each checks the other. */
import { hash } from 'node:crypto';
import {
  type APIApplicationCommandOption,
  type APIInteraction,
  type APIMessage,
  type APIUser,
  ChannelType,
  InteractionContextType,
  type InteractionType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Command } from './discord-limits.ts';

export const APPLICATION_ID = '1100000000000000001';
/** How every interaction's token begins. */
export const TOKEN_START = 'aW50ZXJhY3Rpb246';
export const BOT_USER: APIUser = {
  id: APPLICATION_ID,
  username: 'Mastermind',
  global_name: null,
  discriminator: '0',
  avatar: null,
  bot: true,
};

/** Where and as whom someone acts. Servers and channels are given by name or by id. */
export interface Seat {
  readonly guild?: string;
  readonly channel?: string;
  readonly thread?: boolean;
  /** In their direct messages with the bot, or (with `userInstall`) in the group chat `channel`. */
  readonly dm?: boolean;
  /** The app is installed on their account, not in the server. */
  readonly userInstall?: boolean;
  /** The server does not let them use their own apps in public. */
  readonly noExternalApps?: boolean;
  /** What the bot may do in the channel. By default, all that its invite link asks for. */
  readonly botPermissions?: bigint;
  readonly permissions?: bigint | readonly (keyof typeof PermissionFlagsBits)[];
  readonly nick?: string;
  /** The language of their Discord. */
  readonly locale?: string;
  readonly bot?: boolean;
  /** By default, an id derived from the name. */
  readonly id?: string;
}

export interface Person {
  readonly name: string;
  readonly seat: Seat;
}

export type Options = Readonly<Record<string, string | number | boolean | Person | undefined>>;

const EVERYONE =
  PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages | PermissionFlagsBits.UseApplicationCommands;

/** The same name always gives the same id, and an id stays as it is. */
export function idOf(name: string): string {
  if (/^\d{17,20}$/.test(name)) return name;
  return String(10n ** 18n + BigInt(`0x${hash('sha1', name).slice(0, 14)}`));
}

export const userIdOf = ({ name, seat }: Person): string => seat.id ?? idOf(`user ${name}`);
export const guildIdOf = ({ seat }: Person): string | undefined => (seat.dm ? undefined : idOf(seat.guild ?? 'server'));

export function channelIdOf(person: Person): string {
  const { channel, dm, userInstall } = person.seat;
  if (dm && !userInstall) return idOf(`dm ${userIdOf(person)}`);
  return channel && idOf(channel) === channel ? channel : idOf(`${guildIdOf(person)} ${channel ?? 'general'}`);
}

function userOf(person: Person): APIUser {
  const id = userIdOf(person);
  const username = person.name.toLowerCase().replace(/[^a-z0-9]/g, '') || `user${id}`;
  const user = { id, username, global_name: person.name, discriminator: '0', avatar: null, public_flags: 0 };
  return person.seat.bot ? { ...user, bot: true } : user;
}

function memberOf({ seat: { permissions = 0n, nick, noExternalApps } }: Person): object {
  const granted =
    typeof permissions === 'bigint' ? permissions : permissions.reduce((all, p) => all | PermissionFlagsBits[p], 0n);
  return {
    nick: nick ?? null,
    avatar: null,
    banner: null,
    roles: [],
    flags: 0,
    pending: false,
    joined_at: '2024-01-01T00:00:00.000000+00:00',
    premium_since: null,
    communication_disabled_until: null,
    permissions: String(EVERYONE | granted | (noExternalApps ? 0n : PermissionFlagsBits.UseExternalApps)),
  };
}

function placeOf(person: Person): object {
  const { seat } = person;
  const id = channelIdOf(person);
  const guild = guildIdOf(person);
  const user = userOf(person);
  const owners = seat.userInstall ? { 1: user.id } : { 0: guild ?? '0' };
  const common = { channel_id: id, authorizing_integration_owners: owners };
  if (!guild) {
    return {
      ...common,
      user,
      context: seat.userInstall ? InteractionContextType.PrivateChannel : InteractionContextType.BotDM,
      channel: { id, type: seat.userInstall ? ChannelType.GroupDM : ChannelType.DM, flags: 0, recipients: [user] },
    };
  }
  return {
    ...common,
    context: InteractionContextType.Guild,
    guild_id: guild,
    guild_locale: 'en-US',
    guild: { id: guild, locale: 'en-US', features: [] },
    member: { ...memberOf(person), user, deaf: false, mute: false },
    channel: {
      id,
      guild_id: guild,
      type: seat.thread ? ChannelType.PublicThread : ChannelType.GuildText,
      name: seat.channel ?? 'general',
      parent_id: seat.thread ? idOf(`${guild} general`) : null,
      flags: 0,
      nsfw: false,
      position: 0,
      topic: null,
      rate_limit_per_user: 0,
      permissions: String(EVERYONE),
    },
  };
}

export function interactionOf(
  id: string,
  person: Person,
  type: InteractionType,
  data: object,
  message?: APIMessage,
): APIInteraction {
  return {
    id,
    token: `${TOKEN_START}${id}`.padEnd(200, 'x'),
    application_id: APPLICATION_ID,
    version: 1,
    type,
    data,
    ...(message && { message }),
    ...placeOf(person),
    locale: person.seat.locale ?? 'en-US',
    app_permissions: String(
      person.seat.botPermissions ??
        EVERYONE | PermissionFlagsBits.EmbedLinks | PermissionFlagsBits.SendMessagesInThreads,
    ),
    attachment_size_limit: 10_485_760,
    entitlements: [],
    entitlement_sku_ids: [],
  } as unknown as APIInteraction;
}

function optionType(value: Options[string]): OptionType {
  if (typeof value === 'object') return OptionType.User;
  if (typeof value === 'string') return OptionType.String;
  return typeof value === 'number' ? OptionType.Integer : OptionType.Boolean;
}

/** The data of `/name subcommand`, with each option's type taken from its value. */
export function commandData(line: string, options: Options, caller: Person, focused?: string): object {
  const [name = '', ...path] = line.replace(/^\//, '').split(' ');
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const leaves = given.map(([name, value]) => ({
    name,
    type: optionType(value),
    value: typeof value === 'object' ? userIdOf(value) : value,
    ...(name === focused && { focused: true }),
  }));
  const nested = path.reduceRight<object[]>(
    (options, name, i) => [
      { name, type: i === path.length - 1 ? OptionType.Subcommand : OptionType.SubcommandGroup, options },
    ],
    leaves,
  );
  const people = given.flatMap(([, value]) => (typeof value === 'object' ? [value] : []));
  const byId = (describe: (person: Person) => object): object =>
    Object.fromEntries(people.map((person) => [userIdOf(person), describe(person)]));
  return {
    id: idOf(`command ${name}`),
    name,
    type: 1,
    ...(nested.length > 0 && { options: nested }),
    ...(people.length > 0 && {
      resolved: { users: byId(userOf), ...(!caller.seat.dm && { members: byId(memberOf) }) },
    }),
  };
}

/** The options registered for `/name subcommand`, or undefined when there is no such command. */
function registeredOptions(commands: readonly Command[], line: string): APIApplicationCommandOption[] | undefined {
  let level: readonly (Command | APIApplicationCommandOption)[] = commands;
  for (const word of line.replace(/^\//, '').split(' ')) {
    const found = level.find(({ name }) => name === word);
    if (!found) return undefined;
    level = ('options' in found && found.options) || [];
  }
  return level as APIApplicationCommandOption[];
}

/** Throws for what Discord's client would not let anyone send. A command since removed can still arrive. */
export function assertTypeable(commands: readonly Command[], line: string, options: Options): void {
  const registered = registeredOptions(commands, line);
  if (!registered) return;
  if (registered.some(({ type }) => type <= OptionType.SubcommandGroup)) throw new Error(`${line} needs a subcommand`);
  for (const { name, required } of registered) {
    if (required && options[name] === undefined) throw new Error(`${line} requires ${name}`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (
      value !== undefined &&
      !registered.some((option) => option.name === name && option.type === optionType(value))
    ) {
      throw new Error(`${line} has no ${OptionType[optionType(value)]} option ${name}`);
    }
  }
}
