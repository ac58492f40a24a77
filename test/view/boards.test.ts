import { expect, test } from 'vitest';
import { readTileArt } from '../../src/discord/tile-art.ts';
import { LANGUAGES } from '../../src/game/languages.ts';
import { MODE_NAMES, MODES, rulesOf } from '../../src/game/rules.ts';
import { KINDS } from '../../src/kinds/list.ts';
import { useKinds } from '../../src/service/kind.ts';
import { boardMessage } from '../../src/view/board.ts';
import { roomAfter } from '../../src/view/card.ts';
import { translatorOf } from '../../src/view/catalogues.ts';
import { mostElementsInRow, numberedRow } from '../../src/view/history.ts';
import { rulesMessage } from '../../src/view/rules.ts';
import { shareMessage } from '../../src/view/share.ts';
import { UploadedTiles } from '../../src/view/uploaded-tiles.ts';
import { messageFaults } from '../support/discord-limits.ts';

useKinds(KINDS);

const art = await readTileArt();
const tilesOf = (list) =>
  new UploadedTiles(Object.fromEntries(list.map(({ tile, name }) => [tile, { id: '9'.repeat(20), name }])));
const DISPLAYS = {
  tiles: tilesOf(art),
  'tiles but the dimmed': tilesOf(art.filter(({ tile }) => tile !== 'd0x')),
  standard: 'colors',
  text: 'text',
};
const RULES = [
  ...MODE_NAMES.map((mode) => MODES[mode].rules),
  { ...MODES.super.rules, length: 6 },
  { ...MODES.digits.rules, length: 6 },
  rulesOf('words', 'de'),
  rulesOf('words', 'ru'),
];

function longGame(rules, kind) {
  const { alphabet, length } = rules;
  const players = ['*_'.repeat(16), '🎲'.repeat(16)].map((name, id) => ({ id: String(id), name }));
  const turn = (index) => ({ guess: alphabet.slice(0, length), exact: 1, near: index % 3, by: index % 2 });
  const turns = Array.from({ length: 40 }, (_, index) => turn(index));
  return { id: '1'.repeat(19), kind, mode: 'custom', rules, limit: null, players, turns, version: 40, startedAt: 0 };
}

test.each(Object.keys(DISPLAYS))("with %s, the fullest boards stay within Discord's limits", (name) => {
  const display = DISPLAYS[name];
  for (const rules of RULES) {
    const [own, shared] = [longGame(rules, 'solo'), longGame(rules, 'channel')];
    const ended = { ...own, code: own.turns[0].guess, end: { outcome: 'quit', at: 1 } };
    const messages = [
      boardMessage(translatorOf(), own, { display }),
      boardMessage(translatorOf(), shared, { display, page: 1, menu: { hint: true, quit: true } }),
      boardMessage(translatorOf(), shared, {
        display,
        draft: '',
        crossed: rules.alphabet,
        notesAt: rules.alphabet.at(-1),
      }),
      shareMessage(translatorOf(), ended, display),
      ...(rules.language ? [] : [rulesMessage(translatorOf(), own, display)]),
    ];
    for (const message of messages) {
      expect(messageFaults({ ...message, allowed_mentions: { parse: [] } })).toEqual([]);
      expect(JSON.stringify(message)).not.toContain('undefined');
    }
  }
});

test.each([true, false].flatMap((hint) => [true, false].map((quit) => ({ hint, quit }))))(
  'Back takes the place of More in the menu %o',
  (menu) => {
    const { components } = boardMessage(translatorOf(), longGame(MODES.colors.rules, 'solo'), {
      display: 'colors',
      menu,
    });
    expect(
      components
        .at(-1)
        .components.map(({ label }) => label)
        .indexOf('Back'),
    ).toBe(2);
  },
);

test.each(Object.keys(DISPLAYS))('with %s, no row has more markdown elements than a short board allows for', (name) => {
  for (const t of LANGUAGES.map((language) => translatorOf(language))) {
    for (const rules of [...RULES, { ...MODES.colors.rules, length: 3 }, { ...MODES.bulls.rules, length: 3 }]) {
      const board = longGame(rules, 'solo');
      for (const crossed of ['', rules.alphabet]) {
        const row = numberedRow(t, board, 2, DISPLAYS[name], crossed);
        expect(100 - roomAfter({ elements: 100, characters: 0 }, row).elements).toBeLessThanOrEqual(
          mostElementsInRow(board),
        );
      }
    }
  }
});
