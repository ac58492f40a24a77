import { type BrokenRule, brokenRule } from './codes.ts';
import { colorsOf, ENGLISH_LETTERS } from './colors.ts';
import { COMMON, isAlphabetic, lexiconOf } from './lexicon.ts';
import { accentedWords, bare, characterAsTyped, fold, wordAsTyped, words } from './normalize.ts';
import { readColors, type UnreadableColors } from './read-colors.ts';
import type { Code, Rules } from './rules.ts';
import { foldWord } from './spelling.ts';
import { isRead, readInAnyLanguage, readInOwnLanguage } from './tokens.ts';
import { ENGLISH, ENGLISH_ONLY, type Reader } from './vocabulary.ts';

export const MAX_TYPED_LENGTH = 200;

export type Unreadable = BrokenRule | UnreadableColors | { readonly refused: 'too-long' };

function readDigits(rules: Rules, typed: string, reader: Reader): string | Unreadable {
  if (/^\d+$/.test(typed)) return typed;
  const read = readInAnyLanguage(words(typed), 'digits', reader);
  const unknown = read.find(({ tokens }) => !tokens || tokens.some(({ symbols }) => symbols.length > 1));
  if (!unknown) return read.flatMap(({ tokens = [] }) => tokens.flatMap(({ symbols }) => symbols)).join('');
  const word = wordAsTyped(typed, unknown.text);
  const isForeign = (character: string): boolean =>
    isAlphabetic(character) || !isRead(readInAnyLanguage([fold(character)], 'digits', reader));
  return { refused: 'symbol', rules, symbol: characterAsTyped(word, isForeign) ?? word };
}

function readWord(rules: Rules, typed: string): string | Unreadable {
  const spell = (text: string): string => (/^[a-z]+$/.test(text) ? text : foldWord(rules.language, text));
  const isForeign = (text: string): boolean => [...spell(text)].some((letter) => !rules.alphabet.includes(letter));
  const parts = accentedWords(typed);
  const unknown = parts.find(isForeign);
  if (unknown === undefined) return spell(parts.join(''));
  const word = wordAsTyped(typed, fold(unknown));
  return { refused: 'symbol', rules, symbol: characterAsTyped(word, isForeign) ?? word };
}

/** The symbols that the text spells, whether or not they make a valid guess. */
export function readSymbols(rules: Rules, typed: string, reader: Reader = ENGLISH_ONLY): string | Unreadable {
  if (isTooLong(typed)) return { refused: 'too-long' };
  if (rules.symbols === 'letters') return readWord(rules, typed);
  return rules.symbols === 'colors' ? readColors(rules, typed, reader) : readDigits(rules, typed, reader);
}

export function parseCode(rules: Rules, typed: string, reader: Reader = ENGLISH_ONLY): Code | Unreadable {
  const symbols = readSymbols(rules, typed, reader);
  if (typeof symbols !== 'string') return symbols;
  const broken = brokenRule(rules, symbols);
  return broken?.refused === 'not-a-word' ? { ...broken, word: bare(typed) } : (broken ?? symbols);
}

/** The peg letters R O Y G B P come from English names, so other languages number their pegs. */
export function hasNumberedPegs(language: string): boolean {
  return language !== ENGLISH.language;
}

/** Writes a code as a player of the language would type it. `parseCode` reads it back for that player. */
export function formatCode(rules: Rules, code: Code, language: string = ENGLISH.language): string {
  if (rules.symbols !== 'colors' || hasNumberedPegs(language)) return code;
  return colorsOf(code)
    .map(({ letter }) => letter)
    .join('');
}

export function isTooLong(typed: string): boolean {
  return typed.length > MAX_TYPED_LENGTH && [...typed.slice(0, 2 * MAX_TYPED_LENGTH + 1)].length > MAX_TYPED_LENGTH;
}

/**
 * Whether the words are English peg letters, or colour names in the player's language. Other initials do not count,
 * because a long word could be misread as a run of them.
 */
function isPlainGuess(parts: readonly string[], reader: Reader): boolean {
  if ([...parts.join('')].every((letter) => ENGLISH_LETTERS.has(letter))) return true;
  return readInOwnLanguage(parts, 'colors', reader).every(({ tokens }) =>
    tokens?.every(({ kind }) => kind !== 'letter'),
  );
}

/** Whether the text gives up the game. Pass its rules, because a word that quits one game may be a guess in another. */
export function isQuit(typed: string, reader: Reader = ENGLISH_ONLY, rules?: Rules): boolean {
  if (isTooLong(typed) || /^\d+$/.test(typed)) return false;
  const parts = words(typed);
  const text = parts.join('');
  if (COMMON.quit.has(text)) return true;
  const word = rules?.symbols === 'letters' ? readWord(rules, typed) : undefined;
  const fits = typeof word === 'string' && word.length === rules?.length;
  if (lexiconOf(reader.own).quit.has(text)) return !fits || brokenRule(rules, word) !== undefined;
  // A player who tries `esci` as an English word does not mean to leave in Italian.
  if (fits || isPlainGuess(parts, reader)) return false;
  return reader.others().some((other) => lexiconOf(other).quit.has(text));
}
