import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Code, MODES } from '../../src/game/rules.ts';
import { type Clue, firstContradiction } from '../../src/game/score.ts';
import { wordsOf } from '../../src/game/word-lists.ts';
import { mostEvasiveCode } from '../../src/solver/devious.ts';
import { hint } from '../../src/solver/hint.ts';
import { review } from '../../src/solver/review.ts';
import { spaceFor } from '../../src/solver/space.ts';
import { Splitter } from '../../src/solver/splitter.ts';
import { strategyLines } from '../../src/solver/strategy.ts';
import { cluesFor, SEED } from './positions.ts';

const { rules } = MODES.words;
const { codes: CODE_WORDS, common: COMMON_WORDS, guesses: GUESS_WORDS } = wordsOf(rules);
const LISTS = [CODE_WORDS, [...COMMON_WORDS], [...GUESS_WORDS]];

const among = (words: readonly Code[], clues: readonly Clue[]) =>
  words.filter((word) => firstContradiction(word, clues) < 0);
const uncommon = (words: readonly (Code | undefined)[]) => words.filter((word) => word && !COMMON_WORDS.has(word));

/** Plays the hints until they win or run out, as a crack does. */
function followHints(code: Code, strict: boolean): Code[] {
  const guesses: Code[] = [];
  while (guesses.at(-1) !== code && guesses.length < 15) {
    const { guess } = hint({ rules, clues: cluesFor(code, guesses), strict });
    if (guess === undefined) break;
    guesses.push(guess);
  }
  return guesses;
}

const anyWord = fc.noBias(fc.oneof(...LISTS.map((list) => fc.constantFrom(...list))));

/** Any word as the code, and wrong guesses that obey the game's rules. */
const anyGame = fc
  .tuple(anyWord, fc.uniqueArray(anyWord, { maxLength: 6 }), fc.boolean(), fc.option(fc.nat(1)))
  .map(([code, wanted, strict, spareTurns]) => {
    const clues: Clue[] = [];
    for (const word of wanted) {
      const legal = strict ? among([...GUESS_WORDS], clues) : [word];
      const guess = legal.find((other) => other >= word) ?? code;
      if (guess !== code) clues.push(...cluesFor(code, [guess]));
    }
    return { code, rules, clues, strict, limit: spareTurns === null ? null : clues.length + spareTurns };
  });

test.each([
  ['the opening', []],
  ['path scoring 2 and 0', [{ guess: 'path', exact: 2, near: 0 }]],
  ['bark and rave scoring nothing', ['bark', 'rave'].map((guess) => ({ guess, exact: 0, near: 0 }))],
])('the hint for %s is a common word', (_, clues) => {
  for (const strict of [false, true]) expect(COMMON_WORDS).toContain(hint({ rules, clues, strict }).guess);
});

test('the whole strategy is made of common words', () => {
  expect(uncommon(strategyLines('words').flatMap((line) => line.split(' ')))).toEqual([]);
});

test('whatever the code, a hint is a legal common word, and is missing only when no common word fits', async () => {
  const property = fc.property(anyGame, ({ code: _, ...position }) => {
    const { clues, strict, limit } = position;
    const { guess, left } = hint(position);
    expect(left).toBe(among(CODE_WORDS, clues).length || among([...COMMON_WORDS], clues).length);
    if (left === 0) return void expect(guess).toBeUndefined();
    expect(COMMON_WORDS).toContain(guess);
    if (strict || limit === clues.length + 1) expect(firstContradiction(guess as Code, clues)).toBe(-1);
  });
  await fc.assert(property, { seed: SEED, numRuns: 300 });
});

test('whatever the code, a review counts a list that holds it, and names only legal common words', async () => {
  const property = fc.property(anyGame, (game) => {
    const { code, clues, strict } = game;
    const list = LISTS.find((words) => words.includes(code)) as Code[];
    const reviewed = review(game);
    expect(uncommon(reviewed.map(({ better }) => better))).toEqual([]);
    for (const [turn, { after, skill, better }] of reviewed.entries()) {
      expect(after).toBe(among(list, clues.slice(0, turn + 1)).length);
      expect(skill).toBeGreaterThanOrEqual(0);
      if (strict && better) expect(firstContradiction(better, clues.slice(0, turn))).toBe(-1);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 60 });
});

test('common words can tell any two words apart, so a review always has a guess to compare with', () => {
  const space = spaceFor(rules);
  const splitter = new Splitter(space, space.vocabulary);
  const answers = Array.from(space.guesses, (word) => Array.from(splitter.answers(word)).join());
  expect(new Set(answers).size).toBe(GUESS_WORDS.size);
});

test.each([false, true])(
  'hints find a plural, and give up on a word that the bot may not say (strict %s)',
  (strict) => {
    expect(followHints('cats', strict).at(-1)).toBe('cats');
    for (const code of ['hang', 'baud', 'shit']) {
      const guesses = followHints(code, strict);
      expect(uncommon(guesses)).toEqual([]);
      expect(among([...COMMON_WORDS], cluesFor(code, guesses))).toEqual([]);
    }
  },
);

test('a wasted turn is marked down, but the only word left is not named if it is obscene', () => {
  const clues = cluesFor('shit', ['this', 'hits', 'ship', 'shot', 'suit', 'beat']);
  expect(review({ rules, clues, strict: false, code: 'shit' }).at(-1)).toMatchObject({
    before: 1,
    skill: 0,
    better: undefined,
  });
});

test('a devious game keeps a code that has left the list once no other fits, and can be won with it', () => {
  const clues = cluesFor('hang', ['bang', 'hand', 'rang']);
  expect(among(CODE_WORDS, clues)).toEqual([]);
  for (const guess of ['beat', 'hang']) expect(mostEvasiveCode(rules, clues, guess, 'hang')).toBe('hang');
});
