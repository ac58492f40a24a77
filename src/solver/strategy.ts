import { MODES, type Mode } from '../game/rules.ts';
import { choose } from './hint.ts';
import { spaceFor } from './space.ts';
import { playAll } from './tree.ts';

/** A line for each code, in the order of the codes: the guesses that the hints lead to, ending in the code. */
export function strategyLines(mode: Mode): string[] {
  const { rules } = MODES[mode];
  return playAll(spaceFor(rules), (clues, codes) => choose({ rules, clues, strict: false }, codes).guess)
    .sort((a, b) => ((a.at(-1) as string) < (b.at(-1) as string) ? -1 : 1))
    .map((game) => game.join(' '));
}
