import words from '../../src/game/words.json' with { type: 'json' };

export const MINUTE = 60_000;
export const DAY = 86_400_000;
export const dayOf = (time: number): number => Math.floor(time / DAY);
export const MODES = ['digits', 'colors', 'words', 'bulls', 'super'] as const;

export interface Clue {
  readonly guess: string;
  readonly exact: number;
  readonly near: number;
}

/** Scores as one does on paper: cross out the exact matches, then one symbol of the code for each that is left. */
export function score(code: string, guess: string): Clue {
  const left = [...code].filter((symbol, i) => symbol !== guess[i]);
  const exact = code.length - left.length;
  let near = 0;
  for (let i = 0; i < guess.length; i++) {
    const at = guess[i] === code[i] ? -1 : left.indexOf(guess.charAt(i));
    if (at < 0) continue;
    left[at] = '';
    near++;
  }
  return { guess, exact, near };
}

export function fits(code: string, clue: Clue): boolean {
  const { exact, near } = score(code, clue.guess);
  return exact === clue.exact && near === clue.near;
}

function strings(alphabet: string, length: number): string[] {
  return length === 0 ? [''] : strings(alphabet, length - 1).flatMap((head) => [...alphabet].map((s) => head + s));
}

const bulls = strings('0123456789', 4).filter((code) => new Set(code).size === 4);

/** The one set of custom rules that the run plays. */
export const CUSTOM = { symbols: 'digits', count: 4, length: 5, repeats: true, guesses: 5 };

/** Every code of each mode, with colours as digits. */
export const CODES: Record<string, readonly string[]> = {
  digits: bulls.filter((code) => code[0] !== '0'),
  colors: strings('123456', 4),
  words: words.codes,
  bulls,
  super: strings('12345678', 5),
  custom: strings('0123', CUSTOM.length),
};
