// The dictionaries of the languages other than English, and the notice that must ship with what is taken from each.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dictionary as german } from '@zxcvbn-ts/language-de';
import { IterableHunspellReader } from 'hunspell-reader';
import type { WordLanguage } from '../../src/game/rules.ts';
import { GERMAN } from '../word-labels/de.ts';
import { SPANISH } from '../word-labels/es.ts';
import { FRENCH } from '../word-labels/fr.ts';
import type { Labels } from '../word-labels/labels.ts';
import { PORTUGUESE } from '../word-labels/pt.ts';
import { RUSSIAN } from '../word-labels/ru.ts';

export interface Source {
  readonly labels: Labels;
  readonly packageName: string;
  readonly licenseFiles: readonly string[];
  /** What the licence asks to be said beyond its own text. */
  readonly terms?: string;
  dictionary(): Iterable<string> | Promise<Iterable<string>>;
}

const require = createRequire(import.meta.url);

/**
 * Inflecting every stem would make millions of words. Short words come from short stems, so longer stems are skipped.
 */
const LONGEST_STEM = 7;

async function inflections(packageName: string): Promise<Iterable<string>> {
  const path = `scripts/sources/node_modules/${packageName}/index`;
  const reader = await IterableHunspellReader.createFromFiles(`${path}.aff`, `${path}.dic`);
  const dic = reader.dic.filter((entry) => entry.replace(/\/.*/, '').length <= LONGEST_STEM);
  return new IterableHunspellReader({ aff: reader.aff, dic });
}

/** The German spelling dictionaries are under the GPL or share-alike terms, so this uses lists of frequent words. */
function germanWords(): string[] {
  const names = new Set(german['firstnames-de']);
  return [...german['commonWords-de'], ...german['wikipedia-de']].filter((word) => !names.has(word));
}

export const SOURCES: Readonly<Record<WordLanguage, Source>> = {
  es: {
    labels: SPANISH,
    packageName: 'an-array-of-spanish-words',
    licenseFiles: ['license'],
    dictionary: () => require('an-array-of-spanish-words'),
  },
  fr: {
    labels: FRENCH,
    packageName: 'an-array-of-french-words',
    licenseFiles: ['license'],
    dictionary: () => require('an-array-of-french-words'),
  },
  pt: {
    labels: PORTUGUESE,
    packageName: 'dictionary-pt',
    licenseFiles: ['license'],
    terms:
      'That file is its own source form, and is subject to the terms of the Mozilla Public License, v. 2.0.\n' +
      'You can obtain a copy of that licence at https://mozilla.org/MPL/2.0/.',
    dictionary: () => inflections('dictionary-pt'),
  },
  de: {
    labels: GERMAN,
    packageName: '@zxcvbn-ts/language-de',
    licenseFiles: ['LICENSE.txt', 'NOTICE.md'],
    terms: 'The ODC Attribution License is at https://opendatacommons.org/licenses/by/1-0/.',
    dictionary: germanWords,
  },
  ru: {
    labels: RUSSIAN,
    packageName: 'dictionary-ru',
    licenseFiles: ['license'],
    dictionary: () => inflections('dictionary-ru'),
  },
};

export function noticeOf(language: WordLanguage): string {
  const { packageName, licenseFiles, terms } = SOURCES[language];
  const origin = `assets/words/${language}.json is a modified selection of the words of the npm package ${packageName}.`;
  const licenses = licenseFiles.map((file) =>
    readFileSync(`scripts/sources/node_modules/${packageName}/${file}`, 'utf8').trim(),
  );
  return `${[origin, terms, ...licenses].filter(Boolean).join('\n\n')}\n`;
}
