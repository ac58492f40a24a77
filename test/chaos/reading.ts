/** All that the run knows of how messages look. Of a board it reads the ids, the footer, the text rows and a few phrases. */
import { controlsOf, type MessageBody } from '../support/discord-limits.ts';
import type { Clue } from './codes.ts';

const LETTERS = [...'ROYGBPNW'];
const CIRCLES = [...'🔴🟠🟡🟢🔵🟣🟤⚪'];
const NAME = /Player \d+/g;
const TEXT_ROW = /^`(\d+)\.` `(\w+)` (\d) [a-z ]+, (\d) [a-z]+(.*)/gm;
const RECORD = /\d+ wins? · \d+ loss/;
const HINT = /^Hint: .*\nTry `(\w+)`/m;
/** A symbol as a picture: a tile, which may be dimmed, a keycap or a lettered emoji. */
const PICTURE = /<:[dpl](\w)x?_\w+:\d+>|(\d)\ufe0f\u20e3|(\p{Regional_Indicator})\u200b?/gu;
const PICTURES = new RegExp(`(?:${PICTURE.source})+`, 'gu');
/** Feedback in emoji, in tiles or in words. */
const FEEDBACK = /🔶|🐂|🐄|(✅|▫️)\d|<:([enbc]\d|k[bwo]+)_|\d [a-z ]+, \d [a-z]+/u;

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
  /** On a pad or behind it, what Submit would send. */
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

/** A message for a whole channel: about a race, or the daily post. */
export interface Sheet {
  readonly sort: 'card' | 'result' | 'podium' | 'daily';
  /** Of the round, or of the daily. */
  readonly number: number;
  readonly over: boolean;
  /** The points of a finished round, and those of the race so far. */
  readonly placings: readonly { readonly name: string; readonly points: number }[];
  readonly totals: Sheet['placings'];
  readonly winner: string | undefined;
  readonly clue: boolean;
  readonly codes: readonly string[];
}

function spelled(pictures: string): string {
  return pictures.replace(
    PICTURE,
    (_, tile, keycap, letter) => tile ?? keycap ?? String.fromCharCode(letter.codePointAt(0) - 0x1f1e6 + 97),
  );
}

function asDigits(code: string): string {
  return [...code].map((sign) => Math.max(LETTERS.indexOf(sign), CIRCLES.indexOf(sign)) + 1 || sign).join('');
}

/** Everything in a text that could be a code, in any notation. A word counts only when quoted, since prose is words. */
export function codesIn(text: string): string[] {
  const typed = text.replace(PICTURES, (pictures) => `\`${spelled(pictures)}\``);
  const found = typed.match(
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
    warning: /out of date|has moved on/.test(words),
    asking: asking && asDigits(asking),
    draft: controlIn(message, /^(submit|resume):/)?.split(':')[2],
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

const SHEETS = [
  ['daily', /^Daily #(\d+) · .* is open/],
  ['podium', /^Race · .* · after (\d+) of/m],
  ['card', /^Race · .* · round (\d+) of/m],
  ['result', /^Round (\d+) is over/],
] as const;

export function sheetIn(message: MessageBody): Sheet | undefined {
  const words = wordsIn(message);
  const [sort, heading] = SHEETS.find(([, heading]) => heading.test(words)) ?? [];
  if (!sort || !heading || boardIn(message)) return undefined;
  const rows = (row: RegExp) =>
    [...words.matchAll(row)].map(([, name = '', points = 0]) => ({ name, points: Number(points) }));
  return {
    sort,
    number: Number(heading.exec(words)?.[1]),
    over: sort === 'podium' || /Round \d+ is over/.test(words),
    placings: rows(/(Player \d+) · (?:.* · \+(\d+)$|not solved)/gm),
    totals: rows(/(Player \d+) · (\d+) point/g),
    winner: /(Player \d+) wins/.exec(words)?.[1],
    clue: FEEDBACK.test(words),
    codes: codesIn(textsIn([message.content, message.embeds, message.components]).join('\n')),
  };
}

export function cardIn(message: MessageBody): Card {
  return {
    open: controlIn(message, /^(accept|play):/) !== undefined,
    winner: /(Player \d+) wins/.exec(wordsIn(message))?.[1],
  };
}
