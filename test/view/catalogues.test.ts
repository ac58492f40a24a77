import { readdirSync, readFileSync } from 'node:fs';
import { Junk, Message, parse } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { MESSAGE_TYPES, messageTypes, sourceOf, usagesIn } from '../../scripts/message-types.ts';
import { LANGUAGES } from '../../src/game/languages.ts';
import { parseCode } from '../../src/game/notation.ts';
import { MODES } from '../../src/game/rules.ts';
import { readerOf, translatorOf } from '../../src/view/catalogues.ts';
import { colorName } from '../../src/view/text/common.ts';

/** The forms that a count in a game can take. Some languages have another for millions, or for fractions. */
function pluralsOf(language) {
  const rules = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
}

function selectorFaults({ argument, keys, plural }, original, language) {
  const model = original.selectors.find((other) => other.argument === argument && !other.plural);
  if (plural && !model) return pluralsOf(language).flatMap((form) => (keys.includes(form) ? [] : `lacks [${form}]`));
  // Where the English has a catch-all, a language may tell more cases apart, or fewer.
  if (model?.keys.includes('other')) return [];
  const known = model?.keys ?? [];
  return [
    ...keys.flatMap((key) => (known.includes(key) || key === 'other' ? [] : `has an unknown [${key}]`)),
    ...known.flatMap((key) => (keys.includes(key) || keys.includes('other') ? [] : `lacks [${key}]`)),
  ];
}

function faultsOf(source, language, model = sourceOf('en')) {
  const { body } = parse(source, {});
  const ids = body.flatMap((entry) => (entry instanceof Message ? entry.id.name : []));
  const [english, translated] = [usagesIn(model), usagesIn(source)];
  return [
    ...body.flatMap((entry) => (entry instanceof Junk ? `syntax error: ${entry.content.split('\n')[0]}` : [])),
    ...ids.flatMap((id, index) => (english.has(id) && ids.indexOf(id) === index ? [] : `${id} is extra`)),
    ...[...english].flatMap(([id, original]) => {
      const usage = translated.get(id);
      if (!usage) return `${id} is missing`;
      return [
        ...usage.arguments.flatMap((name) => (original.arguments.includes(name) ? [] : `has an unknown $${name}`)),
        ...[...original.shown].flatMap((name) => (usage.shown.has(name) ? [] : `does not show $${name}`)),
        ...usage.selectors.flatMap((selector) => selectorFaults(selector, original, language)),
      ].map((fault) => `${id} ${fault}`);
    }),
  ];
}

test('the types of the messages are current: run npm run messages', () => {
  expect(readFileSync(MESSAGE_TYPES, 'utf8')).toBe(messageTypes());
});

test('every catalogue is listed', () => {
  const files = readdirSync(new URL('../../locales/', import.meta.url));
  expect(files.sort()).toEqual(LANGUAGES.map((language) => `${language}.ftl`).sort());
});

test.each([
  ['', 'wins is missing'],
  ['wins = { $count }\nlosses = x', 'losses is extra'],
  ['wins = { $count }\nwins = { $count }', 'wins is extra'],
  ['wins = many', 'wins does not show $count'],
  ['wins = { $count } { $name }', 'wins has an unknown $name'],
  ['wins = { $count }\nstray', 'syntax error: stray'],
  ['wins = { $count ->\n [one] a\n [many] b\n *[other] { $count }\n}', 'wins lacks [few]'],
])('the check finds the fault in %j', (source, fault) => {
  expect(faultsOf(source, 'ru', 'wins = { $count } wins')).toEqual([fault]);
});

describe.each(LANGUAGES)('%s', (language) => {
  test('has every message, with its arguments and its plurals', () => {
    expect(faultsOf(sourceOf(language), language)).toEqual([]);
  });

  test('reads the names that it gives the colours', () => {
    const t = translatorOf(language);
    const { rules } = MODES.super;
    for (const symbol of rules.alphabet) {
      const typed = Array(rules.length).fill(colorName(t, symbol)).join(' ');
      expect(parseCode(rules, typed, readerOf(language)), typed).toBe(symbol.repeat(rules.length));
    }
    expect(['animals', 'notation']).toContain(t('bulls-style'));
  });
});
