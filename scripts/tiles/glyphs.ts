import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import type { Glyph } from '../../src/view/pictures/lettering.ts';

export const FONT_PACKAGE = new URL('../../node_modules/@fontsource/atkinson-hyperlegible-next/', import.meta.url);

/** Pictures can write every character of these subsets of the font. */
const SUBSETS = ['latin', 'latin-ext'];

export function extractGlyphs(): Record<string, Glyph> {
  const glyphs: Record<string, Glyph> = {};
  for (const subset of SUBSETS) {
    const file = new URL(`files/atkinson-hyperlegible-next-${subset}-700-normal.woff`, FONT_PACKAGE);
    const font = create(readFileSync(file)) as Font;
    for (const point of font.characterSet) {
      const { id, advanceWidth, path } = font.glyphForCodePoint(point);
      if (id !== 0) glyphs[String.fromCodePoint(point)] ??= { advance: advanceWidth, outline: path.toSVG() };
    }
    if (subset === 'latin') glyphs['0'] = plainZero(font);
  }
  return glyphs;
}

/** The font's zero is slashed, and at 22 px looks like an 8 or crossed out. A narrowed O takes its place. */
function plainZero(font: Font): Glyph {
  const zero = font.glyphForCodePoint('0'.charCodeAt(0));
  const letter = font.glyphForCodePoint('O'.charCodeAt(0));
  return { advance: zero.advanceWidth, outline: letter.path.scale(zero.advanceWidth / letter.advanceWidth, 1).toSVG() };
}
