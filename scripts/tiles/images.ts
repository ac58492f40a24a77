import sharp from 'sharp';
import type { Rules } from '../../src/game/rules.ts';
import {
  BADGE_LIMITS,
  type BadgeStyle,
  badgeTile,
  HOLE_TILE,
  KEY_GROUPS,
  keyTile,
  symbolTile,
  TILE_ALPHABETS,
  type TileName,
} from '../../src/view/tiles.ts';
import { badgeArt, holeArt, keysArt, symbolArt } from './art.ts';

/** The SVG shapes of every tile. */
export function tileArt(): Map<TileName, string> {
  const art = new Map([[HOLE_TILE, holeArt()]]);
  for (const keys of KEY_GROUPS) art.set(keyTile(keys), keysArt(keys));
  for (const symbols of Object.keys(TILE_ALPHABETS) as Rules['symbols'][]) {
    for (const symbol of TILE_ALPHABETS[symbols]) {
      for (const dimmed of [false, true]) {
        for (const numbered of symbols === 'colors' ? [false, true] : [false])
          art.set(symbolTile({ symbols }, symbol, dimmed, numbered), symbolArt(symbols, symbol, dimmed, numbered));
      }
    }
  }
  for (const style of Object.keys(BADGE_LIMITS) as BadgeStyle[]) {
    for (let count = 0; count <= BADGE_LIMITS[style]; count++) {
      for (const place of ['exact', 'near'] as const)
        art.set(badgeTile(style, place, count), badgeArt(style, place, count));
    }
  }
  return art;
}

export function tileImage(shapes: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">${shapes}</svg>`;
  return sharp(Buffer.from(svg)).png({ palette: true, dither: 0, compressionLevel: 9 }).toBuffer();
}
