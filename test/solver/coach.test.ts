import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLORS } from '../../src/game/colors.ts';
import { readSymbols } from '../../src/game/notation.ts';
import { type Code, MODES, type Rules } from '../../src/game/rules.ts';
import { type Clue, firstContradiction, fits } from '../../src/game/score.ts';
import { lessonOf } from '../../src/solver/lesson.ts';
import { review } from '../../src/solver/review.ts';
import { translatorOf } from '../../src/view/catalogues.ts';
import { countingNote, explanation, lessonText } from '../../src/view/text/review.ts';
import { playedGames } from './players.ts';
import { cluesFor, custom, fitting, partsOf, SEED } from './positions.ts';

const colors = MODES.colors.rules;
const words = MODES.words.rules;

interface Facts {
  rules: Rules;
  clues: Clue[];
  codes: Code[];
  guess: Code;
  better: Code;
  last: boolean;
}

const int = (text: string) => Number(text.replaceAll(',', ''));
const worst = (codes: Code[], guess: Code) => Math.max(0, ...partsOf(codes, guess).map((part) => part.length));
const groups = (codes: Code[], guess: Code) => partsOf(codes, guess).length + Number(codes.includes(guess));
const copies = (code: Code, symbol: string) => [...code].filter((other) => other === symbol).length;
const inAny = (codes: Code[], symbol: string) => codes.some((code) => code.includes(symbol));
const clueAt = ({ clues }: Facts, number: string) => clues[int(number) - 1] as Clue;
const symbolsIn = (list: string) =>
  list.split(/, | and /).map((name) => /`(.)`/.exec(name)?.[1] ?? String(COLORS.findIndex((c) => c.name === name) + 1));

/** What each sentence claims, with the better guess free of the flaw. `BETTER` stands for that guess as typed. */
const CLAIMS: [RegExp, (facts: Facts, ...said: string[]) => boolean][] = [
  [/^Only one code was left/, (f) => f.codes.length === 1 && f.guess !== f.codes[0] && f.better === f.codes[0]],
  [/^Every code that was left gives/, (f) => groups(f.codes, f.guess) === 1 && groups(f.codes, f.better) > 1],
  [
    /^This could not be the code: .* guess (\d+)\.$/,
    (f, n) => !fits(f.guess, clueAt(f, n)) && f.codes.includes(f.better),
  ],
  [
    /^Your last guess had to be the code, .* guess (\d+)\.$/,
    (f, n) => f.last && !fits(f.guess, clueAt(f, n)) && f.codes.includes(f.better),
  ],
  [
    /^Guess (\d+) had already shown that (.+) (?:is|are) not in the code\.$/,
    (f, n, list) => {
      const byThatClue = fitting(f.rules, [clueAt(f, n)]);
      const absent = symbolsIn(list).every((symbol) => f.guess.includes(symbol) && !inAny(byThatClue, symbol));
      return absent && [...f.better].every((symbol) => inAny(f.codes, symbol));
    },
  ],
  [
    /^This guess tests nothing but (.+)\.$/,
    (f, name) => f.guess === symbolsIn(name)[0]?.repeat(f.rules.length) && new Set(f.better).size > 1,
  ],
  [
    /^This guess spends (\d) of its (\d) places on (.+)\.$/,
    (f, places, length, name) =>
      copies(f.guess, symbolsIn(name).join('')) === int(places) &&
      f.guess.length === int(length) &&
      [...f.better].every((symbol) => copies(f.better, symbol) < int(places)),
  ],
  [
    /^After this guess you had still not tried (.+)\.$/,
    (f, list) => {
      const played = [...f.clues.map((clue) => clue.guess), f.guess];
      return symbolsIn(list).every((s) => !inAny(played, s) && f.better.includes(s) && inAny(f.codes, s));
    },
  ],
  [
    /^This guess cannot tell (\S+) of the (\S+) codes apart/,
    (f, alike, all) =>
      worst(f.codes, f.guess) === int(alike) && f.codes.length === int(all) && worst(f.codes, f.better) < int(alike),
  ],
  [
    /^This guess could get only (\d+) different answers\.$/,
    (f, n) => int(n) > 1 && groups(f.codes, f.guess) === int(n) && groups(f.codes, f.better) > int(n),
  ],
  [/^BETTER would have won\.$/, (f) => f.codes.join() === f.better],
  [
    /^BETTER had a 1 in (\S+) chance to win\.$/,
    (f, n) => f.codes.length === int(n) && f.codes.includes(f.better) && !f.codes.includes(f.guess),
  ],
  [/^After BETTER, only one code/, (f) => worst(f.codes, f.better) === 1 && worst(f.codes, f.guess) > 1],
  [
    /^BETTER would have left at most (\S+) codes, .* leaving (\S+)\.$/,
    (f, most, yours) =>
      worst(f.codes, f.better) === int(most) && worst(f.codes, f.guess) === int(yours) && int(most) < int(yours),
  ],
  [
    /^BETTER would have sorted the codes into (\d+) groups, .* only (\d+)\.$/,
    (f, more, yours) =>
      groups(f.codes, f.better) === int(more) && groups(f.codes, f.guess) === int(yours) && int(more) > int(yours),
  ],
  [
    /^This could not be the code, but it was a good test\.$/,
    (f) => !f.last && firstContradiction(f.guess, f.clues) >= 0 && groups(f.codes, f.guess) > 1,
  ],
];

test('every sentence is true by brute force, and the better guess never has the flaw', async () => {
  const seen = new Set<RegExp>();
  const choices = [
    colors,
    words,
    MODES.digits.rules,
    custom(4, 3, true),
    custom(2, 5, true),
    custom(3, 5, true),
    custom(5, 3, false),
  ];
  const property = fc.property(playedGames(choices), (game) => {
    const { rules } = game;
    for (const [turn, reviewed] of review(game).entries()) {
      const { verdict, reason, better = '' } = reviewed;
      const clues = game.clues.slice(0, turn);
      const { guess } = game.clues[turn] as Clue;
      const codes = fitting(rules, clues);
      const last = turn + 1 === game.limit;
      expect(verdict === 'wasted').toBe(!codes.includes(guess) && (last || groups(codes, guess) === 1));
      const sentences = explanation(translatorOf(), rules, reviewed);
      expect(sentences.length === 2).toBe(['fair', 'weak', 'wasted'].includes(verdict));
      if (game.strict && better) expect(firstContradiction(better, clues)).toBe(-1);
      for (const sentence of sentences) {
        const text = sentence.replace(/`(\w{3,})`/, (all, code) =>
          readSymbols(rules, code) === better ? 'BETTER' : all,
        );
        const [pattern, holds] = CLAIMS.find(([claim]) => claim.test(text)) ?? expect.unreachable(text);
        const said = pattern.exec(text)?.slice(1) ?? [];
        expect(holds({ rules, clues, codes, guess, better, last }, ...said), JSON.stringify({ text, reason })).toBe(
          true,
        );
        seen.add(pattern);
      }
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 150 });
  expect(CLAIMS.map(([pattern]) => pattern).filter((pattern) => !seen.has(pattern))).toEqual([]);
}, 60_000);

function coach(rules: Rules, code: Code, guesses: Code[], limit?: number) {
  const reviewed = review({ rules, code, clues: cluesFor(code, guesses), strict: false, limit });
  const lines = reviewed.map((guess) =>
    [translatorOf()(`review-${guess.verdict}`), ...explanation(translatorOf(), rules, guess)].join(' '),
  );
  return { reviewed, lines, lesson: lessonOf(reviewed) };
}

test('a guess is judged the same whatever the code, even when it wins', () => {
  for (const code of ['1111', '1234', '6543']) {
    expect(coach(colors, code, ['1111']).lines).toEqual([
      'Weak This guess tests nothing but red. `RROY` would have left at most 276 codes, while your guess risked leaving 625.',
    ]);
  }
});

test('a sound guess that cannot be the code is praised', () => {
  expect(coach(colors, '1124', ['1123', '1245']).lines[1]).toBe(
    'Best This could not be the code, but it was a good test.',
  );
});

test('the counts in a reason are exact when the better guess comes from a sample', () => {
  const rules = custom(8, 6, true);
  const [{ estimated, reason, better } = expect.unreachable()] = coach(rules, '123456', ['000000']).reviewed;
  expect(estimated).toBe(true);
  expect(reason?.gain).toMatchObject({ most: worst(fitting(rules, []), better as Code), yours: 7 ** 6 });
}, 60_000);

test('a word that fits but is not on the list is told so, and a rare code is never named', () => {
  const { lines, lesson } = coach(words, 'bank', ['dare', 'cats'], 2);
  expect(fitting(words, [])).not.toContain('cats');
  expect(lines[1]).toMatch(/^Wasted This word fits your answers, but it is not on my list/);
  expect(lesson).toEqual({ kind: 'common-words', turn: 1 });
  expect([countingNote(translatorOf(), words), countingNote(translatorOf(), colors)]).toEqual([
    expect.stringContaining('my list'),
    undefined,
  ]);
  const rare = coach(words, 'baud', ['daub', 'mint']).reviewed[1];
  expect(rare).toMatchObject({ verdict: 'wasted', reason: { gain: undefined }, better: undefined });
  expect(coach(words, 'xqzv', ['beat', 'xqzv', 'baud']).lines.at(-1)).toBe('Unrated');
});

test.each([
  ['1111', ['1111'], { kind: 'first-guess', codes: 1296 }, '1 in 1,296'],
  ['1122', ['2211', '1122'], { kind: 'sound' }, 'Keep playing'],
  ['2311', ['1123', '2311'], { kind: 'perfect' }, 'no better guess'],
  ['6543', ['1123'], { kind: 'sound-loss' }, 'does not win every game'],
  ['6543', ['1111', '2222', '3333'], { kind: 'mix', turn: expect.any(Number) }, 'Mix it up'],
  ['1122', ['2211', '3456', '1122'], { kind: 'finish', turn: 1 }, 'could have won on guess 2'],
  ['4456', ['1123', '1124'], { kind: 'drop-absent', turn: 1 }, 'guess 2'],
])('the lesson of %s after %j', (code, guesses, expected, phrase) => {
  const { lesson } = coach(colors, code, guesses);
  expect(lesson).toEqual(expected);
  expect(lessonText(translatorOf(), lesson)).toContain(phrase);
});

test('a last guess with a slim chance does not hide the habit that lost the game', () => {
  const { reviewed, lesson } = coach(colors, '6543', ['1111', '1234'], 2);
  expect(reviewed[1]?.reason?.flaw).toEqual({ kind: 'last-chance', clue: 0 });
  expect(lesson).toEqual({ kind: 'mix', turn: 0 });
});
