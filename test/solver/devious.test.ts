import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODES } from '../../src/game/rules.ts';
import { mostEvasiveCode } from '../../src/solver/devious.ts';
import { cluesFor, fitting, games, partsOf, SEED } from './positions.ts';

const PRESETS = Object.values(MODES).map((mode) => mode.rules);

test('the answer is truthful, leaves the most codes, and is a win only when no other code is left', async () => {
  const property = fc.property(games(PRESETS, 6), ({ rules, code: guess, clues }) => {
    const codes = fitting(rules, clues);
    const evasive = mostEvasiveCode(rules, clues, guess);
    expect(codes).toContain(evasive);
    expect(evasive === guess).toBe(codes.length === 1);
    const left = fitting(rules, [...clues, ...cluesFor(evasive, [guess])]);
    expect(left.length).toBe(Math.max(1, ...partsOf(codes, guess).map((part) => part.length)));
  });
  await fc.assert(property, { seed: SEED, numRuns: 80 });
});

test('a game whose word has left the dictionary is conceded', () => {
  expect(mostEvasiveCode(MODES.words.rules, cluesFor('xqzv', ['xqzv']), 'beat')).toBe('beat');
});
