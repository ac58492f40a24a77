import * as fc from 'fast-check';
import { allCodes } from '../../src/game/codes.ts';
import { type Code, MODES, type Rules } from '../../src/game/rules.ts';
import { type Clue, firstContradiction, score } from '../../src/game/score.ts';

export const SEED = 20_260_104;

export function custom(count: number, length: number, repeats: boolean): Rules {
  return { symbols: 'digits', alphabet: '0123456789'.slice(0, count), length, repeats, feedback: 'numbers' };
}

export function cluesFor(code: Code, guesses: readonly Code[]): Clue[] {
  return guesses.map((guess) => ({ guess, ...score(code, guess) }));
}

const listed = new Map<Rules, readonly Code[]>();

/** The codes left, by the engine's own list and scorer. */
export function fitting(rules: Rules, clues: readonly Clue[]): Code[] {
  const codes = listed.get(rules) ?? allCodes(rules);
  listed.set(rules, codes);
  return codes.filter((code) => firstContradiction(code, clues) < 0);
}

/** The codes grouped by the feedback that they give, without the guess itself. */
export function partsOf(codes: readonly Code[], guess: Code): Code[][] {
  const parts = new Map<number, Code[]>();
  for (const code of codes) {
    if (code === guess) continue;
    const { exact, near } = score(code, guess);
    const feedback = 10 * exact + near;
    const part = parts.get(feedback);
    if (part) part.push(code);
    else parts.set(feedback, [code]);
  }
  return [...parts.values()];
}

/** The optimal total, by trying everything: no bounds, no symmetry and nothing shared with the solver. */
export function bruteForce(rules: Rules, strict: boolean) {
  const everything = fitting(rules, []);
  const known = new Map<string, number>();
  const totalOf = (codes: readonly Code[], parts: Code[][]): number =>
    parts.reduce((total, part) => total + best(part), codes.length);
  const after = (codes: readonly Code[], guess: Code): number => totalOf(codes, partsOf(codes, guess));
  const best = (codes: readonly Code[]): number => {
    const key = codes.join();
    let least = known.get(key);
    if (least === undefined) {
      const splits = (strict ? codes : everything).map((guess) => partsOf(codes, guess));
      const useful = splits.filter((parts) => parts[0]?.length !== codes.length);
      least = Math.min(...useful.map((parts) => totalOf(codes, parts)));
      known.set(key, least);
    }
    return least;
  };
  return { best, after };
}

export const VARIED_RULES: readonly Rules[] = [
  ...Object.values(MODES).map((mode) => mode.rules),
  custom(2, 3, true),
  custom(2, 6, true),
  custom(3, 3, false),
  custom(4, 6, true),
  custom(6, 6, false),
  custom(10, 3, true),
];

/** A code, and up to `most` different wrong guesses at it. */
export function games(choices: readonly Rules[], most: number) {
  return fc.constantFrom(...choices).chain((rules) => {
    const codes = fitting(rules, []);
    const anyCode = fc.noBias(fc.nat(codes.length - 1)).map((index) => codes[index] as Code);
    return fc.tuple(anyCode, fc.uniqueArray(anyCode, { maxLength: most })).map(([code, guesses]) => {
      const wrong = guesses.filter((guess) => guess !== code);
      return { rules, code, clues: cluesFor(code, wrong) };
    });
  });
}
