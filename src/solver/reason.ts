// Why a guess was weak, in facts that a player can check against the board.
import type { Code } from '../game/rules.ts';
import { type Clue, firstContradiction } from '../game/score.ts';
import type { Flaw, Gain, Reason } from './position.ts';
import { type Indices, PLACES, type Space } from './space.ts';

/** With this many codes left or fewer, the chance to win at once matters more than what a guess tests. */
const ENDGAME = 6;

/** How a guess divides the codes left. */
interface Split {
  readonly guess: Code;
  readonly canWin: boolean;
  /** The different answers that it can get. */
  readonly answers: number;
  /** The most codes that it can leave. A win leaves none. */
  readonly most: number;
}

/** A guess, and all that was known when it was made. */
interface Played {
  readonly space: Space;
  readonly codes: Indices;
  readonly clues: readonly Clue[];
  /** Whether the game allowed no guess after it. */
  readonly last: boolean;
  readonly split: Split;
}

/** Finds one kind of flaw, if the guess has it and the better guess does not. */
type Finder = (played: Played, better: Split) => Flaw | undefined;

export function splitOf(guess: Code, counts: Int32Array): Split {
  // The last answer is the win.
  const most = Math.max(...counts.subarray(0, -1));
  return { guess, canWin: counts.at(-1) !== 0, answers: counts.filter(Boolean).length, most };
}

export function isWasted({ split, last }: Played): boolean {
  return !split.canWin && (last || split.answers === 1);
}

function distinct(guess: Code): string[] {
  return [...new Set(guess)];
}

function mayBeInCode({ space, codes }: Played, symbol: string): boolean {
  const { alphabet, length } = space.rules;
  const wanted = alphabet.indexOf(symbol);
  return codes.some((code) => {
    for (let place = 0; place < length; place++) if (space.symbols[code * PLACES + place] === wanted) return true;
    return false;
  });
}

/** Only what a clue shows at a glance: that none of its symbols is in the code, or that all of them are. */
function showsAbsent({ guess, exact, near }: Clue, symbol: string): boolean {
  return exact + near === (guess.includes(symbol) ? 0 : guess.length);
}

function mostRepeated(guess: Code): { symbol: string; places: number } {
  return distinct(guess)
    .map((symbol) => ({ symbol, places: guess.split(symbol).length - 1 }))
    .reduce((most, other) => (other.places > most.places ? other : most));
}

function whyNotTheCode({ split, clues, last }: Played): Flaw {
  const clue = firstContradiction(split.guess, clues);
  return clue < 0 ? { kind: 'unlisted' } : { kind: last ? 'last-chance' : 'cannot-win', clue };
}

const cannotWin: Finder = (played, better) =>
  better.canWin && !played.split.canWin ? whyNotTheCode(played) : undefined;

const knownAbsent: Finder = (played, better) => {
  const shown = played.clues.map((clue) => distinct(played.split.guess).filter((symbol) => showsAbsent(clue, symbol)));
  const symbols = shown.reduce((most, other) => (other.length > most.length ? other : most), []);
  // A good guess may fill its spare places with symbols that are known to be absent.
  if (symbols.length === 0 || !distinct(better.guess).every((symbol) => mayBeInCode(played, symbol))) return undefined;
  return { kind: 'known-absent', clue: shown.indexOf(symbols), symbols };
};

const sameSymbol: Finder = ({ split }, better) => {
  const repeated = mostRepeated(split.guess);
  const narrower = distinct(split.guess).length < distinct(better.guess).length;
  // It is no flaw if the better guess repeats a symbol just as often.
  return narrower && repeated.places > mostRepeated(better.guess).places
    ? { kind: 'same-symbol', ...repeated }
    : undefined;
};

const untested: Finder = (played, better) => {
  const { clues, split } = played;
  const untried = (guess: Code): string[] =>
    distinct(guess).filter((symbol) => !clues.some((clue) => clue.guess.includes(symbol)));
  const tried = untried(split.guess);
  const offered = untried(better.guess).filter((symbol) => mayBeInCode(played, symbol));
  // Every guess leaves something untested, so this counts only against one that tries far less that is new.
  if (clues.length === 0 || offered.length <= 2 * tried.length) return undefined;
  return { kind: 'untested', symbols: offered.filter((symbol) => !tried.includes(symbol)) };
};

const poorSplit: Finder = ({ split, codes }, better) => {
  if (split.most > Math.max(1, better.most)) return { kind: 'look-alikes', alike: split.most, codes: codes.length };
  return split.answers < better.answers ? { kind: 'few-answers', answers: split.answers } : undefined;
};

function flawOf(played: Played, better: Split): Flaw | undefined {
  const codes = played.codes.length;
  if (isWasted(played)) {
    const ruledOut = whyNotTheCode(played);
    if (ruledOut.kind !== 'cannot-win') return ruledOut;
    if (codes === 1) return { kind: 'one-left' };
    return knownAbsent(played, better) ?? { kind: 'nothing-new' };
  }
  const finders =
    codes <= ENDGAME ? [knownAbsent, cannotWin, poorSplit] : [knownAbsent, sameSymbol, untested, cannotWin, poorSplit];
  return finders.reduce<Flaw | undefined>((found, find) => found ?? find(played, better), undefined);
}

function gainOf({ split, codes, last }: Played, better: Split, flaw: Flaw): Gain | undefined {
  const { guess, most, answers } = better;
  const gainsChance = better.canWin && !split.canWin;
  if (gainsChance && codes.length === 1) return { kind: 'wins', guess };
  const chance: Gain | undefined = gainsChance ? { kind: 'could-win', guess, codes: codes.length } : undefined;
  if (last || (chance && codes.length <= ENDGAME && flaw.kind !== 'nothing-new')) return chance;
  if (most < split.most) return { kind: 'fewer-left', guess, most, yours: split.most };
  return answers > split.answers ? { kind: 'more-answers', guess, answers, yours: split.answers } : chance;
}

/** Undefined if only a search could show why the better guess is better. */
export function reasonFor(played: Played, better: Split, mayName: boolean): Reason | undefined {
  const flaw = flawOf(played, better);
  const gain = flaw && gainOf(played, better, flaw);
  return flaw && (gain || isWasted(played)) ? { flaw, gain: mayName ? gain : undefined } : undefined;
}
