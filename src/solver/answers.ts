import type { Code, Rules } from '../game/rules.ts';
import type { Clue, Feedback } from '../game/score.ts';
import { type Indices, PLACES, type Space, select, slot, symbolsOf } from './space.ts';

/**
 * Feedback as one small number: `length` for each symbol in the right place, plus 1 for each symbol shared.
 * Every place of a guess adds its own part to that sum, which is what makes scoring fast.
 */
export type Answer = number;

export function toAnswer(rules: Rules, { exact, near }: Feedback): Answer {
  return exact * rules.length + exact + near;
}

export function toFeedback(rules: Rules, answer: Answer): Feedback {
  return { exact: Math.floor(answer / (rules.length + 1)), near: answer % (rules.length + 1) };
}

/** The answer to a right guess, which is also the largest. */
export function winningAnswer(rules: Rules): Answer {
  return toAnswer(rules, { exact: rules.length, near: 0 });
}

/** Adds what each slot scores against `symbols` to `weights[slot * stride + offset]`. */
export function addWeights(
  rules: Rules,
  symbols: ArrayLike<number>,
  weights: Uint8Array,
  stride: number,
  offset: number,
): void {
  const { length } = rules;
  const mostCopies = rules.repeats ? length : 1;
  for (let place = 0; place < length; place++) {
    const symbol = symbols[place] as number;
    let copies = 0;
    for (let earlier = 0; earlier < place; earlier++) if (symbols[earlier] === symbol) copies++;
    for (let other = 0; other < length; other++) {
      (weights[slot(rules, other, symbol, copies) * stride + offset] as number) += 1;
    }
    for (let any = 0; any < mostCopies; any++) {
      (weights[slot(rules, place, symbol, any) * stride + offset] as number) += length;
    }
  }
}

/** Scores one guess against any code of the space. The guess need not be in the space. */
export function scorer(space: Space, guess: Code): (code: number) => Answer {
  const { rules, slots } = space;
  const weights = new Uint8Array(space.slotCount);
  addWeights(rules, symbolsOf(rules, guess), weights, 1, 0);
  const weigh = (at: number): number => weights[slots[at] as number] as number;
  return (code) => {
    const at = code * PLACES;
    return weigh(at) + weigh(at + 1) + weigh(at + 2) + weigh(at + 3) + weigh(at + 4) + weigh(at + 5);
  };
}

/** How many of the codes give each answer to the guess. */
export function countAnswers(space: Space, codes: Indices, guess: Code): Int32Array {
  const answerOf = scorer(space, guess);
  const counts = new Int32Array(winningAnswer(space.rules) + 1);
  for (let i = 0; i < codes.length; i++) (counts[answerOf(codes[i] as number)] as number)++;
  return counts;
}

/** Those of the codes that fit every clue. */
export function narrow(space: Space, codes: Indices, clues: readonly Clue[]): Indices {
  return clues.reduce((left, clue) => {
    // Impossible feedback would otherwise pass for the possible feedback that has the same number.
    if (clue.exact < 0 || clue.near < 0 || clue.exact + clue.near > space.rules.length) return left.slice(0, 0);
    const answerOf = scorer(space, clue.guess);
    const answer = toAnswer(space.rules, clue);
    return select(left, (code) => answerOf(code) === answer);
  }, codes);
}

/**
 * What the code could have been before any clue: the shortest list in which something fits. A player may think of a
 * word that the bot would not draw, and a stored game may hold one that has since left the list.
 */
export function possibleCodes(space: Space, clues: readonly Clue[]): Indices {
  const { codes, vocabulary, guesses } = space;
  if (codes === guesses) return codes;
  return [codes, vocabulary].find((list) => narrow(space, list, clues).length > 0) ?? guesses;
}

/** The codes that fit the clues and that the bot may say. There are none when only rare words fit. */
export function codesLeft(space: Space, clues: readonly Clue[]): Indices {
  const codes = narrow(space, space.codes, clues);
  return codes.length > 0 ? codes : narrow(space, space.vocabulary, clues);
}
