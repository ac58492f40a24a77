import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Code, MODES, type Rules } from '../../src/game/rules.ts';
import { firstContradiction } from '../../src/game/score.ts';
import { hint } from '../../src/solver/hint.ts';
import { review } from '../../src/solver/review.ts';
import { bruteForce, cluesFor, custom, fitting, games, SEED, VARIED_RULES } from './positions.ts';

const colors = MODES.colors.rules;

function reviewOf(rules: Rules, code: Code, guesses: readonly Code[]) {
  return review({ rules, clues: cluesFor(code, guesses), strict: false });
}

test('the counts are exact, the scores are in range, and the earliest ignored clue is named', async () => {
  const property = fc.property(games(VARIED_RULES, 5), ({ rules, code, clues: wrong }) => {
    const clues = [...wrong, ...cluesFor(code, [code])];
    const reviewed = review({ rules, clues, strict: false });
    expect(reviewed).toHaveLength(clues.length);
    for (const [turn, { before, after, skill, luck, better, contradicts }] of reviewed.entries()) {
      expect(before).toBe(fitting(rules, clues.slice(0, turn)).length);
      expect(after).toBe(fitting(rules, clues.slice(0, turn + 1)).length);
      expect(contradicts ?? -1).toBe(firstContradiction(clues[turn]?.guess as Code, clues.slice(0, turn)));
      expect(Math.min(skill, luck)).toBeGreaterThanOrEqual(0);
      expect(Math.max(skill, luck)).toBeLessThanOrEqual(100);
      if (better) expect(skill).toBeLessThan(100);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 40 });
});

test('in small positions a better guess is named exactly when brute force finds one', async () => {
  const rules = custom(4, 3, true);
  const { best, after } = bruteForce(rules, false);
  const property = fc.property(games([rules], 4), ({ clues }) => {
    for (const [turn, { better }] of review({ rules, clues, strict: false }).entries()) {
      const codes = fitting(rules, clues.slice(0, turn));
      expect(better !== undefined).toBe(after(codes, clues[turn]?.guess as Code) > best(codes));
      if (better) expect(after(codes, better)).toBe(best(codes));
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 60 });
});

test('following the hints scores 100 throughout', async () => {
  const property = fc.property(games(VARIED_RULES, 1), fc.boolean(), ({ rules, code, clues: opening }, strict) => {
    const clues = [...opening];
    while (clues.at(-1)?.guess !== code) clues.push(...cluesFor(code, [hint({ rules, clues, strict }).guess as Code]));
    for (const reviewed of review({ rules, clues, strict }).slice(opening.length)) {
      expect(reviewed).toMatchObject({ skill: 100, better: undefined });
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 25 });
});

test('a twin of the optimal opening is as good as it, and one colour four times is not', () => {
  expect(reviewOf(colors, '2222', ['5464'])).toMatchObject([{ skill: 100, better: undefined, estimated: false }]);
  const [poor] = reviewOf(colors, '2222', ['1111']);
  expect(poor?.better).toBe('1123');
  expect(poor?.skill).toBeLessThan(70);
});

test('luck depends on the answer, and skill does not', () => {
  // 1123 leaves 276 of the 1,296 codes at worst, and that answer comes up 276 times.
  expect(reviewOf(colors, '4444', ['1123'])[0]).toMatchObject({ after: 81, skill: 100, luck: 88 });
  expect(reviewOf(colors, '2444', ['1123'])[0]).toMatchObject({ after: 276, skill: 100, luck: 11 });
  expect(reviewOf(colors, '1123', ['1123'])[0]).toMatchObject({ after: 1, skill: 100, luck: 100 });
});

test('with one code left, any other guess is a wasted turn', () => {
  const [, wasted, winning] = reviewOf(colors, '1122', ['2211', '3456', '1122']);
  expect(wasted).toMatchObject({
    before: 1,
    after: 1,
    skill: 0,
    luck: 50,
    better: '1122',
    contradicts: 0,
    estimated: false,
  });
  expect(winning).toMatchObject({ skill: 100, luck: 50, better: undefined, contradicts: undefined });
});

test('a long game under the largest rules is reviewed, with its first guess marked as estimated', () => {
  const guesses = Array.from({ length: 400 }, (_, turn) => String(turn).padStart(6, '0'));
  const reviewed = reviewOf(custom(10, 6, true), '987654', guesses);
  expect(reviewed).toHaveLength(400);
  expect(reviewed[0]).toMatchObject({ before: 1_000_000, after: 9 ** 6, estimated: true });
});

test('words that have left the lists are reviewed all the same', () => {
  const { rules } = MODES.words;
  expect(reviewOf(rules, 'baud', ['beat', 'xqzv', 'baud']).at(-1)).toMatchObject({ after: 1 });
  expect(reviewOf(rules, 'xqzv', ['beat', 'xqzv', 'baud']).at(-1)).toMatchObject({ before: 0, better: undefined });
});

test('on the last turn, a guess is judged only by whether it could have won', () => {
  const last = (guess: Code, limit: number | null) =>
    review({ rules: colors, clues: cluesFor('1124', ['1123', guess]), strict: false, limit })[1];
  expect(last('1245', null)).toMatchObject({ skill: 100, better: undefined });
  expect(last('1245', 2)).toMatchObject({ skill: 0, better: '1113' });
  expect(last('6123', 2)).toMatchObject({ skill: 100, better: undefined });
});
