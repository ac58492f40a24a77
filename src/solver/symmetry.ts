import type { Code, Rules } from '../game/rules.ts';
import { type Indices, PLACES, type Space, select, spell, symbolsOf } from './space.ts';

/** A reordering of places and renaming of symbols that leaves the rules as they are. */
export interface Symmetry {
  /** The place that each place takes its symbol from. */
  readonly places: readonly number[];
  /** Each symbol's new name, or `UNNAMED` if no guess has fixed it yet. */
  readonly names: readonly number[];
}

const UNNAMED = -1;

function orderings(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

/** By length. Every look into a book needs them. */
const placeOrders: number[][][] = [];

/** Whether the rules tell this symbol from the others. */
function isSpecial(rules: Rules, symbol: number): boolean {
  return rules.extra === 'word' || (rules.extra === 'no-leading-zero' && rules.alphabet[symbol] === '0');
}

/** The symmetries before any guess, the identity first. */
export function allSymmetries(rules: Rules): Symmetry[] {
  const names = [...rules.alphabet].map((_, symbol) => (isSpecial(rules, symbol) ? symbol : UNNAMED));
  const identity = Array.from({ length: rules.length }, (_, place) => place);
  const orders = placeOrders[rules.length] ?? orderings(identity);
  placeOrders[rules.length] = orders;
  return (rules.extra === 'word' ? [identity] : orders)
    .filter((places) => rules.extra !== 'no-leading-zero' || places[0] === 0)
    .map((places) => ({ places, names }));
}

/** The symmetries that can also turn `from` into `to`, each extended with the names that this needs. */
export function matching(rules: Rules, symmetries: readonly Symmetry[], from: Code, to: Code): Symmetry[] {
  const source = symbolsOf(rules, from);
  const target = symbolsOf(rules, to);
  return symmetries.flatMap(({ places, names: known }) => {
    const names = [...known];
    const fits = target.every((name, place) => {
      const symbol = source[places[place] as number] as number;
      if (names[symbol] === UNNAMED && !names.includes(name)) names[symbol] = name;
      return names[symbol] === name;
    });
    return fits ? [{ places, names }] : [];
  });
}

/** The image of a code. Symbols without a name take the names left over, in order. */
export function transform(rules: Rules, { places, names }: Symmetry, code: Code): Code {
  const spare = [...names.keys()].filter((name) => !names.includes(name));
  const complete = names.map((name) => (name === UNNAMED ? (spare.shift() as number) : name));
  const symbols = symbolsOf(rules, code);
  return spell(
    rules,
    places.map((place) => complete[symbols[place] as number] as number),
  );
}

/** Bit sets of the symbols that can stand in for one another. */
export interface Interchangeable {
  /** In none of the codes left. */
  readonly absent: number;
  /** Not absent, and never played. */
  readonly unplayed: number;
}

export function interchangeable(space: Space, codes: Indices, symmetries: readonly Symmetry[]): Interchangeable {
  const { rules, symbols } = space;
  let present = 0;
  for (let i = 0; i < codes.length; i++) {
    const at = (codes[i] as number) * PLACES;
    for (let place = 0; place < rules.length; place++) present |= 1 << (symbols[at + place] as number);
  }
  let absent = 0;
  let unplayed = 0;
  for (const [symbol, name] of (symmetries[0] as Symmetry).names.entries()) {
    if (isSpecial(rules, symbol)) continue;
    if (!(present & (1 << symbol))) absent |= 1 << symbol;
    else if (name === UNNAMED) unplayed |= 1 << symbol;
  }
  return { absent, unplayed };
}

/**
 * Drops each guess that has an equally good twin earlier in the alphabet. The symmetries must be those that leave
 * every guess so far unchanged.
 */
export function distinctGuesses(
  space: Space,
  guesses: Indices,
  symmetries: readonly Symmetry[],
  { absent, unplayed }: Interchangeable,
): Indices {
  const isSeveral = (bits: number): boolean => (bits & (bits - 1)) !== 0;
  if (symmetries.length === 1 && !isSeveral(absent) && !isSeveral(unplayed)) return guesses;
  const { symbols } = space;
  const { length, repeats } = space.rules;
  const renamed = new Int32Array(space.rules.alphabet.length);

  const hasEarlierImage = (guess: number, { places, names }: Symmetry): boolean => {
    const at = guess * PLACES;
    let seen = 0;
    let taken = 0;
    for (let place = 0; place < length; place++) {
      const symbol = symbols[at + (places[place] as number)] as number;
      const bit = 1 << symbol;
      if (!(seen & bit)) {
        seen |= bit;
        // If symbols may repeat, one absent symbol can replace all the others.
        const spare = absent & bit ? (repeats ? absent : absent & ~taken) : unplayed & bit ? unplayed & ~taken : 0;
        const lowest = spare & -spare;
        taken |= lowest;
        renamed[symbol] = spare ? 31 - Math.clz32(lowest) : (names[symbol] as number);
      }
      const difference = (renamed[symbol] as number) - (symbols[at + place] as number);
      if (difference !== 0) return difference < 0;
    }
    return false;
  };

  return select(guesses, (guess) => {
    for (let i = 0; i < symmetries.length; i++) if (hasEarlierImage(guess, symmetries[i] as Symmetry)) return false;
    return true;
  });
}

/** The symmetries that leave each of the guesses unchanged. */
export function symmetriesAfter(rules: Rules, guesses: readonly Code[]): Symmetry[] {
  return guesses.reduce((symmetries, guess) => matching(rules, symmetries, guess, guess), allSymmetries(rules));
}
