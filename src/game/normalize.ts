/** Parts a suggestion's code from the remark on it. A client may send the whole label in place of the value. */
export const REMARK_SIGN = '⇒';

const REMARK = new RegExp(`${REMARK_SIGN}.*`);
const DECIMAL = /\p{Nd}/u;
const HAN_DIGITS = '〇一二三四五六七八九';

/** Runs of letters and digits in a frame, which Unicode's own folding leaves alone: the first, and what it stands for. */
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

/**
 * Reduces typed or pasted text to lower-case words, with plain letters and digits wherever a keyboard or an emoji
 * picker offers another form of them. Punctuation, markdown and a pasted `/guess code:` fall away.
 */
export function words(typed: string): string[] {
  if (/^[a-z0-9]+$/.test(typed)) return [typed];
  return typed
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/^\s*(\/guess\b\s*)?(code:)?/, '')
    .replace(REMARK, '')
    .replace(/<a?(:\w+:)\d+>/g, '$1')
    .replace(/:(?:regional_indicator_|large_)?([a-z]+?)(?:_large)?(?:_circle|_square|_heart)?:/g, ' $1 ')
    .replace(/\P{ASCII}/gu, (char) => LOOK_ALIKES.get(char) ?? (DECIMAL.test(char) ? digitValue(char) : char))
    .split(/[\s\p{P}\p{Cc}`|~+<>=^]+/u)
    .filter((word) => word !== '');
}
