import { type APIInteraction, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import * as z from 'zod';
import { SECOND } from '../../game/calendar.ts';
import { takeNews } from '../../outbox/news.ts';
import { receipts } from '../../outbox/targets.ts';
import { isRefusal } from '../../service/refusal.ts';
import { table } from '../../store/tables.ts';
import type { Message } from '../../view/components.ts';
import { refusalMessage } from '../../view/refusal.ts';
import type { Request } from './command.ts';
import { showAgain } from './present.ts';
import { type Reply, suggest, whisper, withNews } from './reply.ts';
import { type Route, TOPICS } from './router.ts';

/** A reply, and what became of the interaction. */
export interface Result {
  readonly outcome: 'ok' | 'refused' | 'repeat' | 'limited' | 'busy' | 'error';
  readonly reply: Reply;
}

/**
 * By interaction: a reply that cannot be drawn again. It is large, so it is kept only until Discord has stopped
 * waiting.
 */
const replies = table('reply', z.custom<Reply>(), 30 * SECOND);

/** Autocomplete cannot show a message, so it goes without suggestions instead. */
export function tell({ type }: APIInteraction, message: Message): Reply {
  return type === InteractionType.ApplicationCommandAutocomplete ? suggest([]) : whisper(message);
}

function canCarryNews({ response }: Reply): boolean {
  return (
    response.type === InteractionResponseType.ChannelMessageWithSource ||
    response.type === InteractionResponseType.UpdateMessage
  );
}

/** Runs the handler unless the interaction has a receipt, and leaves one in the same commit as its changes. */
export async function answerOnce(request: Request, route: Route): Promise<Result> {
  const { tx, id, interaction, t } = request;
  const receipt = route.repeatable ? undefined : await tx.get(receipts, id);
  if (receipt) {
    const first = receipt.shown ? await showAgain(request, receipt.shown, receipt.replaces) : await tx.get(replies, id);
    return { outcome: 'repeat', reply: first ?? tell(interaction, { content: t('trouble-repeat') }) };
  }
  const answer = await route.run(request);
  const reply = isRefusal(answer) ? tell(interaction, refusalMessage(request.t, answer)) : answer;
  // A refusal gets a receipt too. Otherwise a second delivery might play a guess that the player saw refused.
  if (!route.repeatable) {
    tx.put(receipts, id, { token: interaction.token, shown: reply.shown, replaces: reply.board?.replaces });
    if (!reply.shown) tx.put(replies, id, reply);
  }
  const news = canCarryNews(reply) ? await takeNews(request, TOPICS) : undefined;
  return { outcome: reply === answer ? 'ok' : 'refused', reply: news ? withNews(reply, news) : reply };
}
