import type { Code } from '../game/rules.ts';
import type { Clue, Feedback } from '../game/score.ts';
import { countAnswers, narrow, toFeedback, winningAnswer } from './answers.ts';
import { codeAt, type Indices, type Space } from './space.ts';

/** Picks the guess for a position with two or more codes left. */
export type Chooser = (clues: readonly Clue[], codes: Indices) => Code;

/** Names a position of a strategy by the feedback that leads to it: `10 02` after two guesses, and `` before any. */
export function pathOf(feedback: readonly Feedback[]): string {
  return feedback.map(({ exact, near }) => `${exact}${near}`).join(' ');
}

/** Plays a strategy against every code. Each game is its guesses, the last of which is the code. */
export function playAll(space: Space, choose: Chooser, clues: readonly Clue[] = [], codes = space.codes): Code[][] {
  const guess = codes.length === 1 ? codeAt(space, codes[0] as number) : choose(clues, codes);
  return [...countAnswers(space, codes, guess)].flatMap((count, answer) => {
    if (count === 0) return [];
    if (answer === winningAnswer(space.rules)) return [[...clues.map((clue) => clue.guess), guess]];
    const clue = { guess, ...toFeedback(space.rules, answer) };
    return playAll(space, choose, [...clues, clue], narrow(space, codes, [clue]));
  });
}
