import { expect, test } from 'vitest';
import { exampleOf } from '../../src/game/example.ts';
import { LANGUAGES } from '../../src/game/languages.ts';
import { parseCode } from '../../src/game/notation.ts';
import { MODES } from '../../src/game/rules.ts';
import { readerOf } from '../../src/view/catalogues.ts';
import { ann, useTable } from './scene.ts';

useTable();

test.each([
  ['colors', 'en-US'],
  ['super', 'en-US'],
  ['super', 'de'],
])('the example on a shared board of %s in %s is the same guess in every language', async (mode, locale) => {
  const board = await ann.in({ locale }).run('/mastermind start', { mode, scope: 'channel' });
  const [, typed] = board.message.content.match(/`\/guess (.+?)`/);
  const { rules } = MODES[mode];
  expect(LANGUAGES.map((language) => parseCode(rules, typed, readerOf(language)))).toEqual(
    LANGUAGES.map(() => exampleOf(rules).clue.guess),
  );
});
