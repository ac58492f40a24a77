import { expect, test } from 'vitest';
import { brokenRule, isOffensive } from '../src/game/codes.ts';
import { exampleOf } from '../src/game/example.ts';
import { MODES } from '../src/game/rules.ts';
import { wordsOf } from '../src/game/word-lists.ts';

const { rules } = MODES.words;
const { codes: CODE_WORDS, common: COMMON_WORDS, guesses: GUESS_WORDS } = wordsOf(rules);

test('every word is a legal guess, and each list is sorted and has no doubles', () => {
  for (const words of [CODE_WORDS, [...COMMON_WORDS], [...GUESS_WORDS]]) {
    expect(words.filter((word) => brokenRule(rules, word))).toEqual([]);
    expect(words).toEqual([...new Set(words)].sort());
  }
});

test('there are codes for two years of dailies, and far more guesses', () => {
  expect(CODE_WORDS.length).toBeGreaterThan(2 * 366);
  expect(GUESS_WORDS.size).toBeGreaterThan(4300);
});

test('every code is a common word, and no common word is offensive', () => {
  expect(CODE_WORDS.filter((word) => !COMMON_WORDS.has(word))).toEqual([]);
  expect([...COMMON_WORDS].filter((word) => isOffensive(rules, word))).toEqual([]);
});

test('the example in the rules is made of common words', () => {
  const { code, clue } = exampleOf(rules);
  expect(COMMON_WORDS).toContain(code);
  expect(COMMON_WORDS).toContain(clue.guess);
  expect(clue).toMatchObject({ exact: 1, near: 2 });
});

test.each(['base', 'beat', 'lens'])('%s can be the code', (word) => {
  expect(CODE_WORDS).toContain(word);
});

test('a plural is a common word but is never drawn', () => {
  expect(COMMON_WORDS).toContain('cats');
  expect(CODE_WORDS).not.toContain('cats');
});

test.each([
  ['grim', 'hang coke tomb stab', false],
  ['obscure', 'baud lain unto rade', false],
  ['mildly rude', 'damn jerk', false],
  ['modern', 'gifs xmas jpeg faqs', false],
  ['obscene', 'rape shit fuck slag', true],
])('%s words such as %s can be guessed, and the bot never says them', (_, words, offensive) => {
  for (const word of words.split(' ')) {
    expect(GUESS_WORDS).toContain(word);
    expect(COMMON_WORDS).not.toContain(word);
    expect(isOffensive(rules, word)).toBe(offensive);
  }
});

test.each([
  ['quit', false],
  ['book', false],
  ['xqzv', false],
  ['dago', true],
  ['wogs', true],
])('%s cannot be guessed', (word, offensive) => {
  expect(GUESS_WORDS.has(word)).toBe(false);
  expect(isOffensive(rules, word)).toBe(offensive);
});
