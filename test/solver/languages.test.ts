import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { allCodes, brokenRule, drawCode, isOffensive } from '../../src/game/codes.ts';
import { exampleOf } from '../../src/game/example.ts';
import { type Code, MODES, rulesOf, rulesSchema, WORD_LANGUAGES } from '../../src/game/rules.ts';
import { firstContradiction } from '../../src/game/score.ts';
import { foldWord } from '../../src/game/spelling.ts';
import { wordsOf } from '../../src/game/word-lists.ts';
import { mostEvasiveCode } from '../../src/solver/devious.ts';
import { hint } from '../../src/solver/hint.ts';
import { review } from '../../src/solver/review.ts';
import { indexOf, spaceFor } from '../../src/solver/space.ts';
import { Splitter } from '../../src/solver/splitter.ts';
import { cluesFor } from './positions.ts';

test('only words has a language, and only one that has a list', () => {
  expect(rulesOf('words')).toBe(MODES.words.rules);
  expect(rulesOf('words', 'ja')).toBe(MODES.words.rules);
  expect(rulesOf('colors', 'ru')).toBe(MODES.colors.rules);
  expect(rulesSchema.parse(rulesOf('words', 'ru'))).toEqual(rulesOf('words', 'ru'));
});

test.each([
  ['es', 'niño baúl', 'niño baul'],
  ['fr', 'œuf déçu noël', 'oeuf decu noel'],
  ['pt', 'maçã você', 'maca voce'],
  ['de', 'käse löwe über fuß café', 'käse löwe über fuss cafe'],
  ['ru', 'ёжик йога за́мок', 'ежик йога замок'],
  [undefined, 'café piña 한', 'cafe pina 한'],
] as const)('in %s, %s is spelt %s', (language, typed, folded) => {
  expect(foldWord(language, typed)).toBe(folded);
});

test.each([
  ['es', 'niño', 'puta'],
  ['fr', 'oeuf', 'pute'],
  ['pt', 'voce', 'foda'],
  ['de', 'käse', 'fuck'],
  ['ru', 'ежик', 'сука'],
])('in %s, %s is a code, and %s can be guessed but not set', (language, code, obscene) => {
  const rules = rulesOf('words', language);
  expect(allCodes(rules)).toContain(code);
  expect(brokenRule(MODES.words.rules, code)).toBeDefined();
  expect(brokenRule(rules, obscene)).toBeUndefined();
  expect(isOffensive(rules, obscene)).toBe(true);
});

test('languages that share an alphabet share neither words nor book', () => {
  const opening = (language?: string) => hint({ rules: rulesOf('words', language), clues: [], strict: false });
  expect(new Set([undefined, 'fr', 'pt'].map((language) => opening(language).left)).size).toBe(3);
});

test("a language's files are read when it is first played, and once", () => {
  const script = `
    import fs from 'node:fs';
    const { readFileSync } = fs;
    fs.readFileSync = (file, ...rest) => {
      console.log(String(file));
      return readFileSync(file, ...rest);
    };
    (await import('node:module')).syncBuiltinESMExports();
    const { hint } = await import('./src/solver/hint.ts');
    const { rulesOf } = await import('./src/game/rules.ts');
    for (const language of ['en', 'ru', 'ru']) hint({ rules: rulesOf('words', language), clues: [], strict: false });`;
  const read = String(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
  expect(read.match(/assets\/(words|books\/\w+)\/.*/g)).toEqual(['assets/words/ru.json', 'assets/books/ru/words.json']);
});

describe.each(WORD_LANGUAGES)('in %s', (language) => {
  const rules = rulesOf('words', language);
  const { codes, common, guesses } = wordsOf(rules);
  const spread = (words: Iterable<Code>, step: number) => [...words].filter((_, index) => index % step === 0);

  test('there are 500 codes, all common and clean, and far more guesses', () => {
    expect(codes.length).toBeGreaterThanOrEqual(500);
    expect(guesses.size).toBeGreaterThan(1400);
    expect(codes.filter((word) => !common.has(word))).toEqual([]);
    expect([...common].filter((word) => isOffensive(rules, word) || !guesses.has(word))).toEqual([]);
    expect(drawCode(rules, (bound) => bound - 1)).toBe(codes.at(-1));
  });

  test('every word is legal, can be typed, and is where the solver looks for it', () => {
    const space = spaceFor(rules);
    const isFaulty = (word: Code, index: number) =>
      brokenRule(rules, word) || foldWord(language, word) !== word || indexOf(space, word) !== index;
    expect([...guesses].filter(isFaulty)).toEqual([]);
  });

  test('the example is made of codes, and shows both kinds of feedback', () => {
    const { code, clue } = exampleOf(rules);
    expect(codes).toEqual(expect.arrayContaining([code, clue.guess]));
    expect(clue).toMatchObject({ exact: 1, near: 2 });
  });

  test('common words can tell any two words apart, so a review always has a guess to compare with', () => {
    const space = spaceFor(rules);
    const splitter = new Splitter(space, space.vocabulary);
    expect(new Set(Array.from(space.guesses, (word) => splitter.answers(word).join())).size).toBe(guesses.size);
  });

  test.each([false, true])('off the book, hints and reviews name only common words (strict %s)', (strict) => {
    for (const code of [...spread(common, 100), ...spread(guesses, 700)]) {
      const played = [codes[7]];
      while (played.at(-1) !== code) {
        const { guess } = hint({ rules, clues: cluesFor(code, played), strict });
        if (guess === undefined) break;
        expect(common).toContain(guess);
        expect(played).not.toContain(guess);
        played.push(guess);
      }
      if (common.has(code)) expect(played.at(-1)).toBe(code);
      const clues = cluesFor(code, played);
      const reviewed = review({ rules, clues, strict, code });
      expect(reviewed.filter(({ better }) => better && !common.has(better))).toEqual([]);
      expect(reviewed.at(-1)?.after).toBeGreaterThan(0);
    }
  });

  test('a devious code is one of the codes, fits the clues and dodges the guess', () => {
    const clues = cluesFor(codes[300], [codes[0]]);
    const code = mostEvasiveCode(rules, clues, codes[300]);
    expect(codes).toContain(code);
    expect(code).not.toBe(codes[300]);
    expect(firstContradiction(code, clues)).toBe(-1);
  });
});
