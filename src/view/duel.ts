import { ButtonStyle } from 'discord-api-types/v10';
import type { Duel } from '../kinds/duel.ts';
import { controlId } from '../service/controls.ts';
import { cardMessage } from './card.ts';
import type { Translate } from './catalogues.ts';
import { labelled, type Message, type Row, row, TINTS } from './components.ts';
import { duelLines, duelTitle } from './text/duel.ts';

function duelControls(t: Translate, { id, accepted, end }: Duel): Row[] {
  if (end) return [];
  if (accepted)
    return [row(labelled(t, controlId('play', id), ButtonStyle.Primary), labelled(t, controlId('result', id)))];
  return [row(labelled(t, controlId('accept', id), ButtonStyle.Success), labelled(t, controlId('decline', id)))];
}

/** Where a duel stands. It holds no code and no guess, so anyone may see it. */
export function duelMessage(t: Translate, duel: Duel, lead?: string): Message {
  const color = duel.end === 'played' ? TINTS.won : TINTS.plain;
  const [headline = '', ...lines] = [...(lead ? [lead] : []), ...duelLines(t, duel)];
  const card = { headline, title: duelTitle(t, duel), body: lines.join('\n'), color };
  return { ...cardMessage(card, 'colors'), components: duelControls(t, duel) };
}

export function invitationMessage(t: Translate, duel: Duel, inviteeId: string): Message {
  return {
    ...duelMessage(t, duel, t('duel-invitation', { name: `<@${inviteeId}>` })),
    allowed_mentions: { parse: [], users: [inviteeId] },
  };
}

/** A line that pings those whom it is for, with the card's buttons while the duel runs. */
export function duelAnnouncement(t: Translate, duel: Duel, line: string, playerIds: readonly string[]): Message {
  return {
    content: [...playerIds.map((id) => `<@${id}>`), line].join(' '),
    components: duelControls(t, duel),
    allowed_mentions: { parse: [], users: [...playerIds] },
  };
}
