import { readFile } from 'node:fs/promises';
import { type APIInteraction, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { FormData } from 'undici';
import type { Reply } from '../commands/dispatch/reply.ts';
import { RESPONSE_TIME } from '../game/calendar.ts';
import type { Attachment } from '../outbox/courier.ts';
import type { CallResult, Sender } from './sender.ts';

export async function bodyOf(payload: unknown, files: readonly Attachment[] | undefined): Promise<FormData | string> {
  if (!files?.length) return JSON.stringify(payload);
  const form = new FormData();
  form.append('payload_json', JSON.stringify(payload));
  for (const [index, file] of files.entries()) {
    const content = 'path' in file ? await readFile(file.path) : 'text' in file ? file.text : file.data;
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
    body: await bodyOf(response, files),
    deadline: madeAt + RESPONSE_TIME,
    patience: 1000,
  });
}
