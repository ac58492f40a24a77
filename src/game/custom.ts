import { MODES, type Preset } from './rules.ts';

export const CUSTOM_LIMITS = {
  length: { min: 3, max: 6 },
  count: { min: 2, max: 10 },
  guesses: { min: 1, max: 30 },
} as const;

export interface CustomChoices {
  readonly symbols?: 'digits' | 'colors';
  readonly length?: number;
  readonly count?: number;
  readonly repeats?: boolean;
  readonly guesses?: number;
}

export type ImpossibleRules =
  | { readonly refused: 'too-many-colors'; readonly most: number }
  | { readonly refused: 'too-few-symbols'; readonly count: number; readonly length: number };

/** Whatever is left out follows `bulls` or `colors`, as far as the other choices allow. */
export function customPreset(choices: CustomChoices): Preset | ImpossibleRules {
  const colors = choices.symbols === 'colors';
  const usual = (colors ? MODES.colors : MODES.bulls).rules;
  const { alphabet } = (colors ? MODES.super : MODES.bulls).rules;
  const { length = usual.length, count = usual.alphabet.length, guesses = MODES.colors.limit } = choices;
  const { repeats = usual.repeats || count < length } = choices;
  if (count > alphabet.length) return { refused: 'too-many-colors', most: alphabet.length };
  if (!repeats && count < length) return { refused: 'too-few-symbols', count, length };
  const feedback = colors ? 'pegs' : 'numbers';
  return {
    rules: { symbols: usual.symbols, alphabet: alphabet.slice(0, count), length, repeats, feedback },
    limit: guesses,
  };
}
