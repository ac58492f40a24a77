import type { Flaw, ReviewedGuess } from './position.ts';

type Habit = 'finish' | 'check-clues' | 'common-words' | 'drop-absent' | 'mix' | 'explore' | 'split';

export type Lesson =
  /** A win at once, against this many codes. */
  | { readonly kind: 'first-guess'; readonly codes: number }
  /** No guess was faulted: a win with only `best` guesses, another win, or a game that was not won. */
  | { readonly kind: 'perfect' | 'sound' | 'sound-loss' }
  /** The habit that would have saved the most, and the index of the guess that needed it most. */
  | { readonly kind: Habit; readonly turn: number };

const CURES: Record<Flaw['kind'], Habit> = {
  'one-left': 'finish',
  'cannot-win': 'check-clues',
  'last-chance': 'check-clues',
  unlisted: 'common-words',
  'known-absent': 'drop-absent',
  'same-symbol': 'mix',
  untested: 'explore',
  'nothing-new': 'split',
  'look-alikes': 'split',
  'few-answers': 'split',
};

/** The one thing to take from a game. It does no search, so it may run on the main thread. */
export function lessonOf(review: readonly ReviewedGuess[]): Lesson {
  const [first] = review;
  if (first?.won) return { kind: 'first-guess', codes: first.before };

  const faults = review.flatMap(({ reason, skill, before }, turn) => {
    if (!reason) return [];
    // A bad last guess loses only its one chance in `before` to win. If that chance was small, earlier guesses matter
    // more.
    const cost = (100 - skill) / (reason.flaw.kind === 'last-chance' ? before : 1);
    return [{ kind: CURES[reason.flaw.kind], turn, cost }];
  });
  const costs = new Map<Habit, number>();
  for (const { kind, cost } of faults) costs.set(kind, (costs.get(kind) ?? 0) + cost);
  const costOf = (habit: Habit): number => costs.get(habit) ?? 0;
  const [worst] = faults.sort((a, b) => costOf(b.kind) - costOf(a.kind) || b.cost - a.cost);
  if (worst) return { kind: worst.kind, turn: worst.turn };

  if (!review.at(-1)?.won) return { kind: 'sound-loss' };
  return { kind: review.every(({ verdict }) => verdict === 'best') ? 'perfect' : 'sound' };
}
