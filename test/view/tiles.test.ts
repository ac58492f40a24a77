import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { extractGlyphs } from '../../scripts/tiles/glyphs.ts';
import { tileArt, tileImage } from '../../scripts/tiles/images.ts';
import { CUSTOM_LIMITS, customPreset } from '../../src/game/custom.ts';
import { MODES, type Preset, type Rules, rulesOf, WORD_LANGUAGES } from '../../src/game/rules.ts';
import { possibleFeedback } from '../../src/game/score.ts';
import { GLYPH_FILE } from '../../src/view/pictures/lettering.ts';
import { feedbackTiles, symbolTile, TILE_FOLDER, TILE_SETS, tileFile, tileSetsFor } from '../../src/view/tiles.ts';
import { lacksFonts } from './fonts.ts';
import { patches, pixelsOf } from './pixels.ts';

const NAMES = Object.values(TILE_SETS).flat();
const shipped = (name: string) => readFileSync(tileFile(name));

const ALL_RULES: Rules[] = Object.values(MODES).map(({ rules }) => rules);
ALL_RULES.push(...WORD_LANGUAGES.map((language) => rulesOf('words', language)));
for (let length = CUSTOM_LIMITS.length.min; length <= CUSTOM_LIMITS.length.max; length++) {
  ALL_RULES.push((customPreset({ length }) as Preset).rules);
  ALL_RULES.push((customPreset({ length, symbols: 'colors', count: 8 }) as Preset).rules);
}

test('the list, the art and the shipped files name the same tiles, each once', () => {
  expect(readdirSync(TILE_FOLDER).sort()).toEqual(NAMES.map((name) => `${name}.png`).sort());
  expect([...tileArt().keys()].sort()).toEqual(NAMES.toSorted());
});

test("every tile is within Discord's limits, and no two look the same", async () => {
  expect(NAMES.length).toBeLessThanOrEqual(2000);
  for (const name of NAMES) {
    expect(name).toMatch(/^[a-z0-9]{2,4}$/);
    expect(await sharp(shipped(name)).metadata(), name).toMatchObject({ format: 'png', width: 128, height: 128 });
    expect(shipped(name).length, name).toBeLessThanOrEqual(256 * 1024);
  }
  expect(new Set(NAMES.map((name) => shipped(name).toString('base64'))).size).toBe(NAMES.length);
});

test('the shipped files are what the script makes today', async () => {
  const onGrey = async (png: Buffer) =>
    (await pixelsOf(await sharp(png).flatten({ background: 'grey' }).toBuffer())).data;
  for (const [name, shapes] of tileArt()) {
    const [old, fresh] = [await onGrey(shipped(name)), await onGrey(await tileImage(shapes))];
    // Another release of sharp may round an edge differently.
    const differing = old.equals(fresh) ? [] : old.filter((value, at) => Math.abs(value - fresh[at]) > 16);
    expect(differing.length, name).toBeLessThan(50);
  }
});

test.each(ALL_RULES)('$length $symbols with $feedback need only their own sets, and every row lines up', (rules) => {
  const usable = tileSetsFor(rules).flatMap((set) => TILE_SETS[set]);
  const symbols = [...rules.alphabet];
  const answers = possibleFeedback(rules.length).map((feedback) => feedbackTiles(rules, feedback));
  expect(usable).toEqual(
    expect.arrayContaining([...symbols.map((symbol) => symbolTile(rules, symbol)), ...answers.flat()]),
  );
  expect([...usable, ...TILE_SETS.dimmed]).toEqual(
    expect.arrayContaining(symbols.map((symbol) => symbolTile(rules, symbol, true))),
  );
  expect(new Set(answers.map(String)).size).toBe(answers.length);
  expect(new Set(answers.map((tiles) => tiles.length)).size).toBe(1);
});

test.each([4, 5])(
  'the keys of %i pegs show a black for each right place and a white for each wrong one',
  async (length) => {
    for (const feedback of possibleFeedback(length)) {
      const seen = { exact: 0, near: 0, open: 0 };
      for (const name of feedbackTiles({ ...MODES.super.rules, length }, feedback)) {
        seen.exact += (await patches(shipped(name), '#14151a')).length;
        seen.near += (await patches(shipped(name), '#ffffff')).length;
        seen.open += (await patches(shipped(name), '#94693a')).length;
      }
      expect(seen).toEqual({ ...feedback, open: length - feedback.exact - feedback.near });
    }
  },
);

test('badges give the right place first', () => {
  expect(feedbackTiles(MODES.digits.rules, { exact: 1, near: 2 })).toEqual(['e1', 'n2']);
  expect(feedbackTiles(MODES.words.rules, { exact: 0, near: 4 })).toEqual(['b0', 'c4']);
});

test('a game of words waits only for the letters of its own language', () => {
  const setsOf = (language?: string) => tileSetsFor(rulesOf('words', language));
  for (const language of [undefined, 'fr', 'pt']) expect(setsOf(language)).toEqual(['letters', 'bulls']);
  for (const language of ['es', 'de']) expect(setsOf(language)).toEqual(['letters', 'accented', 'bulls']);
  expect(setsOf('ru')).toEqual(['cyrillic', 'bulls']);
});

test.skipIf(lacksFonts)('the shipped glyphs are those that the catalogues need', () => {
  expect(JSON.parse(readFileSync(GLYPH_FILE, 'utf8'))).toEqual(extractGlyphs());
});
