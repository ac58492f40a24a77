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
  /**
   * A review uses it to choose the word list that it counts. The clues are not enough: in a lost game they may fit a
   * word of a list that does not have the code.
   */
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

/**
 * `best` when the bot knows no better guess, and `wasted` when it could not win and could teach nothing of use.
 * `unrated` when no code was left to judge it by, as when a stored game's word has left the dictionary.
 */
export type Verdict = 'best' | 'good' | 'fair' | 'weak' | 'wasted' | 'unrated';

/** What was wrong with a guess, and is not wrong with the better one. Each `clue` is the index of an earlier guess. */
export type Flaw =
  /** One code was left, and this was not it. */
  | { readonly kind: 'one-left' }
  /** All the codes left give it the same answer. */
  | { readonly kind: 'nothing-new' }
  /** The clue had ruled it out as the code. It is `last-chance` on the last turn allowed. */
  | { readonly kind: 'cannot-win' | 'last-chance'; readonly clue: number }
  /** A word that fits the clues, but is not on the list that the review counts. */
  | { readonly kind: 'unlisted' }
  /** That clue alone shows that these symbols of the guess are not in the code. */
  | { readonly kind: 'known-absent'; readonly clue: number; readonly symbols: readonly string[] }
  | { readonly kind: 'same-symbol'; readonly symbol: string; readonly places: number }
  /** No guess up to this one holds these symbols. The better guess does, and so may the code. */
  | { readonly kind: 'untested'; readonly symbols: readonly string[] }
  /** This many of the codes left give it the same answer. */
  | { readonly kind: 'look-alikes'; readonly alike: number; readonly codes: number }
  /** The codes left give it only this many different answers. */
  | { readonly kind: 'few-answers'; readonly answers: number };

/** What the better guess does that the player's does not. */
export type Gain = { readonly guess: Code } & (
  | { readonly kind: 'wins' }
  /** It is one of the codes left. */
  | { readonly kind: 'could-win'; readonly codes: number }
  /** The most codes that each guess can leave. */
  | { readonly kind: 'fewer-left'; readonly most: number; readonly yours: number }
  /** The different answers that each guess can get. */
  | { readonly kind: 'more-answers'; readonly answers: number; readonly yours: number }
);

/** Its figures count all the codes left, so they are exact even if the better guess was found on a sample. */
export interface Reason {
  readonly flaw: Flaw;
  /** Missing when the better guess is a word that the bot does not say. */
  readonly gain: Gain | undefined;
}

export interface ReviewedGuess {
  /** Like the reason, it does not depend on the answer that the guess got. */
  readonly verdict: Verdict;
  /** Given exactly when the verdict is `fair`, `weak` or `wasted`. */
  readonly reason: Reason | undefined;
  readonly won: boolean;
  /** The codes left before and after the guess. Both are exact. */
  readonly before: number;
  readonly after: number;
  /** From 0 for a wasted turn to 100 for a guess as good as the hint, whatever answer it got. */
  readonly skill: number;
  /** The percentile of the answer among those that it could have got. 50 is neutral. */
  readonly luck: number;
  /** The hint's guess, if the bot may say it and it is clearly better: by proof, or by more than the estimate's error. */
  readonly better: Code | undefined;
  /** The index of the earliest clue that had already ruled this guess out. */
  readonly contradicts: number | undefined;
  /** Whether the guess that it is compared with was chosen on a sample. */
  readonly estimated: boolean;
}

export interface Slips {
  /** Whether some code fits every answer. If the bot still has no guess, that code is a rare word. */
  readonly mayAllBeTrue: boolean;
  /** The indexes of the answers that could be the one slip, in order. None when correcting a single answer is not enough. */
  readonly suspects: readonly number[];
}
