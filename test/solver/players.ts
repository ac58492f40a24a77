import * as fc from 'fast-check';
import type { Code, Rules } from '../../src/game/rules.ts';
import { type Clue, firstContradiction } from '../../src/game/score.ts';
import { hint } from '../../src/solver/hint.ts';
import { cluesFor, fitting } from './positions.ts';

const STYLES = ['any', 'fitting', 'forgetful', 'one-symbol', 'nudge', 'hint'] as const;

function optionsFor(style: (typeof STYLES)[number], rules: Rules, clues: readonly Clue[], strict: boolean): Code[] {
  const legal = fitting(rules, strict ? clues : []);
  const previous = clues.at(-1)?.guess ?? '';
  switch (style) {
    case 'any':
      return legal;
    case 'fitting':
      return fitting(rules, clues);
    case 'forgetful':
      return legal.filter((code) => firstContradiction(code, clues.slice(-1)) < 0);
    case 'one-symbol':
      return legal.filter((code) => code.replaceAll(code.charAt(0), '').length <= 1);
    case 'nudge':
      return legal.filter((code) => [...code].filter((symbol) => !previous.includes(symbol)).length <= 1);
    case 'hint':
      return [hint({ rules, clues, strict }).guess as Code];
  }
}

/** Games, won and lost, in which each turn is played in the style of some weak or strong player. */
export function playedGames(choices: readonly Rules[]) {
  const pick = fc.noBias(fc.nat());
  const moves = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...STYLES)), pick), { minLength: 3, maxLength: 8 });
  const strictness = fc.noBias(fc.constantFrom(false, false, false, true));
  return fc
    .tuple(fc.noBias(fc.constantFrom(...choices)), strictness, pick, moves)
    .map(([rules, strict, secret, turns]) => {
      const all = fitting(rules, []);
      const code = all[secret % all.length] as Code;
      const clues: Clue[] = [];
      for (const [style, choice] of turns) {
        const options = optionsFor(style, rules, clues, strict);
        const pool = options.length > 0 ? options : fitting(rules, clues);
        const guess = pool[choice % pool.length] as Code;
        clues.push(...cluesFor(code, [guess]));
        if (guess === code) break;
      }
      return { rules, strict, code, clues, limit: turns.length };
    });
}
