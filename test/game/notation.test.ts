import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCodes, brokenRule } from '../../src/game/codes.ts';
import { formatCode, isQuit, parseCode } from '../../src/game/notation.ts';
import { MODE_NAMES, MODES } from '../../src/game/rules.ts';

const read = (mode, typed) => parseCode(MODES[mode].rules, typed);

test.each([
  ...['1234', '5648', '9082'].map((code) => ['digits', code, code]),
  ...[
    ' 9087 ',
    '9 0 8 7',
    '9,0,8,7',
    '９０８７',
    '9-0-8-7',
    '9、0、8、7。',
    '9\u00a0087',
    '\u200e9087\u200b',
    '٩٠٨٧',
    '۹۰۸۷',
    '९०८७',
    '𝟗𝟎𝟖𝟕',
    '九〇八七',
    '⑨⓪⑧⑦',
    '❾⓿❽❼',
    '9️⃣0️⃣8️⃣7️⃣',
    ':nine::zero::eight::seven:',
    'Nine zero eight seven.',
    '`9087`',
    '**9087**',
    '||9087||',
    '“9087”',
    '/guess code: 9087',
    '9087 ⇒ ready to send',
  ].map((typed) => ['digits', typed, '9087']),
  ['bulls', '0415', '0415'],
  ...[
    '1153',
    'rrby',
    'R R B Y',
    'red red blue yellow',
    'Red, Red, Blue, Yellow',
    'redredblueyellow',
    'r red b 🟡',
    'red, red, blue and yellow',
    '🔴🔴🔵🟡',
    '🟥 🟥 🟦 🟨',
    '❤️❤️💙💛',
    ':red_circle::red_circle: :blue_circle::yellow_circle:',
    ':heart: :red_square: :large_blue_circle: :yellow_heart:',
    '🔴🔴🔵🟡 `RRBY`',
    '🇷🇷🇧🇾',
  ].map((typed) => ['colors', typed, '1153']),
  ['super', 'brown', '51287'],
  ['super', 'brown white ⚪ :white_large_square: n', '78887'],
  ...['BEAT', 'b e a t', 'Beat.', 'béat', 'ｂｅａｔ', '🇧 🇪 🅰️ 🇹'].map((typed) => ['words', typed, 'beat']),
  ['words', ':regional_indicator_b::regional_indicator_e::a::regional_indicator_t:', 'beat'],
  ['words', 'pawn', 'pawn'],
  ['words', 'FİVE', 'five'],
])('in %s, %j reads as %s', (mode, typed, code) => {
  expect(read(mode, typed)).toBe(code);
});

test.each([
  ...['123', '978', '45678', '', ' '].map((typed) => ['digits', typed, { refused: 'length' }]),
  ['digits', '9989', { refused: 'repeat', symbol: '9' }],
  ['digits', '9788', { refused: 'repeat', symbol: '8' }],
  ['digits', '0415', { refused: 'leading-zero' }],
  ['digits', '234f', { refused: 'symbol', symbol: 'f' }],
  ['digits', 'I think it is 1234', { refused: 'symbol' }],
  ['digits', '9O87', { refused: 'symbol', symbol: 'O' }],
  ['digits', '1234'.padEnd(201), { refused: 'too-long' }],
  ['colors', 'red red blue pink', { refused: 'not-a-color', word: 'pink' }],
  ['colors', 'red red blue black', { refused: 'not-a-color', word: 'black' }],
  ...['2 red 2 blue', 'two red two blue', '2🔴2🔵', 'org red'].map((typed) => [
    'colors',
    typed,
    { refused: 'mixed-colors' },
  ]),
  ['colors', 'rrbw', { refused: 'symbol', symbol: '8' }],
  ['colors', '🔴🔴🔵🟡 RRBG', { refused: 'mixed-colors' }],
  ['words', 'book', { refused: 'repeat', symbol: 'o' }],
  ['words', 'xqzv', { refused: 'not-a-word' }],
])('in %s, %j is refused', (mode, typed, refusal) => {
  expect(read(mode, typed)).toMatchObject(refusal);
});

test('200 characters are still read', () => {
  expect(read('digits', '1234'.padEnd(200))).toBe('1234');
});

test('quit is recognised however it is typed, and is never a code', () => {
  expect(['quit', ' QUIT ', 'Quit.', 'q u i t', 'quite'].map((typed) => isQuit(typed))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(allCodes(MODES.words.rules)).not.toContain('quit');
});

test.each(MODE_NAMES)('in %s every code reads back as it is written', (mode) => {
  const { rules } = MODES[mode];
  expect(allCodes(rules).filter((code) => parseCode(rules, formatCode(rules, code)) !== code)).toEqual([]);
});

test('any text gives a valid code or a refusal', async () => {
  const property = fc.property(
    fc.constantFrom(...MODE_NAMES),
    fc.string({ unit: 'binary', maxLength: 8 }),
    (mode, typed) => {
      const result = read(mode, typed);
      if (typeof result === 'string') expect(brokenRule(MODES[mode].rules, result)).toBeUndefined();
      else expect(result.refused).toBeTypeOf('string');
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 2000 });
});
