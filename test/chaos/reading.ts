/** All that the run knows of how messages look. Of a board it reads the ids, the footer, the text rows and a few phrases. */
import { controlsOf, type MessageBody } from '../support/discord-limits.ts';
import type { Clue } from './codes.ts';

const LETTERS = [...'ROYGBPNW'];
const CIRCLES = [...'🔴🟠🟡🟢🔵🟣🟤⚪'];
const NAME = /Player \d+/g;
const TEXT_ROW = /^`(\d+)\.` `(\w+)` (\d) [a-z ]+, (\d) [a-z]+(.*)/gm;
const RECORD = /\d+ wins? · \d+ loss/;
const HINT = /Try `(\w+)`/;

/** Text with a code in it that does not depend on the secret: the example, an earlier guess, a rating, an option. */
const EXAMPLE = /`\/guess \w+`/;
const INNOCENT = new RegExp(`${EXAMPLE.source}|contradicts guess \\d+: \\S+|rating \\d+|game:channel`, 'gm');

interface Row extends Clue {
  readonly number: number;
  /** Who guessed, in a shared game. */
  readonly name: string | undefined;
}

export interface Board {
  readonly game: string;
  /** Empty unless the board was drawn for `display:text`. */
  readonly rows: readonly Row[];
  readonly made: number;
  readonly outcome: 'solved' | 'unsolved' | undefined;
  /** It has the player's record, as when their own move has just ended a game in which players guess. */
  readonly record: boolean;
  /** Shown instead of playing a move. */
  readonly warning: boolean;
  /** In a crack, the bot's guess. */
  readonly asking: string | undefined;
  /** On a pad, what Submit would send. */
  readonly draft: string | undefined;
  readonly example: string | undefined;
}

/** What a player could learn from one reply. */
export interface Reading {
  readonly board: Board | undefined;
  readonly hint: boolean;
  /** The bot says that this copy of the event was not played, or that it does not know. */
  readonly trouble: 'unplayed' | 'unsure' | undefined;
  readonly codes: readonly string[];
}

/** What a post or a line of news says of a duel, and the players that it names. */
export interface Tidings {
  readonly event: 'accepted' | 'ended';
  readonly names: readonly string[];
}

/** A duel's public message. */
export interface Card {
  readonly open: boolean;
  readonly winner: string | undefined;
}

function asDigits(code: string): string {
  return [...code].map((sign) => Math.max(LETTERS.indexOf(sign), CIRCLES.indexOf(sign)) + 1 || sign).join('');
}

/** Everything in a text that could be a code, in any notation. A word counts only when quoted, since prose is words. */
export function codesIn(text: string): string[] {
  const found = text.match(
    /(?<!\d)\d{4,5}(?!\d)|\b[ROYGBPNW]{4,5}\b|[🔴🟠🟡🟢🔵🟣🟤⚪]{4,5}|(?<=[`|:"“*])[a-z]{4}(?=[`|:"”*]|$)/gmu,
  );
  return (found ?? []).map(asDigits);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

function wordsIn({ content, embeds }: MessageBody): string {
  return textsIn([content, embeds]).join('\n').replaceAll('**', '');
}

/** The id of the message's first control that matches. Unlike labels, ids never change. */
export function controlIn(message: MessageBody, wanted: RegExp): string | undefined {
  return controlsOf(message)
    .map((control) => ('custom_id' in control ? control.custom_id : ''))
    .find((id) => wanted.test(id));
}

function rowOf([, number, guess = '', exact, near, rest = '']: RegExpMatchArray): Row {
  const name = rest.match(NAME)?.[0];
  return { number: Number(number), guess: asDigits(guess), exact: Number(exact), near: Number(near), name };
}

export function boardIn(message: MessageBody): Board | undefined {
  const [control, game] = controlIn(message, /^(more|resume|again):/)?.split(':') ?? [];
  if (!game) return undefined;
  const words = wordsIn(message);
  const rows = [...words.matchAll(TEXT_ROW)].map(rowOf);
  const asking = /My guess:[^`]*`(\w+)`/.exec(words)?.[1];
  const counted = Number(/^Guess (\d+)/.exec(message.embeds?.[0]?.footer?.text ?? '')?.[1] ?? 0);
  const solved = /Solved in \d+ guess/.test(words) || rows.some(({ guess, exact }) => exact === guess.length);
  return {
    game,
    rows,
    // A crack's footer counts the guess that awaits its score.
    made: asking ? counted - 1 : counted,
    outcome: control === 'again' ? (solved ? 'solved' : 'unsolved') : undefined,
    record: RECORD.test(words),
    warning: words.includes('out of date'),
    asking: asking && asDigits(asking),
    draft: controlIn(message, /^submit:/)?.split(':')[2],
    example: EXAMPLE.exec(words)?.[0],
  };
}

export function read(message: MessageBody): Reading {
  const content = message.content ?? '';
  const unsure = /cannot tell whether|already handled|answered in a separate/.test(content) ? 'unsure' : undefined;
  const hinted = HINT.exec(wordsIn(message))?.[1];
  const codes = codesIn(textsIn(message).join('\n').replace(INNOCENT, ''));
  return {
    board: boardIn(message),
    hint: hinted !== undefined,
    trouble: /(that|that one) was not played/.test(content) ? 'unplayed' : unsure,
    codes: codes.filter((code) => code !== asDigits(hinted ?? '')),
  };
}

export function tidingsIn(text: string): Tidings {
  return { event: text.includes('has accepted') ? 'accepted' : 'ended', names: [...new Set(text.match(NAME))] };
}

/** Each line of news, with the channel that it points to. */
export function newsIn({ content }: MessageBody): (Tidings & { readonly channel: string | undefined })[] {
  const lines = content?.startsWith('📰') ? content.split('\n') : [];
  return lines.map((line) => ({ ...tidingsIn(line), channel: /<#(\d+)>/.exec(line)?.[1] }));
}

export function cardIn(message: MessageBody): Card {
  return {
    open: controlIn(message, /^(accept|play):/) !== undefined,
    winner: /(Player \d+) wins/.exec(wordsIn(message))?.[1],
  };
}
