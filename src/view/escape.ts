const PLAIN = /^[A-Za-z0-9]+(?: [A-Za-z0-9]+)*$/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LONGEST_NAME = 32;

export function truncate(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/**
 * Makes users' text safe to show: one line with no markdown, link or mention, which cannot change the direction of the
 * text around it. discord.js's `escapeMarkdown` leaves links, mentions and direction marks alone.
 */
export function escapeText(text: string, most: number = LONGEST_NAME): string {
  if (text.length <= most && PLAIN.test(text)) return text;
  const visible = text
    .toWellFormed()
    .replace(/\s+/g, ' ')
    // The two joiners stay: emoji and several scripts need them.
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .trim();
  const escaped = truncate(visible, most).replace(/[\\*_~`|<>[\]()#@:./-]/g, '\\$&');
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** Removes the markdown from one of the bot's sentences, for a place where Discord would not render it. */
export function withoutMarkdown(text: string): string {
  return text.replace(/\\(.)|[`*]/g, '$1');
}
