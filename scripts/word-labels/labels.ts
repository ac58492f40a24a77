/**
 * Labels for a language's words that no published list provides. All are model-labelled. The bot says only the words
 * listed here, so a new release of a dictionary cannot add an unchecked one.
 */
export interface Labels {
  /** Everyday words that are not obscene, grim or insulting. */
  readonly codes: ReadonlySet<string>;
  /** Words that are just as clean but make poor codes, such as plurals. */
  readonly alsoCommon: ReadonlySet<string>;
  /** Words that the dictionary lacks. */
  readonly alsoGuesses: ReadonlySet<string>;
  /** Obscenities, and slurs that have an innocent sense too. A player may guess one, but not set it as a code. */
  readonly obscene: ReadonlySet<string>;
  /** Slurs and the worst obscenities, which are refused even as guesses. */
  readonly banned: ReadonlySet<string>;
}

export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
