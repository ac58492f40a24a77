interface Entry {
  readonly level: string;
  readonly time: string;
  readonly msg?: string;
  readonly err?: { readonly message: string; readonly stack?: string; readonly code?: unknown };
  readonly [field: string]: unknown;
}

/** A link that stands as a word, without the punctuation after it. */
const LINK = /(?<!\S)(https?:\/\/\S*[^\s.,;:])[.,;:]*/;
const INDENT = '  ';

/** Spells out the characters that could move the cursor, start a line or reverse the text. */
function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Rewrites a line of the JSON log for a person. Each link gets a line of its own, where it is easy to click or copy. */
export function logText(json: string): string {
  const { level, time, msg = '', err, pid: _pid, hostname: _hostname, ...fields }: Entry = JSON.parse(json);
  const [opening, ...rest] = msg.split(LINK).map((part) => part.trim());
  const details = Object.entries({ ...fields, ...(err?.code !== undefined && { code: err.code }) }).map(
    ([name, value]) => `${name}=${JSON.stringify(value)}`,
  );
  const clock = new Date(time).toTimeString().slice(0, 8);
  const heading = [clock, level.padEnd(5), opening, ...details].join(' ');
  const trace = (err?.stack || err?.message)?.split('\n') ?? [];
  const below = [...rest, ...trace].filter((line) => line !== '').map((line) => INDENT + line);
  return `${[heading, ...below].map(visible).join('\n')}\n`;
}
