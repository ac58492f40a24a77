import * as z from 'zod';
import { chosenLanguage, LANGUAGE_CHOICES } from '../game/languages.ts';
import type { Settings } from '../service/players.ts';
import { settingsSchema } from '../service/players.ts';
import { changeSettings } from '../service/records.ts';
import { translatorOf } from '../view/catalogues.ts';
import type { Message } from '../view/components.ts';
import { settingsMessage } from '../view/settings.ts';
import { languageChoice } from '../view/text/account.ts';
import { clientLanguage } from './dispatch/caller.ts';
import { defineCommand, FORGED, type Request } from './dispatch/command.ts';
import { choice, flag } from './dispatch/options.ts';
import { update, whisper } from './dispatch/reply.ts';

const changeSchema = settingsSchema.partial().strict();

/** If the change sets a language, the reply is already in that language. */
async function change(request: Request, changes: Partial<Settings>): Promise<Message> {
  const changed = await changeSettings(request, changes);
  return settingsMessage(translatorOf(changed.language ?? clientLanguage(request.interaction)), changed);
}

export const settings = defineCommand({
  name: 'mastermind settings',
  description: 'command-settings',
  options: {
    display: choice('option-display', settingsSchema.shape.display.options, (t, display) =>
      t(`choice-display-${display}`),
    ),
    sound: flag('option-sound'),
    global: flag('option-global'),
    language: choice('option-language', LANGUAGE_CHOICES, languageChoice),
  },
  run: async (request, { language, ...others }) =>
    whisper(await change(request, language ? { ...others, language: chosenLanguage(language) } : others)),
  controls: {
    async setting(request, [name, value]) {
      const parsed = changeSchema.safeParse({ [name]: z.stringbool().safeParse(value).data ?? value });
      return parsed.success ? update(await change(request, parsed.data)) : FORGED;
    },
    async language(request, _, value) {
      const chosen = LANGUAGE_CHOICES.find((known) => known === value);
      return chosen ? update(await change(request, { language: chosenLanguage(chosen) })) : FORGED;
    },
  },
});
