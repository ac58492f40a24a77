import { ButtonStyle } from 'discord-api-types/v10';
import type { Duel } from '../kinds/duel.ts';
import { duelLines, duelTitle, invitationPing } from '../locales/duel.ts';
import { controlId } from '../service/controls.ts';
import { cardMessage } from './card.ts';
import { labelled, type Message, type Row, row, TINTS } from './components.ts';

function duelControls({ id, accepted, end }: Duel): Row[] {
  if (end) return [];
  if (accepted) return [row(labelled(controlId('play', id), ButtonStyle.Primary), labelled(controlId('result', id)))];
  return [row(labelled(controlId('accept', id), ButtonStyle.Success), labelled(controlId('decline', id)))];
}

/** Where a duel stands. It holds no code and no guess, so anyone may see it. */
export function duelMessage(duel: Duel, lead?: string): Message {
  const color = duel.end === 'played' ? TINTS.won : TINTS.plain;
  const [headline = '', ...lines] = [...(lead ? [lead] : []), ...duelLines(duel)];
  const card = { headline, title: duelTitle(duel), body: lines.join('\n'), color };
  return { ...cardMessage(card, 'colors'), components: duelControls(duel) };
}

export function invitationMessage(duel: Duel, inviteeId: string): Message {
  return {
    ...duelMessage(duel, invitationPing(inviteeId)),
    allowed_mentions: { parse: [], users: [inviteeId] },
  };
}

/** A line that pings those whom it is for, with the card's buttons while the duel runs. */
export function duelAnnouncement(duel: Duel, line: string, playerIds: readonly string[]): Message {
  return {
    content: [...playerIds.map((id) => `<@${id}>`), line].join(' '),
    components: duelControls(duel),
    allowed_mentions: { parse: [], users: [...playerIds] },
  };
}
