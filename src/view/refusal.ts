import { ButtonStyle } from 'discord-api-types/v10';
import { LABELS } from '../locales/common.ts';
import { cause } from '../locales/refusals.ts';
import type { Refusal } from '../play/refusal.ts';
import { reviewButton } from './board-controls.ts';
import { type Button, button, controlId, type Message, row } from './components.ts';

function offers(refusal: Refusal): Button[] {
  const start = (mode: string): Button => button(LABELS.start, controlId('start', mode), ButtonStyle.Primary);
  switch (refusal.refused) {
    case 'no-game':
      return [start(''), ...(refusal.last ? reviewButton(refusal.last) : [])];
    case 'over':
      return [start(refusal.board.mode)];
    case 'not-yours':
      return [start(refusal.mode)];
    case 'challenge':
      return [button(LABELS.tryAgain, controlId('challenge', refusal.mode), ButtonStyle.Primary)];
    default:
      return [];
  }
}

export function refusalMessage(refusal: Refusal): Message {
  const buttons = offers(refusal);
  return { content: cause(refusal), components: buttons.length > 0 ? [row(...buttons)] : [] };
}
