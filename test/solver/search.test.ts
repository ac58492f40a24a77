import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCodes } from '../../src/game/codes.ts';
import { MODES } from '../../src/game/rules.ts';
import { score } from '../../src/game/score.ts';
import { codesLeft, scorer, toFeedback } from '../../src/solver/answers.ts';
import { FULL_WIDTH, Search } from '../../src/solver/search.ts';
import { codeAt, indexOf, spaceFor } from '../../src/solver/space.ts';
import { Splitter } from '../../src/solver/splitter.ts';
import { allSymmetries, symmetriesAfter } from '../../src/solver/symmetry.ts';
import { bruteForce, custom, fitting, games, SEED, VARIED_RULES } from './positions.ts';

test.each(VARIED_RULES)('the solver lists the codes that the engine does: $length of $alphabet', (rules) => {
  const space = spaceFor(rules);
  expect(Array.from(space.codes, (code) => codeAt(space, code))).toEqual(allCodes(rules));
});

test('both fast scorers agree with the engine', async () => {
  const property = fc.property(games(VARIED_RULES, 9), ({ rules, code, clues }) => {
    const space = spaceFor(rules);
    const others = [code, ...clues.map((clue) => clue.guess)];
    const indices = Int32Array.from(others, (other) => indexOf(space, other));
    const expected = others.map((other) => score(other, code));
    const together = new Splitter(space, indices).answers(indexOf(space, code));
    expect(Array.from(together, (answer) => toFeedback(rules, answer))).toEqual(expected);
    expect(Array.from(indices, (index) => toFeedback(rules, scorer(space, code)(index)))).toEqual(expected);
  });
  await fc.assert(property, { seed: SEED, numRuns: 200 });
});

test.each([
  [custom(4, 3, true), false],
  [custom(4, 3, true), true],
  [custom(2, 5, true), false],
  [custom(4, 4, false), false],
  [custom(5, 3, false), false],
  [{ ...custom(5, 3, false), extra: 'no-leading-zero' }, false],
] as const)('the full search finds what brute force finds: %j, strict %s', async (rules, strict) => {
  const space = spaceFor(rules);
  const { best } = bruteForce(rules, strict);
  const property = fc.property(games([rules], 2), ({ clues }) => {
    const played = clues.map((clue) => clue.guess);
    const root = { space, codes: codesLeft(space, clues), symmetries: symmetriesAfter(rules, played), strict };
    expect(new Search(root).run(FULL_WIDTH)).toBe(best(fitting(rules, clues)));
  });
  await fc.assert(property, { seed: SEED, numRuns: 30, examples: [[{ rules, code: '', clues: [] }]] });
});

test('a search gives up when its work runs out', () => {
  const space = spaceFor(MODES.colors.rules);
  const root = { space, codes: space.codes, symmetries: allSymmetries(space.rules), strict: false };
  expect(new Search(root, 1_000_000).run(FULL_WIDTH)).toBeUndefined();
});

test('codes that are too long are refused', () => {
  expect(() => spaceFor(custom(2, 7, true))).toThrow('up to 6 symbols');
});
