import type { Code, Rules } from '../game/rules.ts';
import type { Clue } from '../game/score.ts';
import { countAnswers, narrow, scorer } from './answers.ts';
import { codeAt, spaceFor } from './space.ts';

/**
 * A code that fits the clues and gives the guess the answer that leaves the most codes. If every word that fits has
 * left the list during the game, the game keeps its `current` code.
 */
export function mostEvasiveCode(rules: Rules, clues: readonly Clue[], guess: Code, current: Code = guess): Code {
  const space = spaceFor(rules);
  const codes = narrow(space, space.codes, clues);
  const counts = countAnswers(space, codes, guess);
  // A tie goes to the lowest answer, and the win is the highest.
  const evasive = counts.indexOf(Math.max(...counts));
  const answerOf = scorer(space, guess);
  const code = codes.find((candidate) => answerOf(candidate) === evasive);
  return code === undefined ? current : codeAt(space, code);
}
