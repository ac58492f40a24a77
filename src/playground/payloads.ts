import { DiscordSnowflake } from '@sapphire/snowflake';
import {
  type APIInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  Locale,
  MessageFlags,
  MessageType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { DEFAULT_LANGUAGE, languageOf } from '../game/languages.ts';
import type { Option } from './catalogue.ts';
import type { Call } from './command-line.ts';
import { type Control, fieldsOf, isButton, type Modal } from './components.ts';
import type { Posted } from './posted.ts';
import { channelId, DM, idOf, type Seat } from './seat.ts';

const BOT_NAME = 'Mastermind';
const APPLICATION_ID = idOf('application', BOT_NAME);
const SERVER_ID = idOf('server', 'playground');
const { ViewChannel, SendMessages, UseApplicationCommands, EmbedLinks, AttachFiles, ManageGuild, ManageMessages } =
  PermissionFlagsBits;
/** Everyone runs the playground's server, so that every command can be tried. */
const PERMISSIONS = String(
  ViewChannel | SendMessages | UseApplicationCommands | EmbedLinks | AttachFiles | ManageGuild | ManageMessages,
);
const MEMBER = {
  roles: [],
  joined_at: new Date(0).toISOString(),
  deaf: false,
  mute: false,
  flags: 0,
  permissions: PERMISSIONS,
};

/** The bot reads the time from an id, and takes a repeated one for a repeated interaction. */
export function newId(): string {
  return String(DiscordSnowflake.generate({ processId: BigInt(process.pid) }));
}

function user(name: string): APIUser {
  return { id: idOf('user', name), username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null };
}

function place(seat: Seat): object {
  const id = channelId(seat);
  if (seat.channel === DM) {
    return { context: InteractionContextType.BotDM, channel: { id, type: ChannelType.DM }, user: user(seat.player) };
  }
  return {
    context: InteractionContextType.Guild,
    channel: { id, type: ChannelType.GuildText, name: seat.channel, guild_id: SERVER_ID },
    guild_id: SERVER_ID,
    guild_locale: Locale.EnglishUS,
    member: { ...MEMBER, user: user(seat.player) },
  };
}

function message({ id, channelId, body, ephemeral }: Posted): object {
  return {
    id,
    channel_id: channelId,
    type: MessageType.ChatInputCommand,
    author: { ...user(BOT_NAME), id: APPLICATION_ID, bot: true },
    content: body.content ?? '',
    embeds: body.embeds ?? [],
    components: body.components ?? [],
    flags: ephemeral ? MessageFlags.Ephemeral : 0,
    timestamp: new Date(DiscordSnowflake.timestampFrom(id)).toISOString(),
    edited_timestamp: null,
    attachments: [],
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
  };
}

function interaction(seat: Seat, type: InteractionType, data: object, source?: Posted): APIInteraction {
  const id = newId();
  return {
    id,
    application_id: APPLICATION_ID,
    type,
    data,
    token: `playground-${id}`,
    version: 1,
    locale: Object.values(Locale).find((locale) => languageOf(locale) === (seat.language ?? DEFAULT_LANGUAGE)),
    app_permissions: PERMISSIONS,
    entitlements: [],
    authorizing_integration_owners: {
      [ApplicationIntegrationType.GuildInstall]: seat.channel === DM ? '0' : SERVER_ID,
    },
    attachment_size_limit: 10 * 2 ** 20,
    channel_id: channelId(seat),
    ...place(seat),
    ...(source && { message: message(source) }),
  } as APIInteraction;
}

/** The options that are typed as a name and sent as an id. */
const NAMED: Partial<Record<ApplicationCommandOptionType, Parameters<typeof idOf>[0]>> = {
  [ApplicationCommandOptionType.User]: 'user',
  [ApplicationCommandOptionType.Channel]: 'channel',
  [ApplicationCommandOptionType.Role]: 'role',
};

function sentAs({ type }: Option, value: unknown): unknown {
  const kind = NAMED[type];
  return kind ? idOf(kind, String(value)) : value;
}

export function namesIn({ values }: Call, kind: 'user' | 'channel' | 'role'): string[] {
  return [...values].flatMap(([{ type }, value]) => (NAMED[type] === kind ? [String(value)] : []));
}

function resolve(call: Call, kind: 'channel' | 'role', fields: object): object {
  return Object.fromEntries(
    namesIn(call, kind).map((name) => [idOf(kind, name), { id: idOf(kind, name), name, ...fields }]),
  );
}

/** With `focused`, an autocomplete request for that option. */
export function commandPayload(seat: Seat, call: Call, focused?: Option): APIInteraction {
  const [name = '', ...subcommands] = call.command.name.split(' ');
  const given: object[] = [...call.values].map(([option, value]) => ({
    name: option.name,
    type: option.type,
    value: sentAs(option, value),
    ...(option === focused && { focused: true }),
  }));
  const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;
  const options = subcommands.reduceRight(
    (inner, name) => [{ name, type: inner === given ? Subcommand : SubcommandGroup, options: inner }],
    given,
  );
  const users = namesIn(call, 'user').map(user);
  const resolved = {
    channels: resolve(call, 'channel', {
      type: ChannelType.GuildText,
      permissions: PERMISSIONS,
      app_permissions: PERMISSIONS,
    }),
    roles: resolve(call, 'role', { mentionable: true }),
    users: Object.fromEntries(users.map((user) => [user.id, user])),
    ...(seat.channel !== DM && { members: Object.fromEntries(users.map(({ id }) => [id, MEMBER])) }),
  };
  const type = focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand;
  return interaction(seat, type, {
    id: idOf('command', name),
    name,
    type: ApplicationCommandType.ChatInput,
    ...(options.length > 0 && { options }),
    ...(given.length > 0 && { resolved }),
  });
}

export function controlPayload(seat: Seat, source: Posted, control: Control, value?: string): APIInteraction {
  const data = {
    custom_id: control.custom_id,
    component_type: control.type,
    ...(!isButton(control) && { values: [value] }),
  };
  return interaction(seat, InteractionType.MessageComponent, data, source);
}

export function modalPayload(seat: Seat, modal: Modal, answers: readonly string[], source?: Posted): APIInteraction {
  const components = fieldsOf(modal).map(({ input }, at) => ({
    type: ComponentType.Label,
    id: 2 * at + 1,
    component: { type: input.type, id: 2 * at + 2, custom_id: input.custom_id, value: answers[at] ?? '' },
  }));
  return interaction(seat, InteractionType.ModalSubmit, { custom_id: modal.custom_id, components }, source);
}
