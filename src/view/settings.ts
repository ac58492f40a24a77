import { AUTOMATIC, LANGUAGE_CHOICES } from '../game/languages.ts';
import { controlId } from '../service/controls.ts';
import type { Settings } from '../service/players.ts';
import type { Translate } from './catalogues.ts';
import { button, type Message, row, selectRow } from './components.ts';
import { languageChoice, settingsText } from './text/account.ts';

/** A button names the value that it sets, so that one on an old message still does what it says. */
export function settingsMessage(t: Translate, settings: Settings): Message {
  const { sound, global, language = AUTOMATIC } = settings;
  const display = settings.display === 'text' ? 'colors' : 'text';
  const buttons = [
    button(t(`settings-use-${display}`), controlId('setting', 'display', display)),
    button(t(sound ? 'settings-sound-off' : 'settings-sound-on'), controlId('setting', 'sound', String(!sound))),
    button(t(global ? 'settings-global-off' : 'settings-global-on'), controlId('setting', 'global', String(!global))),
  ];
  const languages = LANGUAGE_CHOICES.map((value) => ({
    label: languageChoice(t, value),
    value,
    default: value === language,
  }));
  return {
    content: settingsText(t, settings),
    components: [...buttons.map((one) => row(one)), selectRow(controlId('language'), t('menu-language'), languages)],
  };
}
