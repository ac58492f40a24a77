import { ENGLISH_LETTERS } from './colors.ts';
import { type Lexicon, union } from './lexicon.ts';
import type { Rules } from './rules.ts';

/**
 * The colours that a letter may stand for, among the other letters of its guess. It may be an initial in the player's
 * language or one of the English letters, and it keeps both meanings unless the others show which are in use.
 */
export function colorsOfLetter(
  rules: Rules,
  own: Lexicon,
  letter: string,
  letters: readonly string[],
): readonly string[] {
  const english = ENGLISH_LETTERS.get(letter);
  const named = own.initials.get(letter);
  if (!named) return english ? [english] : [];
  const inGame = named.filter((color) => rules.alphabet.includes(color));
  const native = inGame.length > 0 ? inGame : named;
  if (!english) return native;

  const allNative = letters.every((other) => own.initials.has(other));
  const allEnglish = letters.every((other) => ENGLISH_LETTERS.has(other));
  if (allNative && !allEnglish) return native;
  // The Y of a German's RGBY makes G green. It cannot make an Italian's G green, which is only ever giallo.
  const mayBeEnglish = inGame.length === 0 || inGame.includes(english);
  return allEnglish && !allNative && mayBeEnglish ? [english] : union(native, [english]);
}
