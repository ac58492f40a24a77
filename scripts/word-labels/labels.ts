/**
 * What no published list says about a language's words. Every label is model-labelled. The bot says only the words that
 * are named here, so a new release of a dictionary cannot give it one that was never read.
 */
export interface Labels {
  /** Everyday words that are not obscene, grim or insulting. */
  readonly codes: ReadonlySet<string>;
  /** As clean, but plurals and forms that make a poor code. */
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
