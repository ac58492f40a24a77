import * as z from 'zod';
import type { Language } from './languages.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, withoutRegion } from './languages.ts';

/** A code or a guess, one character a symbol: `9087`, `beat`, and colours as the digits 1 to 8. */
export type Code = string;

/** The languages of `words` other than English. */
export const WORD_LANGUAGES = ['es', 'fr', 'pt', 'de', 'ru'] as const;
export type WordLanguage = (typeof WORD_LANGUAGES)[number];

export const rulesSchema = z.object({
  symbols: z.enum(['digits', 'colors', 'letters']),
  alphabet: z.string().min(2),
  length: z.int().positive(),
  repeats: z.boolean(),
  extra: z.enum(['no-leading-zero', 'word']).optional(),
  feedback: z.enum(['numbers', 'pegs', 'bulls']),
  /** The language of the words, where it is not English. */
  language: z.enum(WORD_LANGUAGES).optional(),
});
export type Rules = z.infer<typeof rulesSchema>;

export interface Preset {
  readonly rules: Rules;
  /** Guesses allowed by default, or null for no limit. */
  readonly limit: number | null;
}

const DIGITS = '0123456789';
const COLORS = '12345678';
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const ALPHABETS: Readonly<Record<WordLanguage, string>> = {
  es: 'abcdefghijklmnñopqrstuvwxyz',
  fr: LETTERS,
  pt: LETTERS,
  de: `${LETTERS}äöü`,
  ru: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
};

export const MODES = {
  digits: {
    rules: {
      symbols: 'digits',
      alphabet: DIGITS,
      length: 4,
      repeats: false,
      extra: 'no-leading-zero',
      feedback: 'numbers',
    },
    limit: null,
  },
  colors: {
    rules: { symbols: 'colors', alphabet: COLORS.slice(0, 6), length: 4, repeats: true, feedback: 'pegs' },
    limit: 12,
  },
  words: {
    rules: { symbols: 'letters', alphabet: LETTERS, length: 4, repeats: false, extra: 'word', feedback: 'bulls' },
    limit: 12,
  },
  bulls: {
    rules: { symbols: 'digits', alphabet: DIGITS, length: 4, repeats: false, feedback: 'bulls' },
    limit: null,
  },
  super: {
    rules: { symbols: 'colors', alphabet: COLORS, length: 5, repeats: true, feedback: 'pegs' },
    limit: 12,
  },
} as const satisfies Record<string, Preset>;

export type Mode = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as Mode[];
export const DEFAULT_MODE: Mode = 'digits';

export function isMode(name: string | undefined): name is Mode {
  return name !== undefined && Object.hasOwn(MODES, name);
}

/** The rules of a mode. Only `words` differs by language, and it is English in a language that has no word list. */
export function rulesOf(mode: Mode, language?: string): Rules {
  const { rules } = MODES[mode];
  const listed = WORD_LANGUAGES.find((candidate) => candidate === withoutRegion(language ?? ''));
  return mode === 'words' && listed ? { ...rules, alphabet: ALPHABETS[listed], language: listed } : rules;
}

/** The languages that `words` can be played in. */
export const WORD_CHOICES: readonly Language[] = LANGUAGES.filter(
  (language) => language === DEFAULT_LANGUAGE || rulesOf('words', language).language,
);

/** Guesses allowed at each difficulty, from 0 (hardest) to 4 (easiest). */
export const DIFFICULTY_LIMITS: readonly number[] = [7, 8, 10, 12, 15];
