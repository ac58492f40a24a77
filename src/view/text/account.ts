import type { Language } from '../../game/languages.ts';
import { AUTOMATIC, LANGUAGE_NAMES } from '../../game/languages.ts';
import { DEFAULT_MODE } from '../../game/rules.ts';
import type { Defaults } from '../../service/places.ts';
import type { Settings } from '../../service/players.ts';
import type { Translate } from '../catalogues.ts';
import { nameOf } from './common.ts';
import { difficultyChoice, modeName } from './rules.ts';

function onOff(value: boolean | undefined): { readonly state: 'on' | 'off' } {
  return { state: value ? 'on' : 'off' };
}

export function languageChoice(t: Translate, language: Language | typeof AUTOMATIC): string {
  return language === AUTOMATIC ? t('choice-language-auto') : LANGUAGE_NAMES[language];
}

export function settingsText(t: Translate, { display, sound, global, language }: Settings): string {
  return [
    t('settings-title'),
    t('settings-display', { display }),
    t('settings-sound', onOff(sound)),
    t('settings-global', onOff(global)),
    language ? t('settings-language', { language: LANGUAGE_NAMES[language] }) : t('settings-language-auto'),
  ].join('\n');
}

export function defaultsText(t: Translate, defaults: Defaults): string {
  const { mode = DEFAULT_MODE, difficulty, private: hidden, tidy = true, language } = defaults;
  return [
    t('defaults-title'),
    t('defaults-mode', { mode: modeName(t, mode) }),
    difficulty === undefined
      ? t('defaults-difficulty-usual')
      : t('defaults-difficulty', { difficulty: difficultyChoice(t, difficulty) }),
    t('defaults-private', onOff(hidden)),
    t('defaults-tidy', onOff(tidy)),
    language ? t('defaults-language', { language: LANGUAGE_NAMES[language] }) : t('defaults-language-auto'),
    `-# ${t('defaults-note')}`,
  ].join('\n');
}

export function exclusionText(t: Translate, player: { readonly name: string }, excluded: boolean): string {
  return t(excluded ? 'admin-excluded' : 'admin-included', { name: nameOf(t, player) });
}
