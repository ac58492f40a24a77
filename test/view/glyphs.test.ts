import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { extractGlyphs } from '../../scripts/tiles/glyphs.ts';
import { textWidth } from '../../src/view/pictures/lettering.ts';
import { lacksFonts } from './fonts.ts';

function glyphsWith(catalogues: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'locales-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [locale, text] of Object.entries(catalogues)) writeFileSync(join(folder, `${locale}.ftl`), text);
  return extractGlyphs(folder);
}

test('pictures can write all of Russian', () => {
  const pangram = 'съешь же ещё этих мягких французских булок, да выпей чаю';
  expect(textWidth(pangram + pangram.toUpperCase(), 10)).toBeGreaterThan(0);
});

test.skipIf(lacksFonts)('of the large scripts, only the characters that a picture can show are taken', () => {
  const usual = glyphsWith({});
  const glyphs = glyphsWith({
    ja: '# 注\n-move = 手\nwon = 勝\npicture-skill = 腕前（{ -move }）\n',
    ko: 'picture-turn = { $count ->\n  [1] 첫\n *[other] 차 례\n}\n',
    'zh-CN': 'picture-loss = { lost }\nlost = 输\n',
    'zh-TW': 'picture-loss = { "輸" }\n',
  });
  const added = Object.keys(glyphs).filter((character) => !usual[character]);
  expect(added.join('')).toBe('腕前（手）첫차례输輸');
  for (const character of added) expect(glyphs[character].outline).toMatch(/^M/);
});

test.skipIf(lacksFonts)('a character that no font has is named with its catalogue', () => {
  expect(() => glyphsWith({ th: 'picture-skill = ทักษะ\n' })).toThrow('"ท", which a picture in th.ftl needs');
});
