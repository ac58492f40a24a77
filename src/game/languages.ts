import * as z from 'zod';

/** Every language, under its own name. Each has a catalogue, `locales/<tag>.ftl`. */
export const LANGUAGE_NAMES = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português',
  fr: 'Français',
  de: 'Deutsch',
  it: 'Italiano',
  nl: 'Nederlands',
  id: 'Bahasa Indonesia',
  ru: 'Русский',
  ja: '日本語',
  ko: '한국어',
  'zh-CN': '简体中文',
  'zh-TW': '繁體中文',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** Also the language of whatever was stored without one. */
export const DEFAULT_LANGUAGE = 'en' satisfies Language;

/** The choice that clears a language setting. */
export const AUTOMATIC = 'auto';

export function withoutRegion(tag: string): string {
  const dash = tag.indexOf('-');
  return dash < 0 ? tag : tag.slice(0, dash);
}

const BY_BASE = new Map(LANGUAGES.toReversed().map((language) => [withoutRegion(language), language]));

/** The language that serves a locale: `es` serves both `es-ES` and `es-419`. */
export function languageOf(locale: string | undefined): Language | undefined {
  if (locale === undefined || Object.hasOwn(LANGUAGE_NAMES, locale)) return locale as Language | undefined;
  return BY_BASE.get(withoutRegion(locale));
}

export const LANGUAGE_CHOICES = [AUTOMATIC, ...LANGUAGES] as const;

/** What to store for one of those choices. */
export function chosenLanguage(choice: (typeof LANGUAGE_CHOICES)[number]): Language | undefined {
  return choice === AUTOMATIC ? undefined : choice;
}

export const languageSchema = z.enum(LANGUAGES);
