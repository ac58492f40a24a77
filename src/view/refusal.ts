import { ButtonStyle } from 'discord-api-types/v10';
import { LABELS } from '../locales/common.ts';
import { cause, quitNth } from '../locales/refusals.ts';
import { controlId } from '../service/controls.ts';
import type { Refusal } from '../service/refusal.ts';
import { reviewButton, startLike } from './board-controls.ts';
import type { Button, Message } from './components.ts';
import { button, row } from './components.ts';

const BUTTONS_PER_ROW = 5;

function offers(refusal: Refusal): Button[] {
  switch (refusal.refused) {
    case 'no-game':
      if (refusal.last) return [startLike(refusal.last), ...reviewButton(refusal.last)];
      return [
        button(
          LABELS.start,
          refusal.choice === 'channel' ? controlId('together') : controlId('start', undefined, undefined),
          ButtonStyle.Primary,
        ),
      ];
    case 'over':
      return [startLike(refusal.board)];
    case 'not-yours':
      return [startLike(refusal.game)];
    // A game may be in a thread or a server that the player can no longer reach.
    case 'too-many-games':
      return refusal.games
        .slice(0, BUTTONS_PER_ROW)
        .map(({ id }, index) => button(quitNth(index), controlId('quit', id)));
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
