// Depth-first branch and bound on the total number of guesses. docs/solver.md describes the method.
import type { Code } from '../game/rules.ts';
import { type Answer, winningAnswer } from './answers.ts';
import { hash } from './hash.ts';
import { codeAt, type Indices, type Space } from './space.ts';
import { Splitter } from './splitter.ts';
import { marginFor, obviousGuess, Surveyor, workOf } from './survey.ts';
import { distinctGuesses, interchangeable, matching, type Symmetry } from './symmetry.ts';

/** How many guesses to try on each turn. The last figure serves for all later turns. */
export type Widths = readonly number[];

/** Trying every guess on every turn finds the optimum. */
export const FULL_WIDTH: Widths = [Infinity];

interface Turn {
  readonly width: number;
  /** The widths from this turn on, as text. */
  readonly widths: string;
}

/** A floor is a lower bound on a total. These say which guesses have been scored to raise it. */
const NOT_YET = 0;
const OWN_CODES = 1;
const EVERY_GUESS = 2;
type Reach = typeof NOT_YET | typeof OWN_CODES | typeof EVERY_GUESS;

/** What is known of one set of codes on one turn. */
interface Node {
  /** The best strategy found: its total and its first guess. */
  total: number;
  guess: number;
  /** No strategy within `widths` has a lower total. */
  floor: number;
  widths: Turn['widths'];
  tightened: Reach;
}

interface Task {
  readonly codes: Indices;
  readonly turn: number;
  readonly symmetries: readonly Symmetry[];
  readonly node: Node;
}

const UNSOLVED = 1e9;
const NO_GUESS = -1;
/** Below this many codes, a cached list of guesses is quicker than a list that uses every symmetry. */
const WORTH_FULL_SYMMETRY = 80;
/** Setting up the parts of one guess takes about as long as surveying this many guesses. */
const WORK_TO_TRY = 400;

/** Where a search starts. */
export interface Root {
  readonly space: Space;
  readonly codes: Indices;
  /** The symmetries that leave every guess so far unchanged. */
  readonly symmetries: readonly Symmetry[];
  /** Whether every guess must be one of the codes left. */
  readonly strict: boolean;
}

/** Called with the first guess being tried, and the share of the codes that it has been tried on. */
type OnProgress = (guess: Code, share: number) => void;

class OutOfWork extends Error {}

export class Search {
  readonly #space: Space;
  readonly #win: Answer;
  readonly #surveyor: Surveyor;
  readonly #nodes = new Map<number, Node>();
  readonly #guessLists = new Map<string, Indices>();
  readonly #root: Root;
  #workLeft: number;
  #turns: Turn[] = [];
  #onProgress: OnProgress | undefined;

  constructor(root: Root, work = Infinity) {
    this.#root = root;
    this.#space = root.space;
    this.#win = winningAnswer(root.space.rules);
    this.#surveyor = new Surveyor(root.space, root.codes.length + 1);
    this.#workLeft = work;
  }

  /** Improves on the earlier runs. Returns the total, or nothing if the work ran out. */
  run(widths: Widths, onProgress?: OnProgress): number | undefined {
    this.#onProgress = onProgress;
    return this.#attempt(widths, (task) => {
      this.#solve(task, UNSOLVED);
      return task.node.total;
    });
  }

  /** The optimal total after this first guess, or nothing if the work ran out. */
  totalAfter(guess: number): number | undefined {
    return this.#attempt(FULL_WIDTH, (task) =>
      this.#tryGuess(task, new Splitter(this.#space, task.codes), guess, this.#win, UNSOLVED),
    );
  }

  /** The best guess found so far. Once a run has ended, following these solves every code, even during later runs. */
  guessFor(codes: Indices, turn: number): Code | undefined {
    const { guess } = this.#node(codes, turn);
    return guess === NO_GUESS ? undefined : codeAt(this.#space, guess);
  }

  #attempt(widths: Widths, search: (root: Task) => number): number | undefined {
    this.#turns = widths.map((width, turn) => ({ width, widths: widths.slice(turn).join() }));
    const { codes, symmetries } = this.#root;
    try {
      return search({ codes, turn: 0, symmetries, node: this.#node(codes, 0) });
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      throw error;
    }
  }

  #spend(guesses: number, codes: number): void {
    this.#workLeft -= workOf(guesses, codes);
    if (this.#workLeft < 0) throw new OutOfWork();
  }

  #turn(turn: number): Turn {
    return this.#turns[Math.min(turn, this.#turns.length - 1)] as Turn;
  }

  #node(codes: Indices, turn: number): Node {
    const { widths } = this.#turn(turn);
    const known = this.#nodes.get(hash(codes, turn));
    if (known?.widths === widths) return known;
    const obvious = known ? undefined : obviousGuess(this.#space, codes);
    if (obvious)
      return { total: obvious.total, guess: obvious.guess, floor: obvious.total, widths, tightened: EVERY_GUESS };
    const { total = UNSOLVED, guess = NO_GUESS } = known ?? {};
    return { total, guess, floor: 2 * codes.length, widths, tightened: NOT_YET };
  }

  /** Only sets for which every guess was scored are stored. The others are too many, and quick to compute again. */
  #remember({ codes, turn, node }: Task): void {
    this.#nodes.set(hash(codes, turn), node);
  }

  #guesses({ codes, symmetries }: Task): Indices {
    const space = this.#space;
    if (this.#root.strict) return codes;
    const classes = interchangeable(space, codes, symmetries);
    if (symmetries.length > 1 && codes.length >= WORTH_FULL_SYMMETRY) {
      this.#spend(space.vocabulary.length, 0);
      return distinctGuesses(space, space.vocabulary, symmetries, classes);
    }
    const key = `${classes.absent} ${classes.unplayed}`;
    const known = this.#guessLists.get(key);
    if (known) return known;
    this.#spend(space.vocabulary.length, 0);
    const list = distinctGuesses(space, space.vocabulary, symmetries.slice(0, 1), classes);
    this.#guessLists.set(key, list);
    return list;
  }

  /** The parts of more than two codes, the largest first. Smaller parts always cost exactly their floor. */
  #hardParts(codes: Indices, splitter: Splitter, guess: number): Indices[] {
    const parts: Indices[] = [];
    const counts = splitter.count(guess);
    const answers = splitter.answers(guess);
    for (let answer = 0; answer < this.#win; answer++) {
      if ((counts[answer] as number) <= 2) continue;
      const part = new Int32Array(counts[answer] as number);
      for (let i = 0, end = 0; end < part.length; i++) if (answers[i] === answer) part[end++] = codes[i] as number;
      parts.push(part);
    }
    return parts.sort((a, b) => b.length - a.length);
  }

  /** The lowest floor that any of the guesses gives. It stops at the first that is `enough` or lower. */
  #lowestFloor(splitter: Splitter, size: number, guesses: Indices, branches: number, enough: number): number {
    let floor = UNSOLVED;
    let looked = 0;
    while (looked < guesses.length && floor > enough) {
      floor = Math.min(floor, this.#surveyor.floorOfSplit(splitter.count(guesses[looked++] as number), branches));
    }
    this.#spend(looked, size);
    return floor;
  }

  /** Raises a set's floor by looking one guess ahead: at its own codes, or at every guess. */
  #tighten(task: Task, branches: number, reach: Reach): void {
    const { codes, node } = task;
    if (node.tightened >= reach) return;
    const splitter = new Splitter(this.#space, codes);
    // A guess that cannot win does no better than a full tree that has one more code at its root.
    const outside = this.#surveyor.floor(codes.length + 1, branches) - 1;
    const guesses = reach === OWN_CODES ? codes : this.#guesses(task);
    const enough = reach === OWN_CODES ? node.floor : Math.max(node.floor, outside);
    const lowest = this.#lowestFloor(splitter, codes.length, guesses, branches, enough);
    if (reach === OWN_CODES) {
      node.floor = Math.max(node.floor, Math.min(lowest, outside));
      node.tightened = lowest <= outside ? EVERY_GUESS : OWN_CODES;
    } else {
      if (lowest > enough) node.floor = lowest;
      node.tightened = EVERY_GUESS;
      this.#remember(task);
    }
  }

  /** The total after one guess. Once that is sure to reach `limit`, it stops and gives a figure of at least `limit`. */
  #tryGuess(task: Task, splitter: Splitter, guess: number, branches: number, limit: number): number {
    this.#spend(WORK_TO_TRY, task.codes.length);
    const turn = task.turn + 1;
    const code = codeAt(this.#space, guess);
    const symmetries = matching(this.#space.rules, task.symmetries, code, code);
    const parts = this.#hardParts(task.codes, splitter, guess).map((codes) => ({
      task: { codes, turn, symmetries, node: this.#node(codes, turn) },
      floor: this.#surveyor.floor(codes.length, branches),
    }));
    let total = this.#surveyor.floorOfSplit(splitter.count(guess), branches);

    // Every part's floor is raised by the cheaper means before any part is solved.
    const raiseFloors = (work: (part: (typeof parts)[number]) => void): void => {
      for (const part of parts) {
        if (total >= limit) return;
        work(part);
        total += Math.max(0, part.task.node.floor - part.floor);
        part.floor = Math.max(part.floor, part.task.node.floor);
      }
    };
    raiseFloors(() => {});
    if (this.#turn(turn).width === Infinity) {
      raiseFloors((part) => this.#tighten(part.task, branches, OWN_CODES));
      raiseFloors((part) => this.#tighten(part.task, branches, EVERY_GUESS));
    }
    let done = 0;
    raiseFloors((part) => {
      this.#solve(part.task, limit - total + part.floor);
      done += part.task.codes.length;
      if (task.turn === 0) this.#onProgress?.(code, done / task.codes.length);
    });
    return total;
  }

  /** Raises the node's floor until it meets its total or `limit`. */
  #solve(task: Task, limit: number): void {
    const { codes, node } = task;
    const bound = (): number => Math.min(limit, node.total);
    if (node.floor >= bound()) return;
    this.#remember(task);
    const { width } = this.#turn(task.turn);
    const margin = width === Infinity ? Infinity : marginFor(codes.length);
    const splitter = new Splitter(this.#space, codes);
    const legal = this.#guesses(task);
    this.#spend(legal.length, codes.length);
    const survey = this.#surveyor.survey(splitter, codes.length, legal, bound(), margin);
    if (survey.perfect !== undefined) Object.assign(node, { total: 2 * codes.length, guess: survey.perfect });

    // The last run's choice goes first, so that a width of 1 means "keep it, and improve what follows".
    const guesses = node.guess === NO_GUESS ? survey.ranked : [node.guess, ...survey.ranked];
    const splitsTried = new Set<number>();
    for (const guess of guesses) {
      if (splitsTried.size >= width || node.floor >= bound()) break;
      if (this.#surveyor.floorOfSplit(splitter.count(guess), survey.branches) >= bound()) continue;
      const split = hash(splitter.answers(guess));
      if (splitsTried.has(split)) continue;
      splitsTried.add(split);
      const total = this.#tryGuess(task, splitter, guess, survey.branches, bound());
      if (total < bound()) Object.assign(node, { total, guess });
    }
    node.floor = bound();
  }
}
