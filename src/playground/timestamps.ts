const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
  ['second', 1],
] as const;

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
  const [unit, size] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(language).format(Math.round(ahead / size), unit);
}
