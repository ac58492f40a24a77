import { DATA_TEXT } from '../locales/account.ts';
import { controlId } from '../service/controls.ts';
import { deleteData, exportData } from '../service/data.ts';
import { confirmation } from '../view/components.ts';
import { defineCommand, FORGED } from './dispatch/command.ts';
import { choice, required } from './dispatch/options.ts';
import { attachmentsOf, DEFER_UPDATE, deferMessage, update, whisper } from './dispatch/reply.ts';

export const data = defineCommand({
  name: 'mastermind data',
  description: 'Export or delete all that is stored about you',
  options: { action: required(choice('What to do', ['export', 'delete'])) },
  repeatable: true,
  async run(request, { action }) {
    if (action === 'delete')
      return whisper(confirmation(DATA_TEXT.confirm, DATA_TEXT.button, controlId('delete', request.caller.id)));
    const exported = await request.patiently(deferMessage(true), () => exportData(request));
    const files = [{ name: 'mastermind-data.json', type: 'application/json', text: JSON.stringify(exported) }];
    return { ...whisper({ content: DATA_TEXT.exported, ...attachmentsOf(files) }), files };
  },
  controls: {
    async delete(request, [playerId]) {
      if (playerId !== request.caller.id) return FORGED;
      await request.patiently(DEFER_UPDATE, () => deleteData(request));
      return update({ content: DATA_TEXT.deleted });
    },
  },
});
