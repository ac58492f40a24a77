import type { Code } from '../game/rules.ts';
import { codesLeft, narrow } from './answers.ts';
import { bookGuess } from './book.ts';
import { type Hint, isLastTurn, type Position } from './position.ts';
import { scan } from './scan.ts';
import { FULL_WIDTH, type Root, Search, type Widths } from './search.ts';
import { codeAt, type Indices, type Space, spaceFor } from './space.ts';
import { obviousGuess } from './survey.ts';
import { distinctGuesses, interchangeable, symmetriesAfter } from './symmetry.ts';

export interface Choice {
  readonly guess: Code;
  readonly source: Hint['source'];
}

/** The work that a hint may spend on ranking guesses, and then on playing out the best of them. */
const SCAN_WORK = 24_000_000;
const LOOKAHEAD_WORK = 12_000_000;
/** Testing a guess for symmetry takes about this much work. */
const SYMMETRY_WORK = 20;
const LOOKAHEAD_PASSES: readonly Widths[] = [[6, 1], [20, 4], FULL_WIDTH];

function rootOf({ rules, clues, strict }: Position, codes: Indices): Root {
  const played = clues.map((clue) => clue.guess);
  return { space: spaceFor(rules), codes, strict, symmetries: symmetriesAfter(rules, played) };
}

/** A search of the position, with a share of a hint's work. Undefined where a search would be of no use. */
export function lookahead(position: Position, codes: Indices, effort: number): Search | undefined {
  // In a strict game of words the legal guesses depend on the clues, and the search knows only the codes left.
  if (position.strict && position.rules.extra === 'word') return undefined;
  const work = LOOKAHEAD_WORK * effort;
  return codes.length ** 2 < work ? new Search(rootOf(position, codes), work) : undefined;
}

/**
 * The guesses that a strict game allows. In `words` this is the longer of two lists: the common words that fit the
 * clues, and the codes left, which in a review may be rare words.
 */
function strictGuesses(space: Space, { clues }: Position, codes: Indices): Indices {
  if (space.codes === space.vocabulary) return codes;
  const common = narrow(space, space.vocabulary, clues);
  return common.length > codes.length ? common : codes;
}

function guessesWorthScanning(position: Position, codes: Indices, work: number): Indices {
  const { space, symmetries } = rootOf(position, codes);
  const legal = position.strict ? strictGuesses(space, position, codes) : space.vocabulary;
  if (legal.length * SYMMETRY_WORK > work) return legal;
  return distinctGuesses(space, legal, symmetries, interchangeable(space, codes, symmetries));
}

/**
 * The guess to play when these codes, at least one, are left: one of them, or one from the vocabulary. `effort` is the
 * share of a hint's work to spend.
 */
export function choose(position: Position, codes: Indices, effort = 1): Choice {
  const { rules, clues, strict } = position;
  const space = spaceFor(rules);
  // On the last turn it is too late to learn anything, and every code left has the same chance.
  if (isLastTurn(position, clues.length)) return { guess: codeAt(space, codes[0] as number), source: 'last-turn' };
  // After the opening, a book counts on guesses that a strict game forbids.
  const booked = strict && clues.length > 0 ? undefined : bookGuess(rules, clues);
  if (booked) return { guess: booked, source: 'book' };

  const obvious = obviousGuess(space, codes);
  if (obvious) return { guess: codeAt(space, obvious.guess), source: 'search' };

  const search = lookahead(position, codes, effort);
  for (const widths of LOOKAHEAD_PASSES) if (search?.run(widths) === undefined) break;
  const playedOut = search?.guessFor(codes, 0);
  if (playedOut) return { guess: playedOut, source: 'search' };

  const work = SCAN_WORK * effort;
  const { guess, sampled } = scan(space, codes, guessesWorthScanning(position, codes, work), work);
  return { guess: codeAt(space, guess), source: sampled ? 'sample' : 'search' };
}

export function hint(position: Position): Hint {
  const codes = codesLeft(spaceFor(position.rules), position.clues);
  if (codes.length === 0) return { left: 0, guess: undefined, source: 'search' };
  return { left: codes.length, ...choose(position, codes) };
}
