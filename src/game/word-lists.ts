// biome-ignore lint/style/noRestrictedImports: The lists are constants, read late only to save idle memory.
import { readFileSync } from 'node:fs';
import { shipped } from '../shipped.ts';
import type { Code, Rules, WordLanguage } from './rules.ts';
import english from './words.json' with { type: 'json' };

/** The lists as `npm run words` writes them, each in the order of its language's alphabet. */
export type WordFile = Readonly<Record<keyof WordLists, readonly Code[]>>;

export interface WordLists {
  /** The words that the bot draws as codes: the common ones, without plurals. */
  readonly codes: readonly Code[];
  /** The common, clean words: the only ones that the bot itself may say. */
  readonly common: ReadonlySet<Code>;
  /** Every word that can be guessed. */
  readonly guesses: ReadonlySet<Code>;
  /** Obscenities and slurs. A word that is only grim or obscure is neither. */
  readonly offensive: ReadonlySet<Code>;
}

const loaded = new Map<WordLanguage | undefined, WordLists>();

export function wordFile(language: WordLanguage): URL {
  return shipped(`assets/words/${language}.json`);
}

function load(language: WordLanguage | undefined): WordLists {
  const file: WordFile = language ? JSON.parse(readFileSync(wordFile(language), 'utf8')) : english;
  const { codes, common, guesses, offensive } = file;
  return { codes, common: new Set(common), guesses: new Set(guesses), offensive: new Set(offensive) };
}

/** The words of the rules' language, which are read when it is first played. */
export function wordsOf({ language }: Rules): WordLists {
  return loaded.getOrInsertComputed(language, load);
}
