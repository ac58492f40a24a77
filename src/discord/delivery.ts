import { readFileSync } from 'node:fs';
import { type APIInteraction, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { FormData } from 'undici';
import type { Reply } from '../commands/dispatch/reply.ts';
import { RESPONSE_TIME } from '../game/calendar.ts';
import type { Attachment } from '../outbox/courier.ts';
import type { CallResult } from './attempt.ts';
import type { Call } from './sender.ts';

export function bodyOf(payload: unknown, files: readonly Attachment[] | undefined): FormData | Buffer {
  if (!files?.length) return Buffer.from(JSON.stringify(payload));
  const form = new FormData();
  form.append('payload_json', JSON.stringify(payload));
  for (const [index, file] of files.entries()) {
    const content = 'path' in file ? readFileSync(file.path) : 'text' in file ? file.text : file.data;
    form.append(
      `files[${index}]`,
      new Blob([content as string | NodeJS.NonSharedUint8Array], { type: file.type }),
      file.name,
    );
  }
  return form;
}

export function succeeded({ status }: CallResult): boolean {
  return status >= 200 && status < 300;
}

export function answeredAlready({ failure }: CallResult): boolean {
  return failure?.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** The first response, as a call on the callback route. */
export function callbackOf({ id, token }: APIInteraction, { response, files }: Reply, madeAt: number): Call {
  return {
    method: 'POST',
    route: `/interactions/${id}/${token}/callback`,
    body: bodyOf(response, files),
    deadline: madeAt + RESPONSE_TIME,
    patience: 1000,
  };
}
