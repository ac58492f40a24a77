import { type Code, type Mode, rulesOf, type WordLanguage } from '../game/rules.ts';
import { choose } from './hint.ts';
import { indexOf, spaceFor } from './space.ts';
import { playAll } from './tree.ts';

/** A line for each code, in the order of the codes: the guesses that the hints lead to, ending in the code. */
export function strategyLines(mode: Mode, language?: WordLanguage): string[] {
  const rules = rulesOf(mode, language);
  const space = spaceFor(rules);
  return playAll(space, (clues, codes) => choose({ rules, clues, strict: false }, codes).guess)
    .map((game) => ({ index: indexOf(space, game.at(-1) as Code), line: game.join(' ') }))
    .sort((a, b) => a.index - b.index)
    .map(({ line }) => line);
}
