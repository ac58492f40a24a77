import { expect, test } from 'vitest';
import { brokenRule, CODE_WORDS, GUESS_WORDS } from '../src/game/codes.ts';
import { MODES } from '../src/game/rules.ts';

test('every word is a legal guess, and each list is sorted and has no doubles', () => {
  for (const words of [CODE_WORDS, [...GUESS_WORDS]]) {
    expect(words.filter((word) => brokenRule(MODES.words.rules, word))).toEqual([]);
    expect(words).toEqual([...new Set(words)].sort());
  }
});

test('the lists are of about the expected size', () => {
  expect(CODE_WORDS.length).toBeGreaterThan(600);
  expect(GUESS_WORDS.size).toBeGreaterThan(4000);
});

test.each(['base', 'beat', 'lens'])('%s can be the code', (word) => {
  expect(CODE_WORDS).toContain(word);
});

test.each(['pawn', 'cats', 'damn', 'slag'])('%s can be guessed but is never the code', (word) => {
  expect(GUESS_WORDS.has(word)).toBe(true);
  expect(CODE_WORDS).not.toContain(word);
});

test.each(['quit', 'book', 'xqzv', 'dago', 'wogs'])('%s is in neither list', (word) => {
  expect(GUESS_WORDS.has(word)).toBe(false);
  expect(CODE_WORDS).not.toContain(word);
});
