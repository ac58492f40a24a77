import { ENGLISH_LETTERS } from './colors.ts';
import { COMMON, isAlphabetic, type Lexicon, lexiconOf, type Token, union } from './lexicon.ts';
import { characterAsTyped, fold, wordAsTyped, words } from './normalize.ts';
import type { Rules } from './rules.ts';
import { letterToken, readInAnyLanguage, readInOwnLanguage, type Word } from './tokens.ts';
import type { Reader } from './vocabulary.ts';

export type UnreadableColors =
  | { readonly refused: 'mixed-colors' }
  | { readonly refused: 'not-a-color'; readonly rules: Rules; readonly word: string }
  | { readonly refused: 'ambiguous-color'; readonly word: string; readonly colors: readonly string[] };

const EMOJI = /\p{Extended_Pictographic}/gu;

/** Reads each character as one peg: an English letter, a digit or an emoji. */
function pegsOf(characters: readonly string[]): string | undefined {
  const pegs = characters.map((text) => ENGLISH_LETTERS.get(text) ?? COMMON.tokens.get(text)?.symbols[0]);
  return pegs.includes(undefined) ? undefined : pegs.join('');
}

/** A row copied from a board gives each peg twice: as a circle, and as a letter or a number. */
function copiedRow(rules: Rules, text: string): string | undefined {
  const circles = pegsOf(text.match(EMOJI) ?? []);
  return circles?.length === rules.length && circles === pegsOf([...text.replace(EMOJI, '')]) ? circles : undefined;
}

function isEnglish({ text }: Token): boolean {
  return ENGLISH_LETTERS.has(text) || (isAlphabetic(text) && COMMON.tokens.has(text));
}

/** Drops the words for "and". The Spanish `y` stays, as yellow, if all the other tokens are English. */
function withoutAnd(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => {
    if (token.kind !== 'and') return token;
    return ENGLISH_LETTERS.has(token.text) && tokens.every(isEnglish) ? letterToken(token.text) : [];
  });
}

/** `brown` may be one colour or the five pegs B R O W N. The length of the code decides. */
function spelledOut(rules: Rules, pegs: readonly Token[]): readonly Token[] {
  if (pegs.length >= rules.length) return pegs;
  const spelled = pegs.flatMap((peg) => (peg.text === 'brown' ? [...peg.text].map(letterToken) : peg));
  return spelled.length === rules.length && spelled.every(({ kind }) => kind !== 'color') ? spelled : pegs;
}

/** Beside a name, `2` may be a count rather than orange, and `org` a short form rather than three pegs. */
function mixesNames(read: readonly Word[], pegs: readonly Token[]): boolean {
  const hasRun = ({ tokens = [] }: Word): boolean =>
    tokens.some(({ kind }, at) => kind === 'letter' && tokens[at + 1]?.kind === 'letter');
  return pegs.some(({ kind }) => kind === 'color') && (pegs.some(({ kind }) => kind === 'number') || read.some(hasRun));
}

/**
 * The colours that a letter may stand for, among the other letters of its guess. It may be an initial in the player's
 * language or one of the English letters, and it keeps both meanings unless the other letters rule one out.
 */
function colorsOfLetter(rules: Rules, own: Lexicon, letter: string, letters: readonly string[]): readonly string[] {
  const english = ENGLISH_LETTERS.get(letter);
  const named = own.initials.get(letter);
  if (!named) return english ? [english] : [];
  const inGame = named.filter((color) => rules.alphabet.includes(color));
  const native = inGame.length > 0 ? inGame : named;
  if (!english) return native;

  const allNative = letters.every((other) => own.initials.has(other));
  const allEnglish = letters.every((other) => ENGLISH_LETTERS.has(other));
  if (allNative && !allEnglish) return native;
  // In a German's RGBY, the Y shows that G is green and not gelb. An Italian's G is always giallo (yellow), because no
  // Italian word for green begins with G.
  const mayBeEnglish = inGame.length === 0 || inGame.includes(english);
  return allEnglish && !allNative && mayBeEnglish ? [english] : union(native, [english]);
}

function tokenAsTyped(typed: string, read: readonly Word[], token: Token): string {
  const word = wordAsTyped(typed, read.find(({ tokens }) => tokens?.includes(token))?.text ?? token.text);
  return characterAsTyped(word, (character) => fold(character) === token.text) ?? word;
}

function interpret(rules: Rules, typed: string, reader: Reader, read: readonly Word[]): string | UnreadableColors {
  const isColorless = ({ kind, symbols }: Token): boolean => kind === 'number' && /[09]/.test(symbols.join(''));
  const unknown = read.find(({ tokens }) => !tokens || tokens.some(isColorless));
  if (unknown) return { refused: 'not-a-color', rules, word: wordAsTyped(typed, unknown.text) };

  const pegs = spelledOut(rules, withoutAnd(read.flatMap(({ tokens = [] }) => tokens)));
  const copied = copiedRow(rules, pegs.map(({ text }) => text).join(''));
  if (copied) return copied;
  if (mixesNames(read, pegs)) return { refused: 'mixed-colors' };

  const own = lexiconOf(reader.own);
  const letters = pegs.filter(({ kind }) => kind === 'letter').map(({ text }) => text);
  let code = '';
  for (const peg of pegs) {
    const colors = peg.kind === 'letter' ? colorsOfLetter(rules, own, peg.text, letters) : peg.symbols;
    if (colors.length > 1) return { refused: 'ambiguous-color', word: tokenAsTyped(typed, read, peg), colors };
    code += colors[0];
  }
  return code;
}

export function readColors(rules: Rules, typed: string, reader: Reader): string | UnreadableColors {
  const parts = words(typed);
  // Most guesses are one run of numbers, or of letters from a player who has no initials of their own.
  const isRun = /^[1-8]+$/.test(typed) || (/^[a-z1-8]+$/i.test(typed) && lexiconOf(reader.own).initials.size === 0);
  const run = isRun ? pegsOf([...typed.toLowerCase()]) : undefined;
  if (run?.length === rules.length) return run;

  const pegs = interpret(rules, typed, reader, readInOwnLanguage(parts, 'colors', reader));
  // Too many pegs may be another language's names taken for initials, as `rojo` would be in French.
  if (typeof pegs === 'string' && pegs.length <= rules.length) return pegs;
  return interpret(rules, typed, reader, readInAnyLanguage(parts, 'colors', reader));
}
