import { type Answer, narrow, scorer, toFeedback } from './answers.ts';
import type { Position, Slip, Slips } from './position.ts';
import { type Indices, spaceFor } from './space.ts';

/** Every legal guess counts as a code here, since a player may think of a word that the bot would never say. */
export function slips({ rules, clues }: Position): Slips {
  const space = spaceFor(rules);
  const suspects: Slip[] = [];
  // The codes that fit the clues before the one in hand.
  let codes = space.guesses;
  let common = space.vocabulary;
  for (const [index, clue] of clues.entries()) {
    const later = clues.slice(index + 1);
    const answerOf = scorer(space, clue.guess);
    const answersAmong = (list: Indices): Set<Answer> => new Set(narrow(space, list, later).map(answerOf));
    const answers = answersAmong(codes);
    const commonAnswers = common === codes ? answers : answersAmong(common);
    const corrections = [...answers]
      .sort((a, b) => a - b)
      .map((answer) => ({ ...toFeedback(rules, answer), rare: !commonAnswers.has(answer) }))
      .filter(({ exact, near }) => exact !== clue.exact || near !== clue.near);
    if (corrections.length > 0) suspects.push({ clue: index, corrections });
    const narrowed = narrow(space, codes, [clue]);
    common = common === codes ? narrowed : narrow(space, common, [clue]);
    codes = narrowed;
  }
  return { mayAllBeTrue: codes.length > 0, suspects };
}
