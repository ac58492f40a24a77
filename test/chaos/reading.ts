import { controlsOf, type MessageBody } from '../support/discord-limits.ts';
import type { Clue } from './codes.ts';

const LETTERS = [...'ROYGBPNW'];
const CIRCLES = [...'🔴🟠🟡🟢🔵🟣🟤⚪'];
const OUTCOMES = { won: /Solved in|cracked it in/, quit: /Ended after/, lapsed: /Time ran out/, lost: /^/ };

/** Text with a code in it that does not depend on the secret: the example, a hint, an earlier guess, a rating, an option. */
const EXAMPLE = /`\/guess \w+`/;
const INNOCENT = new RegExp(`${EXAMPLE.source}|^Try \`.*|contradicts guess \\d+: \\S+|rating \\d+|game:channel`, 'gm');

interface Row extends Clue {
  readonly number: number;
  /** Who guessed, in a shared game. */
  readonly name: string | undefined;
}

export interface Board {
  readonly game: string;
  readonly mode: string;
  readonly rows: readonly Row[];
  readonly made: number;
  readonly outcome: string | undefined;
  /** Shown instead of playing a move. */
  readonly warning: boolean;
  /** In a crack, the bot's guess. */
  readonly asking: string | undefined;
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

function rowOf([, number, guess = '', rest = '']: RegExpMatchArray): Row {
  const figures = /`(\d)`.*`(\d)`/.exec(rest);
  return {
    number: Number(number),
    guess: asDigits(guess),
    exact: Number(figures?.[1] ?? rest.split('🔳').length - 1),
    near: Number(figures?.[2] ?? rest.split('⬜').length - 1),
    name: /Player \d+/.exec(rest)?.[0],
  };
}

export function boardIn(message: MessageBody): Board | undefined {
  const ids = controlsOf(message).map((control) => ('custom_id' in control ? control.custom_id : ''));
  const [control, game] = ids.find((id) => /^(quit|again):/.test(id))?.split(':') ?? [];
  if (!game) return undefined;
  const { title = '', description = '' } = message.embeds?.[0] ?? {};
  const rows = [...description.matchAll(/^`(\d+)\.` [^`]*`(\w+)`(.*)/gm)].map(rowOf);
  const asking = /My guess:[^`]*`(\w+)`/.exec(description)?.[1];
  return {
    game,
    mode: title.split(' · ')[1]?.toLowerCase() ?? '',
    rows,
    made: rows.at(-1)?.number ?? 0,
    outcome: control === 'again' ? Object.entries(OUTCOMES).find(([, sign]) => sign.test(description))?.[0] : undefined,
    warning: description.startsWith('⚠️'),
    asking: asking && asDigits(asking),
    example: EXAMPLE.exec(description)?.[0],
  };
}

export function read(message: MessageBody): Reading {
  const content = message.content ?? '';
  const unsure = /cannot tell whether|already handled|answered in a separate/.test(content) ? 'unsure' : undefined;
  return {
    board: boardIn(message),
    hint: message.embeds?.[0]?.title?.startsWith('Hint') ?? false,
    trouble: /(that|that one) was not played/.test(content) ? 'unplayed' : unsure,
    codes: codesIn(textsIn(message).join('\n').replace(INNOCENT, '')),
  };
}
