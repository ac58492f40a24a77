import { expect, test } from 'vitest';
import { MODES } from '../../src/game/rules.ts';
import { parOf } from '../../src/solver/par.ts';
import { strategyLines } from '../../src/solver/strategy.ts';

test.each(['digits', 'colors', 'words'])(
  "the solver's count in %s is the length of the game that its hints play",
  (mode) => {
    const games = strategyLines(mode)
      .filter((_, index) => index % 13 === 0)
      .map((line) => line.split(' '));
    expect(games.map((game) => parOf(MODES[mode].rules, game.at(-1)))).toEqual(games.map((game) => game.length));
  },
);

test('rules without a book have no count', () => {
  expect(parOf({ ...MODES.bulls.rules, length: 3 }, '123')).toBeUndefined();
});
