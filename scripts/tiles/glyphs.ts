import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { create, type Font } from 'fontkit';
import { CAPITAL_HEIGHT, type Glyph } from '../../src/view/pictures/lettering.ts';
import { pictureText } from './picture-text.ts';

const MAIN_FAMILY = 'atkinson-hyperlegible-next';
const CYRILLIC_FAMILY = 'noto-sans';

/** These scripts have thousands of characters, so pictures get only those that a catalogue uses. */
const LARGE_SCRIPTS: Readonly<Record<string, readonly [family: string, subset: string]>> = {
  Jpan: ['noto-sans-jp', 'japanese'],
  Kore: ['noto-sans-kr', 'korean'],
  Hans: ['noto-sans-sc', 'chinese-simplified'],
  Hant: ['noto-sans-tc', 'chinese-traditional'],
};

export const FAMILIES = [MAIN_FAMILY, CYRILLIC_FAMILY, ...Object.values(LARGE_SCRIPTS).map(([family]) => family)];

export function fontPackage(family: string): URL {
  return new URL(
    `${family === MAIN_FAMILY ? '../..' : '../sources'}/node_modules/@fontsource/${family}/`,
    import.meta.url,
  );
}

function openFont(family: string, subset: string): Font {
  return create(readFileSync(new URL(`files/${family}-${subset}-700-normal.woff`, fontPackage(family)))) as Font;
}

/** `catalogues` is the folder of the Fluent files, each named for its locale. */
export function extractGlyphs(catalogues = 'locales'): Record<string, Glyph> {
  const glyphs: Record<string, Glyph> = {};
  // The first font that has a character gives its shape.
  const take = (font: Font, points: readonly number[], scale = 1): void => {
    for (const point of points) {
      const { id, advanceWidth, path } = font.glyphForCodePoint(point);
      if (id === 0) continue;
      glyphs[String.fromCodePoint(point)] ??= {
        advance: Math.round(advanceWidth * scale),
        outline: path.scale(scale).toSVG(),
      };
    }
  };

  const latin = openFont(MAIN_FAMILY, 'latin');
  for (const font of [latin, openFont(MAIN_FAMILY, 'latin-ext')]) take(font, font.characterSet);
  glyphs['0'] = plainZero(latin);
  const cyrillic = openFont(CYRILLIC_FAMILY, 'cyrillic');
  take(cyrillic, cyrillic.characterSet, CAPITAL_HEIGHT / cyrillic.capHeight);

  const files = readdirSync(catalogues).filter((name) => name.endsWith('.ftl'));
  for (const file of files.sort()) {
    const characters = [...pictureText(readFileSync(join(catalogues, file), 'utf8'))];
    const source = LARGE_SCRIPTS[new Intl.Locale(basename(file, '.ftl')).maximize().script ?? ''];
    const points = characters.map((character) => character.codePointAt(0) as number);
    if (source) take(openFont(...source), points);
    const missing = characters.find((character) => !glyphs[character]);
    if (missing) throw new Error(`No font has "${missing}", which a picture in ${file} needs.`);
  }
  return glyphs;
}

/** The font's zero is slashed, and at 22 px looks like an 8 or crossed out. A narrowed O takes its place. */
function plainZero(font: Font): Glyph {
  const zero = font.glyphForCodePoint('0'.charCodeAt(0));
  const letter = font.glyphForCodePoint('O'.charCodeAt(0));
  return { advance: zero.advanceWidth, outline: letter.path.scale(zero.advanceWidth / letter.advanceWidth, 1).toSVG() };
}
