import type { Code, Rules } from '../game/rules.ts';
import type { Clue } from '../game/score.ts';
import { codesLeft, countAnswers, scorer } from './answers.ts';
import { codeAt, spaceFor } from './space.ts';

/** A code that fits the clues and gives the guess the answer that leaves the most codes. */
export function mostEvasiveCode(rules: Rules, clues: readonly Clue[], guess: Code): Code {
  const space = spaceFor(rules);
  const codes = codesLeft(space, clues);
  const counts = countAnswers(space, codes, guess);
  // A tie goes to the lowest answer, and the win is the highest.
  const evasive = counts.indexOf(Math.max(...counts));
  const answerOf = scorer(space, guess);
  const code = codes.find((candidate) => answerOf(candidate) === evasive);
  // None is left only if the dictionary lost a word during the game, and then the player is given the win.
  return code === undefined ? guess : codeAt(space, code);
}
