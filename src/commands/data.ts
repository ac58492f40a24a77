import { controlId } from '../service/controls.ts';
import { deleteData, exportData } from '../service/data.ts';
import { confirmation } from '../view/components.ts';
import { defineCommand, FORGED } from './dispatch/command.ts';
import { choice, required } from './dispatch/options.ts';
import { attachmentsOf, DEFER_UPDATE, deferMessage, update, whisper } from './dispatch/reply.ts';

export const data = defineCommand({
  name: 'mastermind data',
  description: 'command-data',
  options: {
    action: required(choice('option-action', ['export', 'delete'], (t, action) => t(`choice-action-${action}`))),
  },
  repeatable: true,
  async run(request, { action }) {
    if (action === 'delete')
      return whisper(
        confirmation(
          request.t,
          request.t('data-question'),
          request.t('data-button'),
          controlId('delete', request.caller.id),
        ),
      );
    const exported = await request.patiently(deferMessage(true), () => exportData(request));
    const files = [{ name: 'mastermind-data.json', type: 'application/json', text: JSON.stringify(exported) }];
    return { ...whisper({ content: request.t('data-exported'), ...attachmentsOf(files) }), files };
  },
  controls: {
    async delete(request, [playerId]) {
      if (playerId !== request.caller.id) return FORGED;
      await request.patiently(DEFER_UPDATE, () => deleteData(request));
      return update({ content: request.t('data-deleted') });
    },
  },
});
