import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  MessageFlags,
} from 'discord-api-types/v10';
import type { Address } from '../../game/game.ts';
import type { Attachment, Courier, Sent } from '../../outbox/courier.ts';
import type { Shown } from '../../outbox/targets.ts';
import type { Translate } from '../../view/catalogues.ts';
import type { Message, Modal } from '../../view/components.ts';
import type { Picture } from '../../view/pictures/png.ts';

/** The answer to one interaction, as plain data that any front end can deliver. */
export interface Reply {
  readonly response: APIInteractionResponse;
  /** The response lists these in its `attachments`, in order. */
  readonly files?: readonly Attachment[];
  /** Further messages, to send only if Discord took the response. */
  readonly followUps?: readonly Message[];
  /** Present when the response is a deferral: the real reply, which never rejects. */
  readonly later?: Promise<Reply>;
  /** It is a game's new board, and `replaces` is the old one, to delete once this is out. */
  readonly board?: { readonly replaces?: Address | undefined };
  /**
   * Drawn after the commit, for its first embed. It cannot be stored with a receipt, so only a repeatable command has
   * one.
   */
  readonly picture?: Picture;
  /** Its last follow-up is the caller's news. */
  readonly hasNews?: boolean;
  /** For the receipt, which can then do without a copy of the reply. */
  readonly shown?: Shown;
}

/** Answers any interaction but a ping within Discord's deadline, counted from `arrivedAt` (`performance.now()`). Never rejects. */
export type Handle = (interaction: APIInteraction, arrivedAt: number) => Promise<Reply>;

const NO_MENTIONS: Message['allowed_mentions'] = { parse: [] };

/** A message that pings nobody, unless it says whom. */
function quiet(message: Message): Message {
  return { allowed_mentions: NO_MENTIONS, ...message };
}

/** A new message, for the channel or for the caller alone. */
export function say(message: Message, ephemeral = false): Reply {
  const data = quiet(message);
  if (ephemeral) data.flags = MessageFlags.Ephemeral;
  return { response: { type: InteractionResponseType.ChannelMessageWithSource, data } };
}

export function whisper(message: Message): Reply {
  return say(message, true);
}

/** Replaces the whole of the message whose control was used. */
export function update(message: Message): Reply {
  const data = { content: '', embeds: [], components: [], attachments: [], ...quiet(message) };
  return { response: { type: InteractionResponseType.UpdateMessage, data } };
}

export function ask(modal: Modal): Reply {
  return { response: { type: InteractionResponseType.Modal, data: modal } };
}

export function suggest(choices: { name: string; value: string }[]): Reply {
  return { response: { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } } };
}

/** Promises a new message. Whether it is ephemeral cannot be changed afterwards. */
export function deferMessage(ephemeral: boolean): Reply {
  const data = ephemeral ? { flags: MessageFlags.Ephemeral } : {};
  return { response: { type: InteractionResponseType.DeferredChannelMessageWithSource, data } };
}

export const DEFER_UPDATE: Reply = { response: { type: InteractionResponseType.DeferredMessageUpdate } };

export function isEphemeral(message: { readonly flags?: number } | undefined): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** A deferral decides whether its message is ephemeral. A reply that needs the opposite is sent as a follow-up. */
export function afterDeferral(t: Translate, { response: deferral }: Reply, reply: Reply): Reply {
  if (deferral.type !== InteractionResponseType.DeferredChannelMessageWithSource) return reply;
  if (!('data' in reply.response)) return reply;
  const message = reply.response.data as Message;
  if (isEphemeral(deferral.data) === isEphemeral(message)) return reply;
  return {
    ...say({ content: t('trouble-apart') }),
    followUps: [message, ...(reply.followUps ?? [])],
    hasNews: reply.hasNews,
  };
}

/** What a message must say of the files that are sent with it. */
export function attachmentsOf(files: Reply['files'], description?: string): Message {
  return files ? { attachments: files.map(({ name }, id) => ({ id: String(id), filename: name, description })) } : {};
}

export function withPicture(reply: Reply, png: Uint8Array, alt: string): Reply {
  const files = [{ name: 'picture.png', type: 'image/png', data: png }];
  const { type, data } = reply.response as { type: InteractionResponseType.UpdateMessage; data: Message };
  const [first, ...others] = data.embeds ?? [];
  const embeds = [{ ...first, image: { url: 'attachment://picture.png' } }, ...others];
  return { ...reply, files, response: { type, data: { ...data, embeds, ...attachmentsOf(files, alt) } } };
}

export function withNews(reply: Reply, news: string): Reply {
  const message = quiet({ content: news, flags: MessageFlags.Ephemeral });
  return { ...reply, followUps: [...(reply.followUps ?? []), message], hasNews: true };
}

/** Whether more than the response has to be sent. */
export function hasRest({ later, followUps }: Reply): boolean {
  return Boolean(later || followUps);
}

/**
 * Sends what a reply has besides its response, and stops at the first call that fails. After a deferral the real reply
 * edits the response, except that a new message after a deferred update is a follow-up.
 */
export async function sendRest(courier: Courier, token: string, first: Reply, final: Reply): Promise<Sent['status']> {
  if (final !== first && 'data' in final.response) {
    const message = final.response.data as Message;
    const isNew =
      first.response.type === InteractionResponseType.DeferredMessageUpdate &&
      final.response.type === InteractionResponseType.ChannelMessageWithSource;
    const sent = await (isNew
      ? courier.followUp(token, message, final.files)
      : courier.edit({ token }, message, final.files));
    if (sent.status !== 'sent') return sent.status;
  }
  for (const message of final.followUps ?? []) {
    const { status } = await courier.followUp(token, message);
    if (status !== 'sent') return status;
  }
  return 'sent';
}
