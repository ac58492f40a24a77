import { LRUCache } from 'lru-cache';
import { allCodes } from '../game/codes.ts';
import type { Code, Rules } from '../game/rules.ts';
import { wordsOf } from '../game/word-lists.ts';

/** The longest code that the solver takes. Shorter codes are padded with slot 0, which weighs nothing. */
export const PLACES = 6;

/** Codes or guesses, each as its index in a space, in ascending order. */
export type Indices = Int32Array;

/** Every legal guess of some rules, numbered in alphabetical order and laid out for fast scoring. */
export interface Space {
  readonly rules: Rules;
  readonly guesses: Indices;
  /** The guesses that the bot may say. Only in `words` are they fewer. */
  readonly vocabulary: Indices;
  /** The part of the vocabulary that the bot draws codes from. */
  readonly codes: Indices;
  /** `PLACES` entries a guess: each symbol's index in the alphabet. */
  readonly symbols: Uint8Array;
  /** `PLACES` entries a guess: each symbol's `slot`. */
  readonly slots: Uint16Array;
  readonly slotCount: number;
}

/** Equal for rules that make the same puzzle, however it is displayed. */
export function rulesKey(rules: Rules): string {
  return [rules.alphabet, rules.length, rules.repeats, rules.extra, rules.language].join('/');
}

/** A unique number for each combination of a place, its symbol, and the count of that symbol in earlier places. */
export function slot(rules: Rules, place: number, symbol: number, copies: number): number {
  return 1 + (copies * rules.length + place) * rules.alphabet.length + symbol;
}

export function symbolsOf(rules: Rules, code: Code): number[] {
  return [...code].map((symbol) => rules.alphabet.indexOf(symbol));
}

export function symbolsAt(space: Space, index: number): Uint8Array {
  return space.symbols.subarray(index * PLACES, index * PLACES + space.rules.length);
}

export function spell(rules: Rules, symbols: ArrayLike<number>): Code {
  return Array.from(symbols, (symbol) => rules.alphabet[symbol]).join('');
}

export function codeAt(space: Space, index: number): Code {
  return spell(space.rules, symbolsAt(space, index));
}

/** The index of a guess, or -1 if the rules do not allow it. */
export function indexOf(space: Space, guess: Code): number {
  const wanted = Uint8Array.from(symbolsOf(space.rules, guess));
  let low = 0;
  let high = space.guesses.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const order = Buffer.compare(symbolsAt(space, middle), wanted);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** `indices.filter`, which takes several times as long on a typed array. */
export function select(indices: Indices, keep: (index: number) => boolean): Indices {
  const kept = new Int32Array(indices.length);
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i] as number;
    if (keep(index)) kept[count++] = index;
  }
  return kept.slice(0, count);
}

function pack(rules: Rules, codes: readonly Code[]): Uint8Array {
  const symbols = new Uint8Array(codes.length * PLACES);
  for (const [index, code] of codes.entries()) symbols.set(symbolsOf(rules, code), index * PLACES);
  return symbols;
}

/** What `allCodes` lists when there is no extra rule, without making a million strings. */
function enumerate({ alphabet, length, repeats }: Rules): Uint8Array {
  const symbols = new Uint8Array(alphabet.length ** length * PLACES);
  const code = new Uint8Array(PLACES);
  let end = 0;
  const extend = (place: number, used: number): void => {
    for (let symbol = 0; symbol < alphabet.length; symbol++) {
      if (!repeats && used & (1 << symbol)) continue;
      code[place] = symbol;
      if (place + 1 < length) extend(place + 1, used | (1 << symbol));
      else for (let i = 0; i < PLACES; i++) symbols[end++] = code[i] as number;
    }
  };
  extend(0, 0);
  return symbols.slice(0, end);
}

function slotsOf(rules: Rules, symbols: Uint8Array): Uint16Array {
  const slots = new Uint16Array(symbols.length);
  for (let start = 0; start < symbols.length; start += PLACES) {
    for (let place = 0; place < rules.length; place++) {
      const symbol = symbols[start + place] as number;
      let copies = 0;
      for (let earlier = 0; earlier < place; earlier++) copies += Number(symbols[start + earlier] === symbol);
      slots[start + place] = slot(rules, place, symbol, copies);
    }
  }
  return slots;
}

function buildSpace(rules: Rules): Space {
  if (rules.length > PLACES) throw new RangeError(`The solver takes codes of up to ${PLACES} symbols.`);
  const lists = rules.extra === 'word' ? wordsOf(rules) : undefined;
  const words = lists && [...lists.guesses];
  const symbols = rules.extra ? pack(rules, words ?? allCodes(rules)) : enumerate(rules);
  const guesses = new Int32Array(symbols.length / PLACES);
  for (let index = 0; index < guesses.length; index++) guesses[index] = index;
  const among = (list: ReadonlySet<Code> | undefined): Indices =>
    words && list ? select(guesses, (index) => list.has(words[index] as Code)) : guesses;
  return {
    rules,
    guesses,
    vocabulary: among(lists?.common),
    codes: among(new Set(lists?.codes)),
    symbols,
    slots: slotsOf(rules, symbols),
    slotCount: slot(rules, 0, 0, rules.repeats ? rules.length : 1),
  };
}

// A guess takes 22 bytes, so this holds about 45 MB: the largest custom rules and many others.
const spaces = new LRUCache<string, Space>({ maxSize: 2_000_000, sizeCalculation: (space) => space.guesses.length });

export function spaceFor(rules: Rules): Space {
  const key = rulesKey(rules);
  const space = spaces.get(key) ?? buildSpace(rules);
  spaces.set(key, space);
  return space;
}
