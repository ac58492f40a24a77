import { readFile } from 'node:fs/promises';
import { type APIInteraction, InteractionResponseType, RESTJSONErrorCodes } from 'discord.js';
import { FormData } from 'undici';
import type { Reply } from '../commands/dispatch/reply.ts';
import type { Attachment } from '../outbox/courier.ts';
import type { Answer, Call, Outbox } from './outbox.ts';

/** Discord takes a first response for this long. */
export const DEADLINE = 3000;
/** The token lasts 15 minutes, but nobody waits that long for a reply. */
const WEBHOOK_DEADLINE = 30_000;

async function multipart(payload: unknown, files: readonly Attachment[]): Promise<FormData> {
  const form = new FormData();
  form.append('payload_json', JSON.stringify(payload));
  for (const [index, file] of files.entries()) {
    const content = 'path' in file ? await readFile(file.path) : 'text' in file ? file.text : file.data;
    form.append(`files[${index}]`, new Blob([content], { type: file.type }), file.name);
  }
  return form;
}

export function succeeded({ status }: Answer): boolean {
  return status >= 200 && status < 300;
}

export function answeredAlready({ failure }: Answer): boolean {
  return failure?.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** Sends the first response by the callback route. */
export async function sendResponse(
  outbox: Outbox,
  { id, token }: APIInteraction,
  { response, files }: Reply,
  arrivedAt: number,
): Promise<Answer> {
  return await outbox.send({
    method: 'POST',
    route: `/interactions/${id}/${token}/callback`,
    body: files?.length ? await multipart(response, files) : JSON.stringify(response),
    deadline: arrivedAt + DEADLINE,
    patience: 1000,
  });
}

/** Sends what a reply has besides the response that Discord took, and stops at the first call that fails. */
export async function sendRest(outbox: Outbox, interaction: APIInteraction, reply: Reply): Promise<Answer | undefined> {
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

  for (const { method, message, files } of messages) {
    const answer = await outbox.send({
      method,
      route: method === 'POST' ? webhook : `${webhook}/messages/@original`,
      body: files?.length ? await multipart(message, files) : JSON.stringify(message),
      deadline: performance.now() + WEBHOOK_DEADLINE,
      // Longer than for a response: Discord refuses a second response, but would post a second follow-up.
      patience: 5000,
    });
    if (!succeeded(answer)) return answer;
  }
  return undefined;
}
