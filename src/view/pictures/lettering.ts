import { readFileSync } from 'node:fs';
import { shipped } from '../../shipped.ts';

/** Measured in thousandths of the font's size, with y rising from the baseline. */
export interface Glyph {
  readonly advance: number;
  /** SVG path data. */
  readonly outline: string;
}

export interface TextStyle {
  readonly size: number;
  readonly fill: string;
  readonly align?: keyof typeof ALIGNMENTS;
  /** Text that would be wider than this is made smaller. */
  readonly maxWidth?: number;
}

/** Text is drawn from these outlines, since a host may have no fonts. `npm run tiles` writes them. */
export const GLYPH_FILE = shipped('assets/glyphs.json');

const UNITS_PER_EM = 1000;
export const CAPITAL_HEIGHT = 668;
const ALIGNMENTS = { start: 0, middle: 0.5, end: 1 } as const;

let glyphs: Record<string, Glyph> | undefined;

function glyphsOf(text: string): Glyph[] {
  glyphs ??= JSON.parse(readFileSync(GLYPH_FILE, 'utf8')) as Record<string, Glyph>;
  return [...text.normalize().replace(/\s/g, ' ')].map((character) => {
    const glyph = glyphs?.[character];
    if (!glyph) throw new RangeError(`Pictures have no glyph for "${character}": run npm run tiles.`);
    return glyph;
  });
}

export function textWidth(text: string, size: number): number {
  return (glyphsOf(text).reduce((sum, { advance }) => sum + advance, 0) * size) / UNITS_PER_EM;
}

/** One line of text as SVG, with the middle of its capitals at `y`. */
export function lettering(text: string, x: number, y: number, style: TextStyle): string {
  const { fill, align = 'middle', maxWidth = Infinity } = style;
  const size = Math.min(style.size, maxWidth / textWidth(text, 1));
  const scale = size / UNITS_PER_EM;
  const left = x - ALIGNMENTS[align] * textWidth(text, size);
  const baseline = y + (CAPITAL_HEIGHT * scale) / 2;
  let paths = '';
  let offset = 0;
  for (const { advance, outline } of glyphsOf(text)) {
    paths += `<path transform="translate(${offset})" d="${outline}"/>`;
    offset += advance;
  }
  return `<g fill="${fill}" transform="matrix(${scale} 0 0 ${-scale} ${left} ${baseline})">${paths}</g>`;
}
