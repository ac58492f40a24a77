import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { brokenRule } from '../../src/game/codes.ts';
import { type Code, MODES } from '../../src/game/rules.ts';
import { firstContradiction } from '../../src/game/score.ts';
import { hint } from '../../src/solver/hint.ts';
import { bruteForce, cluesFor, custom, fitting, games, partsOf, SEED, VARIED_RULES } from './positions.ts';

test('a hint counts the codes left, and is legal, untried, useful and the same every time', async () => {
  const property = fc.property(games(VARIED_RULES, 4), fc.boolean(), ({ rules, clues }, strict) => {
    const result = hint({ rules, clues, strict });
    const guess = result.guess as Code;
    const codes = fitting(rules, clues);
    expect(result.left).toBe(codes.length);
    expect(brokenRule(rules, guess)).toBeUndefined();
    expect(clues.map((clue) => clue.guess)).not.toContain(guess);
    expect(partsOf(codes, guess).map((part) => part.length)).not.toContain(codes.length);
    if (strict) expect(firstContradiction(guess, clues)).toBe(-1);
    expect(hint({ rules, clues, strict })).toEqual(result);
  });
  await fc.assert(property, { seed: SEED, numRuns: 120 });
});

test.each([false, true])('off the book, a small position gets an optimal guess (strict %s)', async (strict) => {
  const rules = custom(4, 3, true);
  const { best, after } = bruteForce(rules, strict);
  const property = fc.property(games([rules], 2), ({ clues }) => {
    const codes = fitting(rules, clues);
    expect(after(codes, hint({ rules, clues, strict }).guess as Code)).toBe(best(codes));
  });
  await fc.assert(property, { seed: SEED, numRuns: 40 });
});

test.each([
  ['907709', false],
  ['123456', true],
])('hints crack %s under the largest rules, on samples at first (strict %s)', (code, strict) => {
  const rules = custom(10, 6, true);
  expect(hint({ rules, clues: [], strict })).toMatchObject({ left: 1_000_000, source: 'sample' });
  const guesses: Code[] = [];
  while (guesses.at(-1) !== code && guesses.length < 9) {
    const clues = cluesFor(code, guesses);
    const guess = hint({ rules, clues, strict }).guess as Code;
    if (strict) expect(firstContradiction(guess, clues)).toBe(-1);
    guesses.push(guess);
  }
  expect(guesses.at(-1)).toBe(code);
});

test.each([
  ['three right and one misplaced', [{ guess: '1123', exact: 3, near: 1 }]],
  ['more pegs than places', [{ guess: '1123', exact: 0, near: 5 }]],
  ['two answers that disagree', [...cluesFor('1111', ['1122']), ...cluesFor('6666', ['1123'])]],
])('%s leaves no code and no guess', (_, clues) => {
  expect(hint({ rules: MODES.colors.rules, clues, strict: false })).toMatchObject({ left: 0, guess: undefined });
});
