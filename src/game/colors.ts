export interface Color {
  readonly name: 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'purple' | 'brown' | 'white';
  readonly letter: string;
  /** The circle that boards show, then the square and the heart that people also type. */
  readonly emoji: readonly [string, ...string[]];
}

/** The colours 1 to 8. */
export const COLORS: readonly Color[] = [
  { name: 'red', letter: 'R', emoji: ['🔴', '🟥', '❤'] },
  { name: 'orange', letter: 'O', emoji: ['🟠', '🟧', '🧡'] },
  { name: 'yellow', letter: 'Y', emoji: ['🟡', '🟨', '💛'] },
  { name: 'green', letter: 'G', emoji: ['🟢', '🟩', '💚'] },
  { name: 'blue', letter: 'B', emoji: ['🔵', '🟦', '💙'] },
  { name: 'purple', letter: 'P', emoji: ['🟣', '🟪', '💜'] },
  { name: 'brown', letter: 'N', emoji: ['🟤', '🟫', '🤎'] },
  { name: 'white', letter: 'W', emoji: ['⚪', '⬜', '🤍'] },
];

/** The colours of a valid code. */
export function colorsOf(code: string): Color[] {
  return [...code].map((symbol) => COLORS[Number(symbol) - 1] as Color);
}

/** The colour of each English letter, by the letter in lower case. */
export const ENGLISH_LETTERS: ReadonlyMap<string, string> = new Map(
  COLORS.map(({ letter }, index) => [letter.toLowerCase(), String(index + 1)]),
);
