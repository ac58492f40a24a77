import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODES, type Rules } from '../../src/game/rules.ts';
import { type Clue, firstContradiction, fits, possibleFeedback } from '../../src/game/score.ts';
import { wordsOf } from '../../src/game/word-lists.ts';
import { slips } from '../../src/solver/slips.ts';
import { cluesFor, custom, fitting, games, SEED } from './positions.ts';

const { common: COMMON_WORDS, guesses: GUESS_WORDS } = wordsOf(MODES.words.rules);
const colors = MODES.colors.rules;
const words = MODES.words.rules;

function byBruteForce(rules: Rules, clues: Clue[]) {
  const all = rules === words ? [...GUESS_WORDS] : fitting(rules, []);
  const suspects = clues.flatMap((given, clue) => {
    const others = clues.filter((_, index) => index !== clue);
    const codes = all.filter((code) => firstContradiction(code, others) < 0 && !fits(code, given));
    return codes.length > 0 ? [clue] : [];
  });
  return { mayAllBeTrue: all.some((code) => firstContradiction(code, clues) < 0), suspects };
}

test('the suspects are those of brute force, with up to three wrong answers', async () => {
  const choices = [colors, words, MODES.digits.rules, custom(2, 6, true), custom(4, 3, false)];
  const mistakes = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 3 });
  const outcomes = new Set<string>();
  const property = fc.property(games(choices, 7), mistakes, ({ rules, clues: truth }, wrong) => {
    const scores = possibleFeedback(rules.length);
    const clues = truth.map((clue, index) => {
      const mistake = wrong.find(([at]) => at % truth.length === index);
      return { ...clue, ...(mistake && scores[mistake[1] % scores.length]) };
    });
    const found = slips({ rules, clues, strict: false });
    expect(found).toEqual(byBruteForce(rules, clues));
    outcomes.add(found.mayAllBeTrue ? 'true' : `stuck with ${found.suspects.length > 0 ? 'some' : 'no'} suspects`);
  });
  await fc.assert(property, { seed: SEED, numRuns: 120 });
  expect(outcomes.size).toBe(3);
});

test('answers that only a rare word fits may all be true', () => {
  const clues = cluesFor('baud', ['daub', 'bald']);
  expect([...COMMON_WORDS].filter((word) => firstContradiction(word, clues) < 0)).toEqual([]);
  expect(slips({ rules: words, clues, strict: false }).mayAllBeTrue).toBe(true);
});

test('a score that no guess can get is the only suspect', () => {
  const clues = [...cluesFor('1234', ['1123']), { guess: '1556', exact: 0, near: 5 }];
  const { mayAllBeTrue, suspects } = slips({ rules: colors, clues, strict: false });
  expect(mayAllBeTrue).toBe(false);
  expect(suspects).toEqual([1]);
});
