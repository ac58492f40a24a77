import { TIME_UNITS } from '../game/calendar.ts';

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

/** The words that Discord shows for `<t:seconds:style>`. */
export function formatTimestamp(seconds: number, style = 'f', language = 'en'): string {
  if (style !== 'R') return new Date(seconds * 1000).toLocaleString(language, STYLES[style]);
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = TIME_UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? TIME_UNITS[3];
  return new Intl.RelativeTimeFormat(language).format(Math.round(ahead / size), unit);
}
