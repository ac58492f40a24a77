import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { choicesOf, isFreeText, type Option, rangeOf } from './catalogue.ts';
import type { Client } from './client.ts';
import { type Call, type Parts, readOptions, splitLine } from './command-line.ts';
import { Mistake } from './mistake.ts';
import { CHANNELS, DM, type Seat } from './seat.ts';

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line, once this is picked. */
  readonly line: string;
}

type Choice = readonly [label: string, value: string];

const MOST_NUMBERS = 100;

/** The choices whose value has a word that begins with the text. If there are none, those that contain the text. */
function matching(choices: readonly Choice[], text: string): Choice[] {
  const typed = text.toLowerCase();
  const begun = choices.filter(([, value]) => ` ${value.replace(/^@/, '').toLowerCase()}`.includes(` ${typed}`));
  return begun.length > 0 ? begun : choices.filter((choice) => choice.join(' ').toLowerCase().includes(typed));
}

/** A line that is still being typed may well be wrong. */
function readSoFar(parts: Parts): Call | undefined {
  try {
    return readOptions(parts);
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}

function suggestCommands({ commands }: Client, line: string): Suggestion[] {
  const choices = commands.map(({ name, description }): Choice => [description, name]);
  return matching(choices, line.trim().slice(1)).map(([detail, name]) => ({
    label: `/${name}`,
    detail,
    line: `/${name} `,
  }));
}

function suggestOptions({ commands }: Client, line: string): Suggestion[] {
  const before = line.slice(0, line.lastIndexOf(' ') + 1);
  const begun = line.slice(before.length).toLowerCase();
  const parts = splitLine(commands, before);
  const call = parts && readSoFar(parts);
  if (!call) return [];
  return call.command.options
    .filter((option) => option.name.startsWith(begun) && !call.values.has(option))
    .map((option) => ({
      label: `${option.name}:`,
      detail: [option.description, rangeOf(option)?.join(' to ')].filter(Boolean).join(' · '),
      line: `${before}${option.name}:`,
    }));
}

async function askBot(client: Client, seat: Seat, parts: Parts, option: Option): Promise<Choice[]> {
  const call = readSoFar({ ...parts, named: parts.named.filter(([, text]) => text !== '') });
  if (!call) return [];
  const choices = await client.autocomplete(seat, { ...call, values: new Map([[option, ''], ...call.values]) }, option);
  return choices.map(({ name, value }) => [name, String(value)]);
}

function listedValues(client: Client, option: Option): Choice[] {
  if (option.type === ApplicationCommandOptionType.User) return client.players.map((name) => [name, `@${name}`]);
  if (option.type === ApplicationCommandOptionType.Role) return [['Players', '@Players']];
  if (option.type === ApplicationCommandOptionType.Channel) {
    return CHANNELS.filter((name) => name !== DM).map((name) => [name, `#${name}`]);
  }
  const range = rangeOf(option);
  if (!range) return choicesOf(option).map(({ name, value }) => [name, String(value)]);
  const [min, max] = range;
  return Array.from({ length: Math.min(max - min + 1, MOST_NUMBERS) }, (_, at) => [`${min + at}`, `${min + at}`]);
}

/** The values of the option that the line ends in. */
async function suggestValues(client: Client, seat: Seat, parts: Parts, line: string): Promise<Suggestion[]> {
  const [name, text] = parts.named.at(-1) ?? [parts.command.options.find(isFreeText)?.name, parts.unnamed];
  const option = parts.command.options.find((option) => option.name === name);
  // Only free text runs on past a space.
  if (!option || (!isFreeText(option) && /[^:]\s\S*$/.test(line.slice(line.lastIndexOf(':'))))) return [];
  const values =
    'autocomplete' in option && option.autocomplete
      ? await askBot(client, seat, parts, option)
      : matching(listedValues(client, option), text);
  const before = text ? line.slice(0, line.lastIndexOf(text)) : line;
  return values.map(([label, value]) => ({ label, detail: '', line: `${before}${value}` }));
}

/** What Discord would list above a half-typed line: commands, then options and the values of the last one. */
export async function suggest(client: Client, seat: Seat, typed: string): Promise<Suggestion[]> {
  const line = typed.trimStart().replace(/\s+/g, ' ');
  if (line === '') return [];
  const parts = splitLine(client.commands, line);
  const inName = !line.endsWith(' ') && !parts?.unnamed && !parts?.named.length;
  if (!parts || inName) return suggestCommands(client, line);
  const values = await suggestValues(client, seat, parts, line);
  if (!line.startsWith('/')) return values;
  return [...suggestOptions(client, line), ...values.map((value) => ({ ...value, line: `${value.line} ` }))];
}
