import { PRIVACY_POLICY } from '../locales/help.ts';
import { helpMessage } from '../view/help.ts';
import { defineCommand, repeatable } from './dispatch/command.ts';
import { whisper } from './dispatch/reply.ts';

export const help = defineCommand({
  name: 'mastermind help',
  description: 'See what there is to play, the privacy policy, and where to report a problem',
  options: {},
  repeatable: true,
  run: async ({ links, caller }) => whisper(helpMessage(links, caller.audience === 'others')),
  controls: { privacy: repeatable(async () => whisper({ content: PRIVACY_POLICY })) },
});
