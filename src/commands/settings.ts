import { z } from 'zod';
import { DISPLAY_NAMES } from '../locales/account.ts';
import { settingsSchema } from '../service/players.ts';
import { changeSettings } from '../service/records.ts';
import { settingsMessage } from '../view/settings.ts';
import { defineCommand, FORGED } from './dispatch/command.ts';
import { choice, flag } from './dispatch/options.ts';
import { update, whisper } from './dispatch/reply.ts';

const changeSchema = settingsSchema.partial().strict();

export const settings = defineCommand({
  name: 'mastermind settings',
  description: 'See or change your settings',
  options: {
    display: choice('How boards look', settingsSchema.shape.display.options, (display) => DISPLAY_NAMES[display]),
    sound: flag('Attach a jingle to a win and to a loss'),
    global: flag('Appear by name on the global leaderboards'),
  },
  run: async (request, changes) => whisper(settingsMessage(await changeSettings(request, changes))),
  controls: {
    async setting(request, [name, value]) {
      const change = changeSchema.safeParse({ [name]: z.stringbool().safeParse(value).data ?? value });
      return change.success ? update(settingsMessage(await changeSettings(request, change.data))) : FORGED;
    },
  },
});
