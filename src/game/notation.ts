import { type BrokenRule, brokenRule } from './codes.ts';
import { COLORS, colorsOf } from './colors.ts';
import { words } from './normalize.ts';
import type { Code, Rules } from './rules.ts';

export const MAX_TYPED_LENGTH = 200;

export type Unreadable =
  | BrokenRule
  | { readonly refused: 'too-long' }
  | { readonly refused: 'mixed-colors' }
  | { readonly refused: 'not-a-color'; readonly rules: Rules; readonly word: string };

const NUMBER_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const PEGS: ReadonlyMap<string, string> = new Map(
  COLORS.flatMap(({ name, letter, emoji }, index) => {
    const symbol = String(index + 1);
    return [name, letter.toLowerCase(), symbol, ...emoji].map((spelling) => [spelling, symbol] as const);
  }),
)
  .set('violet', '6')
  // The shortcode of the red heart has no colour in it.
  .set('heart', '1');
const NAMED_PEG = new RegExp([...PEGS.keys()].filter((key) => !/^\w$/.test(key)).join('|'), 'gu');
const PEG_SPELLING = new RegExp(`${NAMED_PEG.source}|.`, 'gu');
const EMOJI = /\p{Extended_Pictographic}/gu;

function spellDigit(word: string): string {
  const value = NUMBER_NAMES.indexOf(word);
  return value < 0 ? word : String(value);
}

function pegsOf(spellings: readonly string[]): string | undefined {
  const pegs = spellings.map((spelling) => PEGS.get(spelling));
  return pegs.includes(undefined) ? undefined : pegs.join('');
}

function readColors(rules: Rules, parts: readonly string[]): string | Unreadable {
  const text = parts.join('');
  // B R O W N is five pegs as well as one, and only one reading has the right length.
  const letters = /^\w+$/.test(text) ? pegsOf([...text]) : undefined;
  if (letters?.length === rules.length) return letters;
  // A row copied from a board gives each peg twice: as a circle and as a letter.
  const circles = pegsOf(text.match(EMOJI) ?? []);
  if (circles?.length === rules.length && circles === pegsOf([...text.replace(EMOJI, '')])) return circles;

  let pegs = '';
  for (const word of parts) {
    const read = pegsOf(word.match(PEG_SPELLING) ?? []);
    if (read === undefined) return { refused: 'not-a-color', rules, word };
    pegs += read;
  }
  // Beside a name, `2` may be a count rather than orange, and `org` a short form rather than three pegs.
  const rest = parts.map((word) => word.replace(NAMED_PEG, ' '));
  const named = rest.some((word, index) => word !== parts[index]);
  return named && rest.some((word) => /\d|\w\w/.test(word)) ? { refused: 'mixed-colors' } : pegs;
}

/** The symbols that the text spells, whether or not they make a valid guess. */
export function readSymbols(rules: Rules, typed: string): string | Unreadable {
  if (isTooLong(typed)) return { refused: 'too-long' };
  if (rules.symbols === 'letters') return words(typed).join('');
  const parts = words(typed)
    .filter((word) => word !== 'and')
    .map(spellDigit);
  return rules.symbols === 'colors' ? readColors(rules, parts) : parts.join('');
}

export function parseCode(rules: Rules, typed: string): Code | Unreadable {
  const symbols = readSymbols(rules, typed);
  return typeof symbols === 'string' ? (brokenRule(rules, symbols) ?? symbols) : symbols;
}

/** Writes a code as a player would type it. `parseCode` reads it back. */
export function formatCode(rules: Rules, code: Code): string {
  if (rules.symbols !== 'colors') return code;
  return colorsOf(code)
    .map(({ letter }) => letter)
    .join('');
}

export function isTooLong(typed: string): boolean {
  return typed.length > MAX_TYPED_LENGTH && [...typed.slice(0, 2 * MAX_TYPED_LENGTH + 1)].length > MAX_TYPED_LENGTH;
}

export function isQuit(typed: string): boolean {
  return !isTooLong(typed) && words(typed).join('') === 'quit';
}
