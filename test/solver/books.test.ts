import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { allCodes, brokenRule } from '../../src/game/codes.ts';
import { type Code, MODES, type Mode, rulesOf, type WordLanguage } from '../../src/game/rules.ts';
import { wordsOf } from '../../src/game/word-lists.ts';
import { bookGuess } from '../../src/solver/book.ts';
import { hint } from '../../src/solver/hint.ts';
import { strategyLines } from '../../src/solver/strategy.ts';
import { bruteForce, cluesFor, custom } from './positions.ts';

/** Checks that the lines are one strategy: what it plays follows from the feedback alone, never from the code. */
function replay(mode: Mode, language?: WordLanguage) {
  const rules = rulesOf(mode, language);
  const games = strategyLines(mode, language).map((line) => line.split(' '));
  expect(games.map((game) => game.at(-1))).toEqual(allCodes(rules));
  const played = new Map<string, Code>();
  const faults: string[] = [];
  for (const game of games) {
    let seen = '';
    for (const { guess, exact, near } of cluesFor(game.at(-1) as Code, game)) {
      if (brokenRule(rules, guess) || guess === 'quit' || (played.get(seen) ?? guess) !== guess) faults.push(guess);
      played.set(seen, guess);
      seen += `${exact}${near}`;
    }
  }
  expect(faults).toEqual([]);
  return { total: games.flat().length, worst: Math.max(...games.map((game) => game.length)) };
}

test.each([
  ['colors', 5625, 6],
  ['bulls', 26_274, 7],
  ['digits', 23_283, 7],
  ['words', 4291, 7],
] as const)('the %s book solves every code in %i guesses, and none in over %i', (mode, total, worst) => {
  expect(replay(mode)).toEqual({ total, worst });
});

test.each([
  ['es', 2193, 7],
  ['fr', 2187, 7],
  ['pt', 2159, 7],
  ['de', 2149, 6],
  ['ru', 2618, 6],
] as const)('the %s words book solves every code in %i common words, and none in over %i', (language, total, worst) => {
  expect(replay('words', language)).toEqual({ total, worst });
  const { common } = wordsOf(rulesOf('words', language));
  const said = strategyLines('words', language).flatMap((line) => line.split(' '));
  expect(said.filter((word) => !common.has(word))).toEqual([]);
});

test('the super book beats 179,274, the best total found in print, and needs 8 guesses at most', () => {
  const { total, worst } = replay('super');
  expect(total).toBeLessThan(179_274);
  expect(worst).toBeLessThanOrEqual(8);
});

test('a new mode with no book is played by the live search', () => {
  const rules = custom(3, 3, true);
  Object.assign(MODES, { tiny: { rules, limit: null } });
  onTestFinished(() => void Reflect.deleteProperty(MODES, 'tiny'));
  expect(replay('tiny' as Mode).total).toBe(bruteForce(rules, false).best(allCodes(rules)));
});

test('a book applies to the same rules under another display, and to no other rules', () => {
  expect(bookGuess({ ...MODES.bulls.rules, feedback: 'numbers' }, [])).toBe('0123');
  expect(bookGuess({ ...MODES.bulls.rules, repeats: true }, [])).toBeUndefined();
});

test.each([
  ['colors', '5464', 5625],
  ['digits', '9357', 23_283],
] as const)('in %s, hints after %s, a twin of the opening, still total the optimum', (mode, opening, optimum) => {
  const { rules } = MODES[mode];
  const hints = new Map<string, Code>();
  let total = 0;
  for (const code of allCodes(rules)) {
    const guesses: Code[] = [opening];
    while (guesses.at(-1) !== code) {
      const clues = cluesFor(code, guesses);
      const key = JSON.stringify(clues);
      hints.set(key, hints.get(key) ?? (hint({ rules, clues, strict: false }).guess as Code));
      guesses.push(hints.get(key) as Code);
    }
    total += guesses.length;
  }
  expect(total).toBe(optimum);
});

test('in digits, an opening with a 0 is no twin of one without', () => {
  expect(bookGuess(MODES.digits.rules, cluesFor('5678', ['1023']))).toBeUndefined();
});

test('the script regenerates the shipped colors book', () => {
  const folder = mkdtempSync(join(tmpdir(), 'books-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const output = execFileSync(process.execPath, ['scripts/books.ts', 'colors', '--out', folder]);
  expect(String(output)).toContain('total 5625');
  expect(readFileSync(join(folder, 'colors.json'), 'utf8')).toBe(readFileSync('assets/books/colors.json', 'utf8'));
});
