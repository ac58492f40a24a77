import { COLORS } from './colors.ts';

type Forms = readonly string[];

/** The words that players of one language type, spelt as a translator wrote them. */
export interface Vocabulary {
  readonly language: string;
  /** The colours 1 to 8. */
  readonly colors: readonly Forms[];
  /** The digits 0 to 9. */
  readonly digits: readonly Forms[];
  /** Words that add no symbol. */
  readonly and: Forms;
  readonly quit: Forms;
}

/** A player's own vocabulary, and the others, which are loaded only if their own cannot read the text. */
export interface Reader {
  readonly own: Vocabulary;
  readonly others: () => readonly Vocabulary[];
}

/**
 * Accepted from every player, because Discord's shortcodes, such as `:red_circle:` and `:nine:`, are always English.
 */
export const ENGLISH: Vocabulary = {
  language: 'en',
  colors: COLORS.map(({ name }) => (name === 'purple' ? [name, 'violet'] : [name])),
  digits: ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'].map((name) => [name]),
  and: ['and'],
  quit: ['quit'],
};

export const ENGLISH_ONLY: Reader = { own: ENGLISH, others: () => [] };
