import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { type Command, choicesOf, isFreeText, type Option, usage } from './catalogue.ts';
import { Mistake } from './mistake.ts';
import { DM, parseChannel, parsePlayer } from './seat.ts';

/** A user, channel or role is given by name. */
type Value = string | number | boolean;

export interface Call {
  readonly command: Command;
  readonly values: ReadonlyMap<Option, Value>;
}

/** A command line taken apart, with nothing checked yet. */
export interface Parts {
  readonly command: Command;
  /** The text before the first `name:`. */
  readonly unnamed: string;
  readonly named: readonly (readonly [name: string, text: string])[];
}

/** A line without a slash is the first option of this command. */
const BARE_COMMAND = 'guess';

/** What a word without an option's name begins with, to go to an option of this type. */
const SIGILS: Partial<Record<Type, string>> = { [Type.User]: '@', [Type.Role]: '@', [Type.Channel]: '#' };

const SWITCH_WORDS = new Map([
  ...['true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['false', 'off', 'no'].map((word) => [word, false] as const),
]);

/** A subcommand may go by its own name if no other shares it: `/hint` is `/mastermind hint`. */
function findCommand(commands: readonly Command[], words: readonly string[]): [Command, rest: string[]] | undefined {
  const full = commands.find(({ name }) => `${words.join(' ').toLowerCase()} `.startsWith(`${name} `));
  if (full) return [full, words.slice(full.name.split(' ').length)];
  const [short, rival] = commands.filter(({ name }) => name.endsWith(` ${words[0]?.toLowerCase()}`));
  return short && !rival ? [short, words.slice(1)] : undefined;
}

export function splitLine(commands: readonly Command[], line: string): Parts | undefined {
  const text = line.trim();
  if (!text.startsWith('/')) {
    const command = commands.find(({ name }) => name === BARE_COMMAND);
    return command && { command, unnamed: text, named: [] };
  }
  const found = findCommand(commands, text.slice(1).split(/\s+/));
  if (!found) return undefined;
  const [command, rest] = found;
  const [unnamed = '', ...pairs] = rest.join(' ').split(/(?:^| )([a-z][\w-]*): ?/i);
  const named = pairs.flatMap((name, at) => (at % 2 ? [] : [[name.toLowerCase(), pairs[at + 1] ?? ''] as const]));
  return { command, unnamed, named };
}

function read(option: Option, text: string): Value | undefined {
  const choices = choicesOf(option);
  const typed = text.toLowerCase().replace('colours', 'colors');
  if (option.type === Type.Boolean) return SWITCH_WORDS.get(typed);
  if (choices.length > 0) {
    return choices.find(({ name, value }) => String(value) === typed || name.toLowerCase() === typed)?.value;
  }
  if (text === '') return undefined;
  if (option.type === Type.User || option.type === Type.Role) return parsePlayer(text);
  if (option.type === Type.Channel) return parseChannel(text) === DM ? undefined : parseChannel(text);
  if (option.type === Type.Integer) {
    const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
    return /^-?\d+$/.test(text) && Number(text) >= min_value && Number(text) <= max_value ? Number(text) : undefined;
  }
  return text;
}

function expected(option: Option): string {
  const choices = choicesOf(option);
  if (choices.length > 0) return `one of ${choices.map(({ value }) => value).join(', ')}`;
  if (option.type === Type.User) return 'a player, such as @Bob';
  if (option.type === Type.Channel) return 'a channel, such as #games';
  if (option.type === Type.Role) return 'a role, such as @Players';
  if (option.type !== Type.Integer) return 'some text';
  const { min_value, max_value } = option;
  return ['a whole number', min_value !== undefined && `from ${min_value}`, max_value && `up to ${max_value}`]
    .filter(Boolean)
    .join(' ');
}

/** A word without a name goes to the first option that can take it; the name of a yes-or-no option turns it on. */
function place(word: string, open: readonly Option[]): [Option, Value] | undefined {
  for (const option of open) {
    if (option.type === Type.Boolean) {
      if (option.name === word.toLowerCase()) return [option, true];
    } else if (option.required || word.startsWith(SIGILS[option.type] ?? '')) {
      const value = read(option, word);
      if (value !== undefined) return [option, value];
    }
  }
  return undefined;
}

/** Reads the options that are there, and does not ask for missing ones. */
export function readOptions({ command, unnamed, named }: Parts): Call {
  const values = new Map<Option, Value>();
  const open = (): Option[] => command.options.filter((option) => !values.has(option));
  const loose: string[] = [];
  for (const [name, text] of named) {
    const option = command.options.find((option) => option.name === name);
    if (!option) throw new Mistake(`There is no option "${name}". Use ${usage(command)}`);
    if (values.has(option)) throw new Mistake(`Give "${name}" only once.`);
    const [first = '', ...rest] = read(option, text) === undefined ? text.split(' ') : [text];
    const value = read(option, first);
    if (value === undefined) throw new Mistake(`"${name}" takes ${expected(option)}.`);
    values.set(option, value);
    loose.push(...rest);
  }
  const freeText = open().find(isFreeText);
  if (freeText && unnamed) values.set(freeText, unnamed);
  else if (unnamed) loose.unshift(...unnamed.split(' '));
  for (let word = loose.shift(); word !== undefined; word = loose.shift()) {
    const placed = place(word, open());
    if (!placed) throw new Mistake(`"${word}" fits no option. Use ${usage(command)}`);
    const [option, value] = placed;
    // In `sound off`, the second word belongs to the first.
    const switched = option.type === Type.Boolean ? read(option, loose[0] ?? '') : undefined;
    if (switched !== undefined) loose.shift();
    values.set(option, switched ?? value);
  }
  return { command, values };
}

export function parseLine(commands: readonly Command[], line: string): Call {
  const parts = splitLine(commands, line);
  if (!parts) {
    const [first = ''] = line.trim().slice(1).toLowerCase().split(/\s/);
    const near = commands.filter(({ name }) => name.includes(first));
    const names = (near.length > 0 ? near : commands).map(({ name }) => `/${name}`);
    throw new Mistake(`There is no such command. Try ${names.join(', ')}.`);
  }
  const call = readOptions(parts);
  const missing = call.command.options.find((option) => option.required && !call.values.has(option));
  if (missing) throw new Mistake(`"${missing.name}" is missing: it takes ${expected(missing)}.`);
  return call;
}
