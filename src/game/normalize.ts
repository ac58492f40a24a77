/** Separates a suggestion's code from the remark on it. A client may send the whole label in place of the value. */
export const REMARK_SIGN = '⇒';

const REMARK = new RegExp(`${REMARK_SIGN}.*`);
const COMMAND = /^\s*(\/guess\b\s*)?(code:)?/i;
/** The last three are letters to Unicode, but Chinese and Korean keyboards offer them as a comma and a dot. */
const SEPARATORS = /[\s\p{P}\p{Cc}`|~+<>=^丶\u318d\u119e]+/u;
const PLAIN = /^[A-Za-z0-9]+$/;
const KATAKANA_TO_HIRAGANA = -0x60;
const DECIMAL = /\p{Nd}/u;
const HAN_DIGITS = '〇一二三四五六七八九';

/**
 * Letters and digits in circles and boxes, which NFKC does not convert. Each run has its first code point and its plain
 * characters.
 */
const FRAMED_RUNS: readonly (readonly [first: number, plain: string])[] = [
  ...[0x1f150, 0x1f170, 0x1f1e6].map((first) => [first, 'abcdefghijklmnopqrstuvwxyz'] as const),
  ...[0x2776, 0x2780, 0x278a].map((first) => [first, '123456789'] as const),
];

const LOOK_ALIKES: ReadonlyMap<string, string> = new Map([
  ...FRAMED_RUNS.flatMap(([first, plain]) =>
    [...plain].map((to, at) => [String.fromCodePoint(first + at), to] as const),
  ),
  ...[...HAN_DIGITS].map((digit, value) => [digit, String(value)] as const),
  ['零', '0'],
  ['⓿', '0'],
  ['ı', 'i'],
]);

/** Unicode gives every script's digits consecutive code points, from a zero, in blocks of ten. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) as number;
  let steps = 0;
  while (DECIMAL.test(String.fromCodePoint(point - steps - 1))) steps++;
  return String(steps % 10);
}

function split(text: string): string[] {
  return text.split(SEPARATORS).filter((word) => word !== '');
}

/** The text without a pasted `/guess code:` before it or a suggestion's remark after it. */
export function bare(typed: string): string {
  return typed.replace(COMMAND, '').replace(REMARK, '').trim();
}

/**
 * Reduces typed or pasted text to lower-case words, with plain letters and digits wherever a keyboard or an emoji
 * picker offers another form of them. Punctuation and markdown fall away. Accents stay, composed with their letters.
 */
export function accentedWords(typed: string): string[] {
  if (PLAIN.test(typed)) return [typed.toLowerCase()];
  const visible = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  return split(
    bare(visible)
      .replace(/<a?(:\w+:)\d+>/g, '$1')
      .replace(/:(?:regional_indicator_|large_)?([a-z]+?)(?:_large)?(?:_circle|_square|_heart)?:/g, ' $1 ')
      .replace(/\P{ASCII}/gu, (char) => LOOK_ALIKES.get(char) ?? (DECIMAL.test(char) ? digitValue(char) : char)),
  );
}

/** Drops accents, and writes both kinds of kana as one. */
export function fold(word: string): string {
  if (PLAIN.test(word)) return word;
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
}

/** The words of the text, in the form in which they are looked up. */
export function words(typed: string): string[] {
  return accentedWords(typed).map(fold);
}

/** The words of the text, untouched. */
export function typedWords(typed: string): string[] {
  return split(bare(typed));
}

/** How one of `words(typed)` was typed. */
export function wordAsTyped(typed: string, word: string): string {
  return typedWords(typed).find((original) => words(original).includes(word)) ?? word;
}

/** The first character of the text, exactly as typed, whose plain form passes the test `sought`. */
export function characterAsTyped(typed: string, sought: (read: string) => boolean): string | undefined {
  const characters = [...new Intl.Segmenter().segment(typed)].map(({ segment }) => segment);
  return characters.find((character) => [...accentedWords(character).join('')].some(sought));
}
