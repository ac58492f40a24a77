import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
} from 'discord-api-types/v10';
import type { Bot } from '../commands/dispatch/bot.ts';

export type Option = APIApplicationCommandBasicOption;

/** Something a user can run: a command without subcommands, or one subcommand. */
export interface Command {
  /** As typed, without the slash: `mastermind start`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly Option[];
}

function isBasic(option: APIApplicationCommandOption): option is Option {
  return option.type > ApplicationCommandOptionType.SubcommandGroup;
}

function flatten(name: string, description: string, options: readonly APIApplicationCommandOption[] = []): Command[] {
  if (options.every(isBasic)) return [{ name, description, options }];
  return options.flatMap((sub) => (isBasic(sub) ? [] : flatten(`${name} ${sub.name}`, sub.description, sub.options)));
}

export function listCommands(definitions: Bot['definitions']): Command[] {
  return definitions.flatMap(({ name, description, options }) => flatten(name, description, options));
}

/** The values that an option is limited to, or none when it is open. */
export function choicesOf(option: Option): readonly { name: string; value: string | number | boolean }[] {
  if (option.type === ApplicationCommandOptionType.Boolean) {
    return [true, false].map((value) => ({ name: String(value), value }));
  }
  return ('choices' in option && option.choices) || [];
}

/** The least and the greatest value of a whole number that has both. */
export function rangeOf(option: Option): readonly [min: number, max: number] | undefined {
  if (option.type !== ApplicationCommandOptionType.Integer) return undefined;
  const { min_value: min, max_value: max } = option;
  return min === undefined || max === undefined ? undefined : [min, max];
}

export function isFreeText(option: Option): boolean {
  return option.type === ApplicationCommandOptionType.String && choicesOf(option).length === 0;
}

export function usage({ name, options }: Command): string {
  return [`/${name}`, ...options.map((option) => (option.required ? `${option.name}:` : `[${option.name}:]`))].join(
    ' ',
  );
}
