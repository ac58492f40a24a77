import { ButtonStyle } from 'discord-api-types/v10';
import { seriesOf } from '../game/daily.ts';
import { controlId } from '../service/controls.ts';
import type { Refusal } from '../service/refusal.ts';
import { reviewButton, startLike } from './board-controls.ts';
import type { Translate } from './catalogues.ts';
import type { Button, Message } from './components.ts';
import { button, row } from './components.ts';
import { cause } from './text/refusals.ts';

const BUTTONS_PER_ROW = 5;

function offers(t: Translate, refusal: Refusal): Button[] {
  switch (refusal.refused) {
    case 'no-game':
      if (refusal.last) return [startLike(t, refusal.last), ...reviewButton(t, refusal.last)];
      return [
        button(
          t('button-start'),
          refusal.choice === 'channel' ? controlId('together') : controlId('start', undefined, undefined),
          ButtonStyle.Primary,
        ),
      ];
    case 'over':
      return [startLike(t, refusal.board)];
    case 'not-yours':
      return [startLike(t, refusal.game)];
    // A game may be in a thread or a server that the player can no longer reach.
    case 'too-many-games':
      return refusal.games
        .slice(0, BUTTONS_PER_ROW)
        .map(({ id }, index) => button(t('button-quit-nth', { number: index + 1 }), controlId('quit', id)));
    case 'challenge':
      return [button(t('button-try-again'), controlId('challenge', seriesOf(refusal)), ButtonStyle.Primary)];
    default:
      return [];
  }
}

export function refusalMessage(t: Translate, refusal: Refusal): Message {
  const buttons = offers(t, refusal);
  return { content: cause(t, refusal), components: buttons.length > 0 ? [row(...buttons)] : [] };
}
