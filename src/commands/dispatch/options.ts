import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteractionDataResolved,
  type APIRole,
  ChannelType,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import type { Language } from '../../game/languages.ts';
import { DIFFICULTY_LIMITS, MODE_NAMES, type Mode, WORD_CHOICES } from '../../game/rules.ts';
import type { Member } from '../../service/context.ts';
import type { Allowed, Refusal } from '../../service/refusal.ts';
import type { GameChoice } from '../../service/routing.ts';
import { GAME_CHOICES } from '../../service/routing.ts';
import type { Phrase, Translate } from '../../view/catalogues.ts';
import { languageChoice } from '../../view/text/account.ts';
import { difficultyChoice, modeChoice } from '../../view/text/rules.ts';
import { displayName, THREADS } from './caller.ts';

/** The options of an interaction, as the client sent them. */
export interface SentOptions {
  readonly options: readonly APIApplicationCommandInteractionDataOption[];
  readonly resolved: APIInteractionDataResolved | undefined;
}

interface Option<T, Required extends boolean = false> {
  readonly definition: { readonly type: Type; readonly required?: Required } & object;
  readonly description: Phrase;
  readonly choices?: readonly { readonly value: string | number; readonly label: Phrase }[];
  /** What it takes, for a refusal. */
  readonly allowed?: Allowed;
  /** Undefined for a value that is not valid. */
  read(value: unknown, sent: SentOptions): T | undefined;
}

export type Options = Readonly<Record<string, Option<unknown, boolean>>>;

export type Args<O extends Options> = {
  readonly [Name in keyof O]: O[Name] extends Option<infer T, true>
    ? T
    : O[Name] extends Option<infer T>
      ? T | undefined
      : never;
};

export function sentValue({ options }: SentOptions, name: string): unknown {
  const option = options.find((sent) => sent.name === name);
  return option && 'value' in option ? option.value : undefined;
}

/** An option that was left out is absent from the arguments, so they can be spread over defaults. */
export function readOptions<O extends Options>(options: O, sent: SentOptions): { readonly args: Args<O> } | Refusal {
  const args: Record<string, unknown> = {};
  for (const name in options) {
    const option = options[name] as Options[string];
    const value = sentValue(sent, name);
    if (value === undefined && !option.definition.required) continue;
    args[name] = option.read(value, sent);
    if (args[name] === undefined) return { refused: 'bad-option', option: name, allowed: option.allowed };
  }
  return { args: args as Args<O> };
}

export function required<T>(option: Option<T>): Option<T, true> {
  return { ...option, definition: { ...option.definition, required: true } };
}

export function autocompleted(description: Phrase): Option<string> {
  const definition = { type: Type.String, autocomplete: true };
  return { definition, description, read: (value) => (typeof value === 'string' ? value : undefined) };
}

export function flag(description: Phrase): Option<boolean> {
  return {
    definition: { type: Type.Boolean },
    description,
    read: (value) => (typeof value === 'boolean' ? value : undefined),
  };
}

export function integer(
  description: Phrase,
  { min, max }: { readonly min: number; readonly max: number },
): Option<number> {
  const definition = { type: Type.Integer, min_value: min, max_value: max };
  const read = (value: unknown): number | undefined =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max ? value : undefined;
  return { definition, description, allowed: { min, max }, read };
}

export function choice<const T extends string | number>(
  description: Phrase,
  values: readonly T[],
  label: (t: Translate, value: T) => string,
): Option<T> {
  const choices = values.map((value) => ({ value, label: (t: Translate): string => label(t, value) }));
  const definition = { type: typeof values[0] === 'number' ? Type.Integer : Type.String };
  return {
    definition,
    description,
    choices,
    allowed: { values: values.map(String) },
    read: (value) => values.find((allowed) => allowed === value),
  };
}

export function user(description: Phrase): Option<Member & { readonly bot: boolean }> {
  return {
    definition: { type: Type.User },
    description,
    read(value: unknown, { resolved }: SentOptions): (Member & { readonly bot: boolean }) | undefined {
      const found = resolved?.users?.[String(value)];
      return found?.id
        ? {
            id: found.id,
            name: displayName(found, resolved?.members?.[found.id]),
            accountName: displayName(found),
            bot: found.bot ?? false,
          }
        : undefined;
    },
  };
}

export interface Channel {
  readonly id: string;
  readonly type?: ChannelType | undefined;
  /** What the bot may do there, if Discord has said. */
  readonly botPermissions?: bigint | undefined;
}

const TEXT_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ...THREADS];

export function textChannel(description: Phrase): Option<Channel> {
  return {
    definition: { type: Type.Channel, channel_types: TEXT_CHANNELS } as Option<Channel>['definition'],
    description,
    allowed: 'text-channel',
    read(value: unknown, { resolved }: SentOptions): Channel | undefined {
      const found = resolved?.channels?.[String(value)];
      if (!found || !TEXT_CHANNELS.includes(found.type)) return undefined;
      // The channel's `permissions` are the member's, and its `app_permissions` the bot's.
      const { id, type, app_permissions: granted } = found;
      return { id, type, botPermissions: granted === undefined ? undefined : BigInt(granted) };
    },
  };
}

export function role(description: Phrase): Option<APIRole> {
  return {
    definition: { type: Type.Role },
    description,
    read(value: unknown, { resolved }: SentOptions): APIRole | undefined {
      const found = resolved?.roles?.[String(value)];
      return found?.id ? found : undefined;
    },
  };
}

export const MODE: Option<Mode> = choice('option-mode', MODE_NAMES, modeChoice);
export const GAME: Option<GameChoice> = choice('option-game', GAME_CHOICES, (t, game) => t(`choice-game-${game}`));
export const DIFFICULTY: Option<number> = choice('option-guesses', [...DIFFICULTY_LIMITS.keys()], difficultyChoice);
export const SCOPE: Option<'solo' | 'channel'> = choice('option-scope', ['solo', 'channel'], (t, scope) =>
  t(`choice-scope-${scope}`),
);
export const WORD_LANGUAGE: Option<Language> = choice('option-word-language', WORD_CHOICES, languageChoice);
export const PRIVATE: Option<boolean> = flag('option-private');
