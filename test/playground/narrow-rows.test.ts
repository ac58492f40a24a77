import { describe, expect, onTestFinished, test } from 'vitest';
import { allCodes } from '../../src/game/codes.ts';
import { MODE_NAMES, MODES } from '../../src/game/rules.ts';
import { KINDS } from '../../src/kinds/list.ts';
import { serveDemo } from '../../src/playground/demo.ts';
import { History } from '../../src/playground/history.ts';
import { channelId, FIRST_SEAT } from '../../src/playground/seat.ts';
import { useKinds } from '../../src/service/kind.ts';
import { boardMessage } from '../../src/view/board.ts';
import { translatorOf } from '../../src/view/catalogues.ts';
import { localTiles } from '../../src/view/uploaded-tiles.ts';
import { smallBot } from './small-bot.ts';
import { noBrowser, useChromium, visit } from './visits.ts';

const NAMES = [
  'Maximilian the Codebreaker',
  'W'.repeat(32),
  'i'.repeat(32),
  'Щужмюж Шишов',
  '山'.repeat(20),
  '🎲'.repeat(9),
];
const TURNS = 12;

function gameOf(mode, kind) {
  const { rules } = MODES[mode];
  const turns = allCodes(rules)
    .filter((_, index) => index % 37 === 0)
    .slice(-TURNS)
    .map((guess, index) => ({ guess, exact: index % 3, near: 2, by: index % NAMES.length }));
  const players = NAMES.map((name, id) => ({ id: String(id), name }));
  return { id: '1', kind, mode, rules, limit: 15, players, turns, version: TURNS };
}

/** A row that wraps makes its board taller. */
const heights = (page) =>
  page
    .locator('discord-embed-description')
    .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().height));

describe.skipIf(noBrowser)('on a screen 320 pixels wide', () => {
  const device = useChromium();

  const cases = ['en', 'de', 'ru', 'ja'].flatMap((language) => [
    [language, 'tiles'],
    [language, 'standard emoji'],
  ]);

  test.each(cases)('no row of any preset wraps in %s, with %s', async (language, look) => {
    useKinds(KINDS);
    const display = look === 'tiles' ? localTiles() : 'colors';
    const history = new History();
    const boards = MODE_NAMES.flatMap((mode) => ['solo', 'channel'].map((kind) => gameOf(mode, kind)));
    const bodies = boards.flatMap((board) =>
      ['', board.rules.alphabet].map((crossed) => boardMessage(translatorOf(language), board, { display, crossed })),
    );
    for (const body of bodies) history.announce(channelId(FIRST_SEAT), { body, files: [] });
    const demo = await serveDemo(smallBot, history);
    onTestFinished(demo.close);
    const { page, trouble } = await visit(await device('desktop'), demo.url);
    await page
      .locator('discord-embed-description')
      .nth(bodies.length - 1)
      .waitFor();
    const wide = await heights(page);
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await heights(page)).toEqual(wide);
    // A screen that is too narrow must show in this measure.
    await page.setViewportSize({ width: 240, height: 640 });
    expect(await heights(page)).not.toEqual(wide);
    expect(trouble).toEqual([]);
  });
});
