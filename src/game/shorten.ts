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
 * Text of at most `most` UTF-16 units, with no punctuation, that is the same guess for this player in every game, or
 * is refused as the original is. It stays as it was typed where it can, for a refusal to quote. `most` must leave
 * room for a copied row of the longest code, which takes 30.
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
  // What is left of a cut text could be a valid guess, were it not for a sign that no game has.
  const fitted = short.replace(/ +/g, ' ').trim();
  if (unknown < 0 && fitted.length <= most) return fitted;
  return `${fitted.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}⋯`;
}
