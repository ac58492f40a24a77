import { COLORS } from './colors.ts';
import { words } from './normalize.ts';
import { ENGLISH, type Vocabulary } from './vocabulary.ts';

export interface Token {
  readonly text: string;
  readonly kind: 'color' | 'number' | 'letter' | 'and';
  /** Every symbol that it may stand for. A letter has none of its own: see `read-colors.ts`. */
  readonly symbols: readonly string[];
}

/** A vocabulary, arranged for looking up what `words` gives. */
export interface Lexicon {
  readonly tokens: ReadonlyMap<string, Token>;
  /** The colours whose names begin with each letter. */
  readonly initials: ReadonlyMap<string, readonly string[]>;
  readonly quit: ReadonlySet<string>;
}

const LEXICONS = new WeakMap<Vocabulary, Lexicon>();

export function union(...lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists.flat())].sort();
}

/** Whether the text begins in a script that has capitals, and so has initials and puts spaces between words. */
export function isAlphabetic(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

function spelling(form: string): string {
  return words(form).join('');
}

function arrange({ language, colors, digits, and, quit }: Vocabulary): Lexicon {
  const tokens = new Map<string, Token>();
  const initials = new Map<string, string[]>();
  const add = (kind: Token['kind'], forms: readonly string[], symbols: readonly string[]): void => {
    for (const text of forms.map(spelling)) {
      tokens.set(text, { text, kind, symbols: union(tokens.get(text)?.symbols ?? [], symbols) });
    }
  };
  add('and', and, []);
  for (const [value, forms] of digits.entries()) add('number', forms, [String(value)]);
  for (const [index, forms] of colors.entries()) add('color', forms, [String(index + 1)]);
  for (const { text, kind, symbols } of tokens.values()) {
    // English has a letter for each colour instead, such as N for brown.
    if (kind !== 'color' || !isAlphabetic(text) || language === ENGLISH.language) continue;
    initials.set(text.charAt(0), union(initials.get(text.charAt(0)) ?? [], symbols));
  }
  return { tokens, initials, quit: new Set(quit.map(spelling)) };
}

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  return LEXICONS.getOrInsertComputed(vocabulary, arrange);
}

/** What every player may type: English, digits and emoji. */
export const COMMON: Lexicon = arrange({
  ...ENGLISH,
  // The shortcode of the red heart has no colour in it.
  colors: COLORS.map(({ name, emoji }, index) => [
    ...(ENGLISH.colors[index] ?? []),
    ...emoji,
    ...(name === 'red' ? ['heart'] : []),
  ]),
  digits: ENGLISH.digits.map((forms, value) => [...forms, String(value)]),
});
