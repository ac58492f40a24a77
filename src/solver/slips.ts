import { narrow } from './answers.ts';
import type { Position, Slips } from './position.ts';
import { spaceFor } from './space.ts';

/** Every legal guess counts as a code here, since a player may think of a word that the bot would never say. */
export function slips({ rules, clues }: Position): Slips {
  const space = spaceFor(rules);
  const suspects: number[] = [];
  // The codes that fit all the clues before the current one.
  let codes = space.guesses;
  for (const [index, clue] of clues.entries()) {
    const fitOthers = narrow(space, codes, clues.slice(index + 1));
    // An answer may be wrong if some code fits all the other answers, but not this one.
    if (narrow(space, fitOthers, [clue]).length < fitOthers.length) suspects.push(index);
    codes = narrow(space, codes, [clue]);
  }
  return { mayAllBeTrue: codes.length > 0, suspects };
}
