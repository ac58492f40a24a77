import type { Code, Rules } from '../game/rules.ts';
import type { Clue } from '../game/score.ts';

export interface Position {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** Whether every guess must fit all the clues before it. */
  readonly strict: boolean;
  /** How many guesses the game allows, if it has a limit. */
  readonly limit?: number | null;
}

export interface FinishedGame extends Position {
  /** Tells a review which list of words to count, as the clues of a lost game may still fit one of the bot's codes. */
  readonly code?: Code;
}

/** Whether the guess at this index is the last that the game allows. */
export function isLastTurn({ limit }: Position, turn: number): boolean {
  return turn + 1 === limit;
}

export interface Hint {
  /** The codes that fit the clues. */
  readonly left: number;
  /** Missing only when no code is left: the clues contradict each other, or fit no common word. */
  readonly guess: Code | undefined;
  /** `sample` when there were too many guesses or codes to score them all. */
  readonly source: 'book' | 'search' | 'sample' | 'last-turn';
}

export interface ReviewedGuess {
  /** The codes left before and after the guess. Both are exact. */
  readonly before: number;
  readonly after: number;
  /** From 0 for a wasted turn to 100 for a guess as good as the hint, whatever answer it got. */
  readonly skill: number;
  /** The percentile of the answer among those that it could have got. 50 is neutral. */
  readonly luck: number;
  /** The hint, where the bot may say it and it is proven better or is ahead by more than the estimate's error. */
  readonly better: Code | undefined;
  /** The index of the earliest clue that had already ruled this guess out. */
  readonly contradicts: number | undefined;
  /** Whether the guess that it is compared with was chosen on a sample. */
  readonly estimated: boolean;
}
