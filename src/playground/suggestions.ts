import { ApplicationCommandOptionType } from 'discord.js';
import { choicesOf, isFreeText, type Option } from './catalogue.ts';
import type { Client } from './client.ts';
import { type Parts, readOptions, splitLine } from './command-line.ts';
import { Mistake } from './mistake.ts';
import type { Seat } from './seat.ts';

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line, once this is picked. */
  readonly line: string;
}

function suggestCommands(client: Client, line: string): Suggestion[] {
  const typed = line.trim().slice(1).toLowerCase();
  return client.commands
    .filter(({ name }) => name.includes(typed))
    .map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }));
}

function suggestOptions({ command, named }: Parts, line: string): Suggestion[] {
  const begun = line.slice(line.lastIndexOf(' ') + 1).toLowerCase();
  const before = line.slice(0, line.length - begun.length);
  return command.options
    .filter(({ name }) => name.startsWith(begun) && !named.some(([given]) => given === name))
    .map(({ name, description }) => ({ label: `${name}:`, detail: description, line: `${before}${name}:` }));
}

async function askBot(client: Client, seat: Seat, parts: Parts, option: Option): Promise<[string, string][]> {
  try {
    const { command, values } = readOptions({ ...parts, named: parts.named.filter(([, text]) => text !== '') });
    const choices = await client.autocomplete(seat, { command, values: new Map([[option, ''], ...values]) }, option);
    return choices.map(({ name, value }) => [name, String(value)]);
  } catch (error) {
    // A line that is still being typed may well be wrong.
    if (error instanceof Mistake) return [];
    throw error;
  }
}

function listedValues(client: Client, option: Option): [label: string, value: string][] {
  return option.type === ApplicationCommandOptionType.User
    ? client.players.map((name) => [name, `@${name}`])
    : choicesOf(option).map(({ name, value }) => [name, String(value)]);
}

/** What Discord would list above a half-typed line: commands, then options, then the values of the last option. */
export async function suggest(client: Client, seat: Seat, line: string): Promise<Suggestion[]> {
  if (line.trim() === '') return [];
  const parts = splitLine(client.commands, line);
  if (!parts || line.trimStart() === `/${parts.command.name}`) return suggestCommands(client, line);
  const [name, text] = parts.named.at(-1) ?? [parts.command.options.find(isFreeText)?.name, parts.unnamed];
  const option = parts.command.options.find((option) => option.name === name);
  if (!option || (!isFreeText(option) && /[^:]\s\S*$/.test(line.slice(line.lastIndexOf(':'))))) {
    return suggestOptions(parts, line);
  }
  const values =
    'autocomplete' in option && option.autocomplete
      ? await askBot(client, seat, parts, option)
      : listedValues(client, option).filter((pair) => pair.join(' ').toLowerCase().includes(text.toLowerCase()));
  const spaced = line.replace(/\s+/g, ' ');
  const before = text ? spaced.slice(0, spaced.lastIndexOf(text)) : spaced;
  return values.map(([label, value]) => ({ label, detail: '', line: `${before}${value} ` }));
}
