import { readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { COLORS } from '../game/colors.ts';
import type { Reader, Vocabulary } from '../game/vocabulary.ts';

/** Each has a catalogue, `locales/<tag>.ftl`. */
export const LANGUAGES = [
  'en',
  'es',
  'pt-BR',
  'fr',
  'de',
  'it',
  'nl',
  'id',
  'ru',
  'ja',
  'ko',
  'zh-CN',
  'zh-TW',
] as const;
export type Language = (typeof LANGUAGES)[number];

const FOLDER = new URL('../../locales/', import.meta.url);

function oncePerLanguage<T>(make: (language: Language) => T): (language: Language) => T {
  const made = new Map<Language, T>();
  return (language) => {
    if (!made.has(language)) made.set(language, make(language));
    return made.get(language) as T;
  };
}

const catalogueOf = oncePerLanguage((language) => {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync(new URL(`${language}.ftl`, FOLDER), 'utf8')));
  return bundle;
});

function message(language: Language, id: string): string {
  const catalogue = catalogueOf(language);
  const pattern = catalogue.getMessage(id)?.value;
  if (!pattern) throw new Error(`locales/${language}.ftl has no message ${id}`);
  return catalogue.formatPattern(pattern);
}

const vocabularyOf = oncePerLanguage((language): Vocabulary => {
  const forms = (word: string): string[] => message(language, `typed-${word}`).split(/\s*,\s*/);
  return {
    language,
    colors: COLORS.map(({ name }) => forms(name)),
    digits: [...'0123456789'].map(forms),
    and: forms('and'),
    quit: forms('quit'),
  };
});

/** What the parser needs to read a player of this language. */
export const readerOf = oncePerLanguage(
  (language): Reader => ({
    own: vocabularyOf(language),
    others: () => LANGUAGES.filter((other) => other !== language).map(vocabularyOf),
  }),
);
