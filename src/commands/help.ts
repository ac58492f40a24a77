import { helpMessage } from '../view/help.ts';
import { defineCommand, repeatable } from './dispatch/command.ts';
import { whisper } from './dispatch/reply.ts';

export const help = defineCommand({
  name: 'mastermind help',
  description: 'command-help',
  options: {},
  repeatable: true,
  run: async ({ t, links, caller }) => whisper(helpMessage(t, links, caller.audience === 'others')),
  controls: { privacy: repeatable(async ({ t }) => whisper({ content: t('privacy') })) },
});
