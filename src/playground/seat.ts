import { createHash } from 'node:crypto';
import type { Language } from '../game/languages.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../game/languages.ts';
import { Mistake } from './mistake.ts';

/** Who is typing, and where. Both are names; ids follow from them, so records last between runs. */
export interface Seat {
  readonly player: string;
  readonly channel: string;
  /** The language of the player's Discord. The default is English. */
  readonly language?: Language;
}

export const DM = 'dm';
export const PLAYERS = ['Alice', 'Bob', 'Carol'] as const;
export const CHANNELS = ['general', 'games', DM] as const;
export const FIRST_SEAT: Seat = { player: PLAYERS[0], channel: CHANNELS[0] };

const LONGEST_NAME = 32;

/** A snowflake of 18 digits that depends only on the kind and the name, in any letter case. */
export function idOf(
  kind: 'application' | 'command' | 'server' | 'channel' | 'dm' | 'user' | 'role',
  name: string,
): string {
  const hash = createHash('sha256').update(`${kind}:${name.toLowerCase()}`).digest().readBigUInt64BE();
  return String(10n ** 17n + (hash % (9n * 10n ** 17n)));
}

export function channelId({ player, channel }: Seat): string {
  return channel === DM ? idOf('dm', player) : idOf('channel', channel);
}

function checked(name: string): string {
  if (name.length > 0 && name.length <= LONGEST_NAME && !/\p{Cc}/u.test(name)) return name;
  throw new Mistake(`A name has 1 to ${LONGEST_NAME} printable characters.`);
}

export function parsePlayer(text: string): string {
  const name = checked(text.trim().replace(/^@/, ''));
  return PLAYERS.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
}

export function parseLanguage(text: string): Language {
  const wanted = text.trim().toLowerCase();
  const language = LANGUAGES.find((tag) => [tag, LANGUAGE_NAMES[tag]].some((name) => name.toLowerCase() === wanted));
  if (!language) throw new Mistake(`The languages are ${LANGUAGES.join(', ')}.`);
  return language;
}

export function parseChannel(text: string): string {
  return checked(text.trim().replace(/^#/, '').toLowerCase());
}
