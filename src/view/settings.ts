import { SETTING_LABELS, settingsText } from '../locales/account.ts';
import { controlId } from '../service/controls.ts';
import type { Settings } from '../service/players.ts';
import { button, type Message, row } from './components.ts';

/** A button names the value that it sets, so that one on an old message still does what it says. */
export function settingsMessage(settings: Settings): Message {
  const components = Object.entries(SETTING_LABELS).map(([name, labels]) => {
    const others = Object.entries(labels).filter(([value]) => value !== String(settings[name as keyof Settings]));
    return row(...others.map(([value, label]) => button(label, controlId('setting', name, value))));
  });
  return { content: settingsText(settings), components };
}
