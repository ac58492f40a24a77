import { COLORS } from '../game/colors.ts';
import { CUSTOM_LIMITS } from '../game/custom.ts';
import { MODES, type Rules, rulesOf, WORD_LANGUAGES } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import { shipped } from '../shipped.ts';

/** Names are short because each use of a tile counts toward an embed's limit on characters. */
export type TileName = string;

/** Stands for a symbol that is yet to be entered. */
export const HOLE_TILE: TileName = 'ho';

/** Black, white or an open hole. */
export type Key = 'b' | 'w' | 'o';

/** Keys come in pairs, black before white. A code of odd length ends on a single one, so that no hole is left over. */
export const KEY_GROUPS = ['bb', 'bw', 'bo', 'ww', 'wo', 'oo', 'b', 'w', 'o'] as const;

/** The first letter of each badge's name. Its count follows. */
const BADGES = { numbers: { exact: 'e', near: 'n' }, bulls: { exact: 'b', near: 'c' } } as const;

export type BadgeStyle = keyof typeof BADGES;

/** The highest count that each style of badge must show. */
export const BADGE_LIMITS = { numbers: CUSTOM_LIMITS.length.max, bulls: MODES.bulls.rules.length } as const;

const ENGLISH_LETTERS: string = MODES.words.rules.alphabet;
const ALL_LETTERS = [...new Set(WORD_LANGUAGES.flatMap((language) => [...rulesOf('words', language).alphabet]))];

/** Every symbol that has a tile, as codes spell it. */
export const TILE_ALPHABETS = {
  digits: MODES.digits.rules.alphabet,
  colors: COLORS.map((_, index) => index + 1).join(''),
  letters: ALL_LETTERS.join(''),
} as const;

function letterSet(letter: string): 'letters' | 'accented' | 'cyrillic' {
  if (ENGLISH_LETTERS.includes(letter)) return 'letters';
  return /\p{Script=Cyrillic}/u.test(letter) ? 'cyrillic' : 'accented';
}

/** Discord allows only ASCII in the name of an emoji, so other letters go by their code points. */
function letterTile(letter: string): TileName {
  return ENGLISH_LETTERS.includes(letter) ? `l${letter}` : `u${letter.charCodeAt(0).toString(36)}`;
}

export function symbolTile(
  { symbols }: Pick<Rules, 'symbols'>,
  symbol: string,
  dimmed = false,
  numbered = false,
): TileName {
  const name = { digits: `d${symbol}`, letters: letterTile(symbol), colors: `${numbered ? 'q' : 'p'}${symbol}` }[
    symbols
  ];
  return dimmed ? `${name}x` : name;
}

export function badgeTile(style: BadgeStyle, place: keyof Feedback, count: number): TileName {
  return `${BADGES[style][place]}${count}`;
}

export function keyTile(keys: string): TileName {
  return `k${keys}`;
}

/** Every feedback under the same rules takes the same number of tiles, so the rows of a board line up. */
export function feedbackTiles({ feedback, length }: Rules, { exact, near }: Feedback): TileName[] {
  if (feedback !== 'pegs') return [badgeTile(feedback, 'exact', exact), badgeTile(feedback, 'near', near)];
  const keys = ('b'.repeat(exact) + 'w'.repeat(near)).padEnd(length, 'o');
  return Array.from(keys.matchAll(/..?/g), ([group]) => keyTile(group));
}

function symbolTiles(symbols: 'digits' | 'colors', dimmed = false, numbered = false): TileName[] {
  return [...TILE_ALPHABETS[symbols]].map((symbol) => symbolTile({ symbols }, symbol, dimmed, numbered));
}

function letterTiles(set: ReturnType<typeof letterSet>, dimmed = false): TileName[] {
  const letters = ALL_LETTERS.filter((letter) => letterSet(letter) === set);
  return letters.map((letter) => symbolTile({ symbols: 'letters' }, letter, dimmed));
}

function badgeTiles(style: BadgeStyle): TileName[] {
  const counts = Array.from({ length: BADGE_LIMITS[style] + 1 }, (_, count) => count);
  return counts.flatMap((count) => [badgeTile(style, 'exact', count), badgeTile(style, 'near', count)]);
}

/** Every tile, in the order of upload: the most used first. A set can be used once all of it is there. */
export const TILE_SETS = {
  digits: [...symbolTiles('digits'), ...badgeTiles('numbers')],
  pegs: [...symbolTiles('colors'), ...KEY_GROUPS.map(keyTile), HOLE_TILE],
  bulls: badgeTiles('bulls'),
  letters: letterTiles('letters'),
  dimmed: [...symbolTiles('digits', true), ...symbolTiles('colors', true), ...letterTiles('letters', true)],
  numbered: [...symbolTiles('colors', false, true), ...symbolTiles('colors', true, true)],
  accented: [...letterTiles('accented'), ...letterTiles('accented', true)],
  cyrillic: [...letterTiles('cyrillic'), ...letterTiles('cyrillic', true)],
} as const satisfies Record<string, readonly TileName[]>;

export type TileSet = keyof typeof TILE_SETS;

const SET_OF = {
  digits: 'digits',
  numbers: 'digits',
  colors: 'pegs',
  pegs: 'pegs',
  bulls: 'bulls',
} as const satisfies Record<Exclude<Rules['symbols'], 'letters'> | Rules['feedback'], TileSet>;

/** The sets that a board under these rules is drawn from. Symbols that are crossed out need `dimmed` as well. */
export function tileSetsFor({ symbols, alphabet, feedback }: Rules, numbered = false): TileSet[] {
  const symbolSets = symbols === 'letters' ? [...alphabet].map(letterSet) : [SET_OF[symbols]];
  return [
    ...new Set([...symbolSets, SET_OF[feedback], ...(numbered && symbols === 'colors' ? (['numbered'] as const) : [])]),
  ];
}

export const TILE_FOLDER = shipped('assets/tiles/');

export function tileFile(name: TileName): URL {
  return new URL(`${name}.png`, TILE_FOLDER);
}
