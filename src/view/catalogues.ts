import { readFileSync } from 'node:fs';
import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { LRUCache } from 'lru-cache';
import { COLORS } from '../game/colors.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../game/languages.ts';
import type { Reader, Vocabulary } from '../game/vocabulary.ts';
import { shipped } from '../shipped.ts';
import type { Messages } from './messages.ts';

/** The id of a message that has no arguments. */
export type PlainId = { [Id in keyof Messages]: Messages[Id] extends [] ? Id : never }[keyof Messages];

/** Gives a message in one language. */
export interface Translate {
  <Id extends keyof Messages>(id: Id, ...args: Messages[Id]): string;
  readonly language: Language;
}

/** Words whose language is not known yet. */
export type Phrase = PlainId | ((t: Translate) => string);

export function worded(t: Translate, phrase: Phrase): string {
  return typeof phrase === 'string' ? t(phrase) : phrase(t);
}

type Args = Record<string, FluentVariable>;

const COUNTS_KEPT = 500;
const FOLDER = shipped('locales/');

export function oncePerLanguage<T>(make: (language: Language) => T): (language: Language) => T {
  const made = new Map<Language, T>();
  return (language) => made.getOrInsertComputed(language, make);
}

/** A term, or a message whose id begins with one of these, with the indented lines that continue it. */
function excerpt(source: string, prefixes: readonly string[]): string {
  return source.match(new RegExp(`^(?:-|${prefixes.join('|')}).*(?:\\s+^[ }].*)*`, 'gm'))?.join('\n') ?? '';
}

/** Names a message whose arguments are all numbers. */
function keyOfCounts(id: string, args: Args): string | undefined {
  let key = id;
  for (const name in args) {
    if (typeof args[name] !== 'number') return undefined;
    key += ` ${name} ${args[name]}`;
  }
  return key;
}

/** Reads a catalogue, or to save time only the messages with these prefixes. English stands in for what it lacks. */
export function readCatalogue(language: Language, prefixes?: readonly string[]): Translate {
  const source = readFileSync(new URL(`${language}.ftl`, FOLDER), 'utf8');
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(prefixes ? excerpt(source, prefixes) : source));
  const format = (id: string, args?: Args): string => {
    const pattern = bundle.getMessage(id)?.value;
    // The parser has already made plain text of a message with no arguments.
    if (typeof pattern === 'string') return pattern;
    const errors: Error[] = [];
    const text = pattern && bundle.formatPattern(pattern, args, errors);
    if (text && errors.length === 0) return text;
    if (language === DEFAULT_LANGUAGE) throw errors[0] ?? new Error(`locales/en.ftl has no message ${id}`);
    return (translatorOf(DEFAULT_LANGUAGE) as typeof format)(id, args);
  };
  // Formatting a number is slow, and every board has the same few small ones.
  const counts = new LRUCache<string, string>({ max: COUNTS_KEPT });
  const translate = (id: string, args?: Args): string => {
    const key = args && keyOfCounts(id, args);
    if (key === undefined) return format(id, args);
    const kept = counts.get(key);
    if (kept !== undefined) return kept;
    const text = format(id, args);
    counts.set(key, text);
    return text;
  };
  return Object.assign(translate, { language }) as Translate;
}

const keptCatalogue = oncePerLanguage(readCatalogue);

/** A catalogue is read on its first use. */
export function translatorOf(language: Language = DEFAULT_LANGUAGE): Translate {
  return keptCatalogue(language);
}

/**
 * Reads only the `typed-` messages. One mistyped guess loads every vocabulary, and whole catalogues would waste memory.
 */
const vocabularyOf = oncePerLanguage((language): Vocabulary => {
  const t = readCatalogue(language, ['typed-']);
  const forms = (word: string): string[] => t(`typed-${word}` as PlainId).split(/\s*,\s*/);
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
