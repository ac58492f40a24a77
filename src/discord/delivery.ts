import { readFile } from 'node:fs/promises';
import { type APIInteraction, InteractionResponseType, RESTJSONErrorCodes } from 'discord.js';
import { FormData } from 'undici';
import type { Attachment, Reply } from '../commands/reply.ts';
import type { Call, CallResult, Sender } from './sender.ts';

/** Discord takes a first response for this long. */
export const DEADLINE = 3000;
/** The token lasts 15 minutes, but nobody waits that long for a reply. */
const WEBHOOK_DEADLINE = 30_000;

async function multipart(payload: unknown, files: readonly Attachment[]): Promise<FormData> {
  const form = new FormData();
  form.append('payload_json', JSON.stringify(payload));
  for (const [index, file] of files.entries()) {
    const content = 'text' in file ? file.text : await readFile(file.path);
    form.append(`files[${index}]`, new Blob([content], { type: file.type }), file.name);
  }
  return form;
}

export function succeeded({ status }: CallResult): boolean {
  return status >= 200 && status < 300;
}

export function answeredAlready({ failure }: CallResult): boolean {
  return failure?.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** Sends the first response by the callback route. */
export async function sendResponse(
  sender: Sender,
  { id, token }: APIInteraction,
  { response, files }: Reply,
  madeAt: number,
): Promise<CallResult> {
  return await sender.send({
    method: 'POST',
    route: `/interactions/${id}/${token}/callback`,
    body: files?.length ? await multipart(response, files) : JSON.stringify(response),
    deadline: madeAt + DEADLINE,
    patience: 1000,
  });
}

/** Sends what a reply has besides the response that Discord took. Stops at the first call that fails, and gives the last result. */
export async function sendRest(
  sender: Sender,
  interaction: APIInteraction,
  reply: Reply,
): Promise<CallResult | undefined> {
  const webhook = `/webhooks/${interaction.application_id}/${interaction.token}`;
  const messages: { method: Call['method']; message: unknown; files?: readonly Attachment[] }[] = [];
  const later = await reply.later;
  if (later && 'data' in later.response) {
    const isNew =
      reply.response.type === InteractionResponseType.DeferredMessageUpdate &&
      later.response.type === InteractionResponseType.ChannelMessageWithSource;
    messages.push({ method: isNew ? 'POST' : 'PATCH', message: later.response.data, files: later.files });
  }
  for (const message of [reply.followUp, later?.followUp]) if (message) messages.push({ method: 'POST', message });

  let result: CallResult | undefined;
  for (const { method, message, files } of messages) {
    result = await sender.send({
      method,
      route: method === 'POST' ? webhook : `${webhook}/messages/@original`,
      body: files?.length ? await multipart(message, files) : JSON.stringify(message),
      deadline: performance.now() + WEBHOOK_DEADLINE,
      // Longer than for a response: Discord refuses a second response, but would post a second follow-up.
      patience: 5000,
    });
    if (!succeeded(result)) break;
  }
  return result;
}
