import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { GLYPH_FILE } from '../../src/view/pictures/lettering.ts';
import { TILE_FOLDER, tileFile } from '../../src/view/tiles.ts';
import { extractGlyphs, FAMILIES, fontPackage } from './glyphs.ts';
import { tileArt, tileImage } from './images.ts';

// The glyphs come first, since the tiles are lettered with them.
writeFileSync(GLYPH_FILE, `${JSON.stringify(extractGlyphs(), null, 1)}\n`);
for (const family of FAMILIES) {
  copyFileSync(
    new URL('LICENSE', fontPackage(family)),
    new URL(`../../assets/licenses/${family}.txt`, import.meta.url),
  );
}

rmSync(TILE_FOLDER, { recursive: true, force: true });
mkdirSync(TILE_FOLDER);
for (const [name, shapes] of tileArt()) writeFileSync(tileFile(name), await tileImage(shapes));
