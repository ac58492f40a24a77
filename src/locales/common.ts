import { SECOND } from '../game/calendar.ts';
import { colorsOf } from '../game/colors.ts';
import { formatCode } from '../game/notation.ts';
import type { Code, Rules } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import { bestOf, type Tally } from '../game/tally.ts';
import type { ControlName } from '../service/controls.ts';
import { escapeText } from './escape.ts';

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

export function number(value: number): string {
  return value < 1000 ? String(value) : value.toLocaleString('en-US');
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function guesses(value: number): string {
  return count(value, 'guess', 'guesses');
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The two largest units: `1 min 5 s`, `3 d 2 h`. */
export function duration(milliseconds: number): string {
  let left = Math.round(milliseconds / SECOND);
  const parts: string[] = [];
  for (const [unit, seconds] of UNITS) {
    if (left >= seconds) parts.push(`${Math.floor(left / seconds)} ${unit}`);
    left %= seconds;
  }
  return parts.slice(0, 2).join(' ') || '0 s';
}

/** A time that each reader's client shows from their own now: "in 3 hours". */
export function relativeTime(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:R>`;
}

export function nameOf(person: { readonly name: string } | null | undefined, most?: number): string {
  return (person && escapeText(person.name, most)) || (person ? 'A player' : 'A former player');
}

/** A code as it is typed. */
export function typed(rules: Rules, code: Code): string {
  return `\`${formatCode(rules, code)}\``;
}

export function colorName(symbol: string): string {
  return colorsOf(symbol)[0]?.name ?? symbol;
}

export function feedbackInWords({ exact, near }: Feedback): string {
  return `${exact} in the right place, ${near} in the wrong place`;
}

export function recordLine(tally: Tally): string {
  const best = bestOf(tally);
  const fewest = best === undefined ? 'no best yet' : `best ${guesses(best)}`;
  return `${count(tally.wins, 'win')} · ${count(tally.losses, 'loss', 'losses')} · ${fewest}`;
}

export const LABELS = {
  guess: 'Guess',
  undo: 'Undo',
  submit: 'Submit',
  rules: 'Rules',
  quit: 'Quit',
  hint: 'Hint',
  notes: 'Notes',
  clear: 'Clear',
  more: 'More',
  back: 'Back',
  again: 'Play again',
  review: 'Review',
  share: 'Share',
  earlier: 'Earlier',
  later: 'Later',
  cancel: 'Cancel',
  tryAgain: 'Try again',
  start: 'Start a game',
  daily: "Play today's daily",
  mode: 'Mode',
  difficulty: 'Difficulty',
} as const;

export const CONTROL_LABELS: Partial<Record<ControlName, string>> = {
  daily: LABELS.daily,
  newdaily: LABELS.daily,
  yesterday: "Play yesterday's daily",
  accept: 'Accept',
  decline: 'Decline',
  play: 'Play',
  result: 'Result',
  raceplay: 'Play',
  racenext: 'Next round',
  raceend: 'End the round',
  standings: 'Standings',
  racereview: LABELS.review,
};
