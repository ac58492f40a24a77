import type { Code } from '../game/rules.ts';
import { type Clue, firstContradiction, score } from '../game/score.ts';
import { type Answer, countAnswers, narrow, possibleCodes, toAnswer, winningAnswer } from './answers.ts';
import { type Choice, choose, lookahead } from './hint.ts';
import { type FinishedGame, isLastTurn, type Position, type ReviewedGuess, type Verdict } from './position.ts';
import { isWasted, reasonFor, splitOf } from './reason.ts';
import type { Search } from './search.ts';
import { type Indices, indexOf, type Space, spaceFor } from './space.ts';
import { estimatedTotal } from './survey.ts';

/** A review spends the work of this many hints at most, shared among the positions that need any. */
const HINTS_OF_WORK = 8;
/**
 * With more codes than this a review gets half the work, because its early turns use all that they get and are judged
 * on samples anyway.
 */
const VAST = 200_000;
/** A smaller lead, in guesses a game, may be only an error of the estimate. */
const ESTIMATE_ERROR = 0.08;
/** The least skill that earns each of these verdicts. */
const GOOD_SKILL = 85;
const FAIR_SKILL = 60;
/** For a guess made when the clues already contradicted each other. */
const NOTHING_TO_JUDGE = {
  verdict: 'unrated',
  reason: undefined,
  before: 0,
  after: 0,
  skill: 0,
  luck: 50,
  better: undefined,
  estimated: false,
} as const;

interface Turn {
  readonly clue: Clue;
  /** How the guess split the codes. */
  readonly counts: Int32Array;
  readonly after: number;
}

/** A run of turns that began with the same codes left. The last turn allowed is a stage of its own. */
interface Stage {
  readonly codes: Indices;
  readonly firstTurn: number;
  readonly turns: Turn[];
}

/** The guess that the guesses of a stage are compared with. */
interface Yardstick extends Choice {
  readonly counts: Int32Array;
  readonly search: Search | undefined;
}

interface Loss {
  /** What a guess loses against the yardstick, as a share of what a wasted turn loses. */
  readonly share: number;
  /** Whether the loss is proven, or is too large to be an error of the estimate. */
  readonly certain: boolean;
}

function stagesOf(space: Space, position: FinishedGame): Stage[] {
  const { clues, code } = position;
  let codes = possibleCodes(space, code === undefined ? clues : [{ guess: code, ...score(code, code) }]);
  const stages: Stage[] = [];
  for (const [firstTurn, clue] of clues.entries()) {
    // In a strict game of words, a clue that leaves every code may still forbid the stage's better guess.
    if (stages.at(-1)?.codes.length !== codes.length || position.strict || isLastTurn(position, firstTurn))
      stages.push({ codes, firstTurn, turns: [] });
    const counts = countAnswers(space, codes, clue.guess);
    if (counts[toAnswer(space.rules, clue)] !== codes.length) codes = narrow(space, codes, [clue]);
    stages.at(-1)?.turns.push({ clue, counts, after: codes.length });
  }
  return stages;
}

function luckOf(counts: Int32Array, got: Answer, win: Answer, size: number): number {
  const leaves = (answer: Answer): number => (answer === win ? 0 : (counts[answer] ?? 0));
  // The player was luckier than with each answer that leaves more codes, and less lucky than with each that leaves
  // fewer.
  const lead = counts.reduce((sum, count, answer) => sum + count * Math.sign(leaves(answer) - leaves(got)), 0);
  return Math.round(50 + (50 * lead) / size);
}

function estimateOf(counts: Int32Array): number {
  // The last answer is the win, after which nothing is left to guess.
  return counts.reduce(
    (sum, count, answer) => sum + count + (answer < counts.length - 1 ? estimatedTotal(count) : 0),
    0,
  );
}

function lossOf(space: Space, size: number, guess: Code, counts: Int32Array, best: Yardstick): Loss {
  if (guess === best.guess) return { share: 0, certain: true };
  if (best.source === 'last-turn') return { share: counts[winningAnswer(space.rules)] ? 0 : 1, certain: true };
  // A word that has left the dictionary has no index.
  const index = indexOf(space, guess);
  const bestTotal = index < 0 ? undefined : best.search?.totalAfter(indexOf(space, best.guess));
  const total = bestTotal && best.search?.totalAfter(index);
  if (total && bestTotal) return { share: (total - bestTotal) / size, certain: true };
  const bestEstimate = estimateOf(best.counts);
  const behind = estimateOf(counts) - bestEstimate;
  return { share: behind / (size + estimatedTotal(size) - bestEstimate), certain: behind > ESTIMATE_ERROR * size };
}

function verdictOf(skill: number, wasted: boolean, explained: boolean): Verdict {
  if (wasted) return 'wasted';
  // A guess is never marked down for a reason that the player cannot be shown.
  if (explained) return skill >= FAIR_SKILL ? 'fair' : 'weak';
  return skill === 100 ? 'best' : 'good';
}

function reviewStage(position: Position, stage: Stage, effort: number): Omit<ReviewedGuess, 'contradicts' | 'won'>[] {
  const { rules } = position;
  const { codes, turns } = stage;
  const before = codes.length;
  if (before === 0) return turns.map(() => NOTHING_TO_JUDGE);
  const space = spaceFor(rules);
  const faced = { ...position, clues: position.clues.slice(0, stage.firstTurn) };
  const choice = choose(faced, codes, effort);
  // The estimate is exact for one or two codes.
  const search = before > 2 ? lookahead(faced, codes, effort) : undefined;
  const best = { ...choice, counts: countAnswers(space, codes, choice.guess), search };
  const mayName = space.vocabulary.includes(indexOf(space, best.guess));
  const rival = splitOf(best.guess, best.counts);
  return turns.map(({ clue, counts, after }, offset) => {
    const loss = lossOf(space, before, clue.guess, counts, best);
    const beaten = loss.certain && loss.share > 0;
    const skill = Math.max(0, Math.min(beaten ? 99 : 100, Math.round(100 * (1 - loss.share))));
    const better = beaten && mayName ? rival : undefined;
    const turn = stage.firstTurn + offset;
    const clues = position.clues.slice(0, turn);
    const played = { space, codes, clues, last: isLastTurn(position, turn), split: splitOf(clue.guess, counts) };
    const wasted = isWasted(played);
    const reason =
      wasted || (beaten && skill < GOOD_SKILL) ? reasonFor(played, rival, better !== undefined) : undefined;
    return {
      verdict: verdictOf(skill, wasted, reason !== undefined),
      reason,
      before,
      after,
      skill,
      luck: luckOf(counts, toAnswer(rules, clue), winningAnswer(rules), before),
      better: better?.guess,
      estimated: best.source === 'sample',
    };
  });
}

export function review(position: FinishedGame): ReviewedGuess[] {
  const { rules, clues } = position;
  const space = spaceFor(rules);
  const stages = stagesOf(space, position);
  const hints = space.codes.length > VAST ? HINTS_OF_WORK / 2 : HINTS_OF_WORK;
  const effort = Math.min(1, hints / stages.filter((stage) => stage.codes.length > 2).length);
  return stages
    .flatMap((stage) => reviewStage(position, stage, effort))
    .map((reviewed, turn) => {
      const { guess, exact } = clues[turn] as Clue;
      const ignored = firstContradiction(guess, clues.slice(0, turn));
      return { ...reviewed, won: exact === rules.length, contradicts: ignored < 0 ? undefined : ignored };
    });
}
