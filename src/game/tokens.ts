import { ENGLISH_LETTERS } from './colors.ts';
import { COMMON, isAlphabetic, type Lexicon, lexiconOf, type Token, union } from './lexicon.ts';
import type { Reader } from './vocabulary.ts';

/** A word of the text. It has no tokens if it cannot be read. */
export interface Word {
  readonly text: string;
  readonly tokens: readonly Token[] | undefined;
}

type Sought = 'colors' | 'digits';
type Lookup = (text: string, start: number, end: number) => Token | undefined;

/** No name is longer, and the bound keeps a long word cheap to split. */
const LONGEST_NAME = 20;

export function letterToken(text: string): Token {
  return { text, kind: 'letter', symbols: [] };
}

/**
 * Splits a word into tokens. It tries the longest first and backtracks, so `vertetbleu` is `vert et bleu`, not
 * `verte…`.
 */
function split(word: string, lookup: Lookup): Token[] | undefined {
  const deadEnds: boolean[] = [];
  const from = (start: number): Token[] | undefined => {
    if (start === word.length) return [];
    if (deadEnds[start]) return undefined;
    for (let end = Math.min(word.length, start + LONGEST_NAME); end > start; end--) {
      const token = lookup(word.slice(start, end), start, end);
      const rest = token && from(end);
      if (rest) return [token, ...rest];
    }
    deadEnds[start] = true;
    return undefined;
  };
  return from(0);
}

/** A name this short, such as the German `ro`, could also be two initials. */
function isTiny({ text }: Token): boolean {
  return text.length < 3 && isAlphabetic(text);
}

/** Looks the text up in the other languages. Their two-letter colours are ignored, so that `gr` stays green and red. */
function borrow(text: string, others: readonly Lexicon[]): Token | undefined {
  if (others.length === 0) return undefined;
  const found = others.flatMap(({ tokens }) => tokens.get(text) ?? []);
  const [first] = found;
  if (!first || (first.kind === 'color' && /^[a-z]{1,2}$/.test(text))) return undefined;
  return { ...first, symbols: union(...found.map(({ symbols }) => symbols)) };
}

function readNames(word: string, sought: Sought, own: Lexicon, others: readonly Lexicon[]): Token[] | undefined {
  return split(word, (text, start, end) => {
    const token = own.tokens.get(text) ?? COMMON.tokens.get(text) ?? borrow(text, others);
    if (!token || (token.kind === 'color' && sought === 'digits')) return undefined;
    if (text === word || token.kind === 'number' || !isTiny(token)) return token;
    const betweenNames = isAlphabetic(word.charAt(start - 1)) && isAlphabetic(word.charAt(end));
    return token.kind === 'and' && betweenNames ? token : undefined;
  });
}

/**
 * Reads a word as peg letters. Only digits and English colours may stand among them, so that `rosa` is not read as
 * `ros` and an initial, or `bone` as B and 1.
 */
function readLetters(word: string, own: Lexicon): Token[] | undefined {
  return split(word, (text) => {
    if (ENGLISH_LETTERS.has(text) || own.initials.has(text)) return letterToken(text);
    const token = COMMON.tokens.get(text);
    return token?.kind === 'color' || text.length === 1 ? token : undefined;
  });
}

function readWith(parts: readonly string[], sought: Sought, own: Lexicon, others: readonly Lexicon[]): Word[] {
  return parts.map((text) => ({
    text,
    tokens: readNames(text, sought, own, others) ?? (sought === 'colors' ? readLetters(text, own) : undefined),
  }));
}

export function isRead(words: readonly Word[]): boolean {
  return words.every(({ tokens }) => tokens);
}

export function readInOwnLanguage(parts: readonly string[], sought: Sought, reader: Reader): Word[] {
  return readWith(parts, sought, lexiconOf(reader.own), []);
}

/**
 * Reads the words with the help of the other languages. If some of those can read the whole text, only they are
 * used. So 青 is blue beside the Japanese 赤, though it may be green in Chinese.
 */
export function readInAnyLanguage(parts: readonly string[], sought: Sought, reader: Reader): Word[] {
  const own = lexiconOf(reader.own);
  // A lone letter is no sign of another language, though `y` and `e` mean "and" in some.
  const unexplained = parts.filter((text) => !/^[a-z]$/.test(text) && !readNames(text, sought, own, []));
  const others = unexplained.length > 0 ? reader.others().map(lexiconOf) : [];
  const foreign = [...new Set(unexplained)].filter((text) => readNames(text, sought, own, others));
  if (foreign.length === 0) return readWith(parts, sought, own, []);
  const complete = others.filter((other) => foreign.every((text) => readNames(text, sought, own, [other])));
  return readWith(parts, sought, own, complete.length > 0 ? complete : others);
}
