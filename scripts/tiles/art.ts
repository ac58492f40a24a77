import { colorsOf } from '../../src/game/colors.ts';
import type { Rules } from '../../src/game/rules.ts';
import type { Feedback } from '../../src/game/score.ts';
import { lettering } from '../../src/view/pictures/lettering.ts';
import type { BadgeStyle, Key } from '../../src/view/tiles.ts';

// Each function returns SVG shapes on a square of 128, which Discord shows at 22 px: a line of 6 is about one pixel.

const WHITE = '#ffffff';
const BLACK = '#14151a';
const SLATE = '#4a5684';
/** Halfway between Discord's dark and light backgrounds, so that it looks equally faint on both. */
const GREY = '#878b95';
const STRIKE = '#d9605c';
const WOOD = '#b98a52';

/** The pairs that colour-blind players confuse most, red with green and blue with purple, differ in lightness and ink. */
const PEGS: Record<string, { readonly fill: string; readonly ink: string; readonly rim?: string }> = {
  R: { fill: '#d92632', ink: WHITE },
  O: { fill: '#ff8c1a', ink: BLACK },
  Y: { fill: '#ffe74d', ink: BLACK, rim: '#c9a800' },
  G: { fill: '#2fc98a', ink: BLACK },
  B: { fill: '#1c64e8', ink: WHITE },
  P: { fill: '#c173f5', ink: BLACK },
  N: { fill: '#6b4226', ink: WHITE, rim: '#96663f' },
  W: { fill: WHITE, ink: BLACK, rim: '#9a9ea8' },
};

const DIMMED_SIZE = 96;

const SQUARE = '<rect x="5" y="5" width="118" height="118" rx="24"/>';
const DISC = '<circle cx="64" cy="64" r="58"/>';

function paint(shape: string, fill: string, rim = fill, rimWidth = 6): string {
  return `<g fill="${fill}" stroke="${rim}" stroke-width="${rimWidth}" stroke-linejoin="round">${shape}</g>`;
}

function faded(shapes: string, opacity: number): string {
  return `<g opacity="${opacity}">${shapes}</g>`;
}

/** A capital with a mark above it or a tail below is made smaller and moved, or it would touch the tile's edge. */
function fitOf(text: string): [scale: number, drop: number] {
  if (text.normalize('NFD') !== text) return [0.9, 0.1];
  return /[ДЦЩ]/.test(text) ? [0.92, -0.06] : [1, 0];
}

/** The outline thickens the strokes, which would otherwise be under two pixels wide. */
function character(text: string | number, fill: string, size: number, y = 64, outline = 14): string {
  const written = String(text);
  const [scale, drop] = fitOf(written);
  const style = { size: size * scale, fill, maxWidth: /\p{ASCII}/u.test(written) ? Infinity : 0.95 * size };
  return paint(lettering(written, 64, y + drop * size, style), fill, fill, outline);
}

/** The stroke passes behind the symbol with a gap, because players must still be able to read their old guesses. */
function crossedOut(ground: string, text: string, reach: number): string {
  const gap = `<mask id="gap">${paint(SQUARE, WHITE)}${character(text, '#000000', DIMMED_SIZE, 64, 170)}</mask>`;
  const stroke = `<path d="M${64 - reach} ${64 + reach}L${64 + reach} ${64 - reach}" stroke-linecap="round"/>`;
  return `${gap}${ground}<g mask="url(#gap)">${paint(stroke, 'none', STRIKE, 9)}</g>${character(text, GREY, DIMMED_SIZE)}`;
}

export function symbolArt(symbols: Rules['symbols'], symbol: string, dimmed: boolean, numbered = false): string {
  if (symbols !== 'colors') {
    const text = symbol.toUpperCase();
    if (dimmed) return crossedOut(faded(paint(SQUARE, GREY, GREY, 2), 0.12), text, 50);
    return paint(SQUARE, SLATE, SLATE, 2) + character(text, WHITE, 112);
  }
  const letter = colorsOf(symbol)[0]?.letter ?? '';
  const peg = PEGS[letter];
  if (!peg) throw new Error(`Colour ${symbol} has no peg.`);
  const label = numbered ? symbol : letter;
  if (dimmed) return crossedOut(faded(paint(DISC, 'none', peg.rim ?? peg.fill), 0.55), label, 50);
  return paint(DISC, peg.fill, peg.rim) + character(label, peg.ink, 98);
}

export function holeArt(): string {
  return `<circle cx="64" cy="64" r="34" fill="${GREY}" fill-opacity=".25" stroke="${GREY}" stroke-width="7"/>`;
}

function keyArt(key: Key, x: number): string {
  if (key === 'o') return `<circle cx="${x}" cy="64" r="9" fill="#94693a"/>`;
  return `<circle cx="${x}" cy="64" r="27" fill="${key === 'b' ? BLACK : WHITE}"/>`;
}

/** The wood runs from edge to edge, so that the tiles of a row join into one strip. */
export function keysArt(keys: string): string {
  const wood = `<rect y="17" width="${64 * keys.length}" height="94" fill="${WOOD}"/>`;
  return wood + [...keys].map((key, index) => keyArt(key as Key, 32 + 64 * index)).join('');
}

interface Badge {
  /** The outline alone, which is drawn when the count is zero. */
  readonly shape: string;
  readonly art: string;
  readonly ink: string;
  readonly size: number;
  readonly y: number;
}

function mirrored(shape: string): string {
  return `${shape}<g transform="matrix(-1 0 0 1 128 0)">${shape}</g>`;
}

const DIAMOND = '<rect x="13" y="13" width="102" height="102" rx="22" transform="rotate(45 64 64)"/>';
const HORNS = mirrored('<path d="M36 54C4 52 -4 26 12 3C15 20 26 26 48 25Z"/>');
const BULL_HEAD = '<path d="M64 20C92 20 107 32 107 54C107 74 96 86 93 100H35C32 86 21 74 21 54C21 32 36 20 64 20Z"/>';
const BULL_MUZZLE = '<ellipse cx="64" cy="108" rx="33" ry="17"/>';
const BULL_NOSTRILS = mirrored('<circle cx="51" cy="109" r="5.5"/>');
const COW_HORNS = mirrored('<path d="M33 26Q24 14 30 3Q40 6 48 16Z"/>');
const EARS = mirrored('<ellipse cx="19" cy="39" rx="18" ry="12" transform="rotate(14 19 39)"/>');
const COW_HEAD = '<path d="M64 11C92 11 102 28 102 52V100H26V52C26 28 36 11 64 11Z"/>';
const COW_MUZZLE = '<ellipse cx="64" cy="106" rx="46" ry="20"/>';
const COW_NOSTRILS = mirrored('<circle cx="46" cy="107" r="6.5"/>');

/**
 * The two marks have different shapes, so that they are not confused with each other or with the square tiles of a
 * guess.
 */
const BADGES: Record<BadgeStyle, Record<keyof Feedback, Badge>> = {
  numbers: {
    exact: { shape: DISC, art: paint(DISC, '#12934f'), ink: WHITE, size: 108, y: 64 },
    near: { shape: DIAMOND, art: paint(DIAMOND, '#ffc233', '#dd9a00', 3), ink: BLACK, size: 98, y: 64 },
  },
  bulls: {
    exact: {
      shape: HORNS + BULL_HEAD + BULL_MUZZLE,
      art:
        paint(HORNS, '#ffe3a1', '#9c7420', 4) +
        paint(BULL_HEAD, '#b23c1b') +
        paint(BULL_MUZZLE, '#eaa06b', '#b23c1b', 4) +
        paint(BULL_NOSTRILS, '#5c1e0c', 'none'),
      ink: WHITE,
      size: 90,
      y: 57,
    },
    near: {
      shape: COW_HORNS + EARS + COW_HEAD + COW_MUZZLE,
      art:
        paint(COW_HORNS, '#ffe3a1', '#9c7420', 3) +
        paint(EARS, '#ffa3b8', '#70747e', 5) +
        paint(COW_HEAD, WHITE, '#70747e', 5) +
        paint(COW_MUZZLE, '#ffa3b8', '#c9637e', 4) +
        paint(COW_NOSTRILS, '#8f3a52', 'none'),
      ink: BLACK,
      size: 88,
      y: 52,
    },
  },
};

/** A zero is drawn faintly, so that the other counts stand out. */
export function badgeArt(style: BadgeStyle, place: keyof Feedback, count: number): string {
  const { shape, art, ink, size, y } = BADGES[style][place];
  if (count > 0) return art + character(count, ink, size, y);
  return faded(paint(shape, GREY, 'none'), 0.2) + character(0, GREY, 76);
}
