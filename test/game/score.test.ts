import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCodes, brokenRule, drawCode } from '../../src/game/codes.ts';
import { MODE_NAMES, MODES } from '../../src/game/rules.ts';
import { possibleFeedback, score } from '../../src/game/score.ts';

/** Crosses off matches as one would on paper. */
function naive(code, guess) {
  const left = [...code].filter((symbol, place) => guess[place] !== symbol);
  let near = 0;
  for (const symbol of [...guess].filter((symbol, place) => code[place] !== symbol)) {
    if (left.includes(symbol)) near += left.splice(left.indexOf(symbol), 1).length;
  }
  return { exact: [...code].filter((symbol, place) => guess[place] === symbol).length, near };
}

test.each([
  ['1234', '4219', 1, 2],
  ['9087', '1234', 0, 0],
  ['9087', '6789', 1, 2],
  ['9087', '9875', 1, 2],
  ['9087', '9870', 1, 3],
  ['9087', '9780', 2, 2],
  ['base', 'beat', 1, 2],
  ['1234', '1111', 1, 0],
  ['1122', '2211', 0, 4],
  ['1222', '2111', 0, 2],
  ['6152', '1551', 1, 1],
  ['1112', '1121', 2, 2],
  ['11223', '32111', 0, 4],
])('the code %s gives %s %i in the right place and %i in the wrong place', (code, guess, exact, near) => {
  expect(score(code, guess)).toEqual({ exact, near });
});

// The rows of `colors` are Knuth's (1977) and Koyama and Lai's (1993).
test.each([
  ['colors', '1122', [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]],
  ['colors', '1123', [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1]],
  ['digits', '1234', [300, 1260, 1155, 253, 9, 420, 660, 207, 8, 165, 69, 6, 23, 1]],
  ['bulls', '0123', [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]],
])('in %s, %s splits all codes as is known', (mode, guess, sizes) => {
  const scores = allCodes(MODES[mode].rules).map((code) => score(code, guess));
  const found = possibleFeedback(4).map((f) => scores.filter((s) => s.exact === f.exact && s.near === f.near).length);
  expect(found).toEqual(sizes);
});

test('the scorer agrees with a naive one on every pair in colors', () => {
  const codes = allCodes(MODES.colors.rules);
  expect(codes).toHaveLength(1296);
  const differing = codes.flatMap((code) =>
    codes.filter((guess) => {
      const [ours, theirs] = [score(code, guess), naive(code, guess)];
      return ours.exact !== theirs.exact || ours.near !== theirs.near;
    }),
  );
  expect(differing).toEqual([]);
});

test.each(MODE_NAMES)('in %s the scorer agrees with a naive one, and is symmetric', async (mode) => {
  const codes = allCodes(MODES[mode].rules);
  const code = fc.nat(codes.length - 1).map((index) => codes[index]);
  const property = fc.property(code, code, (a, b) => {
    expect(score(a, b)).toEqual(naive(a, b));
    expect(score(a, b)).toEqual(score(b, a));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ['digits', 4536],
  ['bulls', 5040],
  ['super', 32768],
])('%s has %i codes', (mode, size) => {
  expect(new Set(allCodes(MODES[mode].rules)).size).toBe(size);
});

test.each(MODE_NAMES)('in %s every code passes the guess check', async (mode) => {
  const { rules } = MODES[mode];
  expect(allCodes(rules).filter((code) => brokenRule(rules, code))).toEqual([]);
  const property = fc.property(fc.iterator(fc.noBias(fc.nat()), { minLength: Infinity }), (stream) => {
    expect(
      brokenRule(
        rules,
        drawCode(rules, (bound) => stream.next().value % bound),
      ),
    ).toBeUndefined();
  });
  await fc.assert(property, { seed: 2 });
});

test('every code is drawn by exactly one run of random numbers, so none is favoured', () => {
  const drawn = [];
  for (let run = 0; run < 10_000; run++) {
    const numbers = [...`${String(run).padStart(4, '0')}1023`].map(Number);
    const code = drawCode(MODES.digits.rules, () => numbers.shift());
    if (numbers.length === 4) drawn.push(code);
  }
  expect(drawn).toEqual(allCodes(MODES.digits.rules));
});
