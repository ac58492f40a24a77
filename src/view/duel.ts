import { ButtonStyle } from 'discord-api-types/v10';
import type { Duel } from '../game/duel.ts';
import { DUEL_LABELS, duelLines, duelTitle, invitationPing } from '../locales/duel.ts';
import { cardMessage } from './card.ts';
import { button, controlId, type Message, type Row, row, TINTS } from './components.ts';

function duelControls({ id, accepted, end }: Duel): Row[] {
  const control = (
    name: keyof typeof DUEL_LABELS,
    style?: ButtonStyle.Success | ButtonStyle.Primary,
  ): Row['components'][number] => button(DUEL_LABELS[name], controlId(name, id), style);
  if (end) return [];
  if (accepted) return [row(control('play', ButtonStyle.Primary), control('result'))];
  return [row(control('accept', ButtonStyle.Success), control('decline'))];
}

/** Where a duel stands. It holds no code and no guess, so anyone may see it. */
export function duelMessage(duel: Duel, lead?: string): Message {
  const color = duel.end === 'played' ? TINTS.won : TINTS.plain;
  const [headline = '', ...lines] = [...(lead ? [lead] : []), ...duelLines(duel)];
  const card = { headline, title: duelTitle(duel), body: lines.join('\n'), color };
  return { ...cardMessage(card, 'colors'), components: duelControls(duel) };
}

/** The one message of ours that pings anyone. */
export function invitationMessage(duel: Duel, inviteeId: string): Message {
  return {
    ...duelMessage(duel, invitationPing(inviteeId)),
    allowed_mentions: { parse: [], users: [inviteeId] },
  };
}
