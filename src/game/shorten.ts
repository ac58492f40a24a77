import { colorsOf } from './colors.ts';
import type { Token } from './lexicon.ts';
import { accentedWords, typedWords, words } from './normalize.ts';
import { readInAnyLanguage } from './tokens.ts';
import { ENGLISH_ONLY, type Reader } from './vocabulary.ts';

function shortest({ text, kind, symbols }: Token): string {
  if (kind === 'and') return '';
  if (symbols.length !== 1) return text;
  const symbol = symbols.join('');
  return kind === 'color' ? (colorsOf(symbol)[0]?.emoji[0] ?? text) : symbol;
}

/**
 * Fits a typed guess into `most` UTF-16 units, with no punctuation. Every game reads the result as it reads the
 * original: as the same guess, or as an invalid one. The spelling is kept if possible, so that a refusal can quote it.
 * `most` must be at least 30, the length of a copied row of the longest code.
 */
export function shorten(typed: string, most: number, reader: Reader = ENGLISH_ONLY): string {
  const whole = typed.toWellFormed();
  const plain = accentedWords(whole).join(' ');
  const original = typedWords(whole).join(' ');
  if (original.length <= most && accentedWords(original).join(' ') === plain) return original;
  if (plain.length <= most) return plain;

  const read = readInAnyLanguage(words(whole), 'colors', reader);
  const unknown = read.findIndex(({ tokens }) => !tokens);
  const short = accentedWords(whole)[unknown] ?? read.map(({ tokens = [] }) => tokens.map(shortest).join('')).join(' ');
  // A cut text might be a valid guess by chance, so it ends in a sign that no game accepts.
  const fitted = short.replace(/ +/g, ' ').trim();
  if (unknown < 0 && fitted.length <= most) return fitted;
  return `${fitted.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}⋯`;
}
