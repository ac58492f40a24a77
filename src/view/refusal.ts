import { ButtonStyle } from 'discord-api-types/v10';
import { LABELS } from '../locales/common.ts';
import { cause, quitNth } from '../locales/refusals.ts';
import type { Refusal } from '../play/refusal.ts';
import { reviewButton } from './board-controls.ts';
import { type Button, button, controlId, type Message, row } from './components.ts';

const BUTTONS_PER_ROW = 5;

function offers(refusal: Refusal): Button[] {
  const start = (mode: string): Button => button(LABELS.start, controlId('start', mode), ButtonStyle.Primary);
  switch (refusal.refused) {
    case 'no-game':
      return [start(''), ...(refusal.last ? reviewButton(refusal.last) : [])];
    case 'over':
      return [start(refusal.board.mode)];
    case 'not-yours':
      return [start(refusal.mode)];
    // A game may be in a thread or a server that the player can no longer reach.
    case 'too-many-games':
      return refusal.seats
        .slice(0, BUTTONS_PER_ROW)
        .map(({ game }, index) => button(quitNth(index), controlId('quit', game)));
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
