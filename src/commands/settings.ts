import { DISPLAY_NAMES, settingsText } from '../locales/account.ts';
import { settingsSchema } from '../service/players.ts';
import { changeSettings } from '../service/records.ts';
import { defineCommand } from './dispatch/command.ts';
import { choice, flag } from './dispatch/options.ts';
import { whisper } from './dispatch/reply.ts';

export const settings = defineCommand({
  name: 'mastermind settings',
  description: 'See or change your settings',
  options: {
    display: choice('How boards look', settingsSchema.shape.display.options, (display) => DISPLAY_NAMES[display]),
    sound: flag('Attach a jingle to a win and to a loss'),
    global: flag('Appear by name on the global leaderboards'),
  },
  run: async (request, changes) => whisper({ content: settingsText(await changeSettings(request, changes)) }),
});
