import { SECOND, TIME_UNITS } from '../game/calendar.ts';
import { oncePerLanguage, type Translate } from './catalogues.ts';

const LISTS = {
  commas: { type: 'conjunction', style: 'narrow' },
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
} as const;

/** Making a format takes far longer than using it. */
const formatsOf = oncePerLanguage(() => new Map<string, unknown>());

function kept<T>(t: Translate, name: string, make: () => T): T {
  return formatsOf(t.language).getOrInsertComputed(name, make) as T;
}

export function list(t: Translate, items: readonly string[], kind: keyof typeof LISTS = 'commas'): string {
  // The English is British, which has no comma before "and".
  return kept(t, kind, () => new Intl.ListFormat(t.language === 'en' ? 'en-GB' : t.language, LISTS[kind])).format(
    items,
  );
}

export function decimal(t: Translate, value: number, places: number): string {
  const options = { minimumFractionDigits: places, maximumFractionDigits: places };
  return kept(t, `decimal ${places}`, () => new Intl.NumberFormat(t.language, options)).format(value);
}

/** The two largest units: `1 min 5 sec`. */
export function duration(t: Translate, milliseconds: number): string {
  const inUnit = (value: number, unit: string): string =>
    kept(t, unit, () => new Intl.NumberFormat(t.language, { style: 'unit', unit })).format(value);
  let left = Math.round(milliseconds / SECOND);
  const parts: string[] = [];
  for (const [unit, seconds] of TIME_UNITS) {
    if (left >= seconds) parts.push(inUnit(Math.floor(left / seconds), unit));
    left %= seconds;
  }
  return parts.slice(0, 2).join(' ') || inUnit(0, 'second');
}

export function monthAndYear(t: Translate, date: Date): string {
  const options = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
  return kept(t, 'month', () => new Intl.DateTimeFormat(t.language, options)).format(date);
}

/** Discord shows this relative to the reader's current time: "in 3 hours". */
export function relativeTime(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:R>`;
}

/** A time of day on the reader's own clock. */
export function clockTime(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:t>`;
}

export function channelLink(id: string | undefined): string {
  return `<#${id}>`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
