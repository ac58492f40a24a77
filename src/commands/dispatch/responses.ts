import { InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import { TROUBLE } from '../../locales/refusals.ts';
import type { Message, Modal } from '../../view/components.ts';
import type { Reply } from './reply.ts';

const NO_MENTIONS: Message['allowed_mentions'] = { parse: [] };

/** A message that pings nobody, unless it says whom. */
export function quiet(message: Message): Message {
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
  const data = { content: '', embeds: [], components: [], ...quiet(message) };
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

/** A deferral fixes who sees its message, so a reply that is for other eyes follows it as a message of its own. */
export function afterDeferral({ response: deferral }: Reply, reply: Reply): Reply {
  if (deferral.type !== InteractionResponseType.DeferredChannelMessageWithSource) return reply;
  if (!('data' in reply.response)) return reply;
  const message = reply.response.data as Message;
  if (isEphemeral(deferral.data) === isEphemeral(message)) return reply;
  return { ...say({ content: TROUBLE.apart }), followUp: message };
}

/** What a message must say of the files that are sent with it. */
export function attachmentsOf(files: Reply['files']): Message {
  return files ? { attachments: files.map(({ name }, id) => ({ id: String(id), filename: name })) } : {};
}
