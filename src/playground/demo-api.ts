import * as z from 'zod';
import { DEFAULT_LANGUAGE, LANGUAGE_NAMES } from '../game/languages.ts';
import type { Client, Names } from './client.ts';
import type { Form } from './components.ts';
import type { Posted } from './posted.ts';
import { CHANNELS, FIRST_SEAT, parseChannel, parseLanguage, parsePlayer, type Seat } from './seat.ts';
import { type Suggestion, suggest } from './suggestions.ts';

const action = z.discriminatedUnion('do', [
  z.object({ do: z.literal('look') }),
  z.object({ do: z.literal('type'), line: z.string() }),
  z.object({ do: z.literal('suggest'), line: z.string() }),
  z.object({ do: z.literal('use'), messageId: z.string(), customId: z.string(), value: z.string().optional() }),
  z.object({ do: z.literal('submit'), formId: z.string(), answers: z.array(z.string()) }),
  z.object({ do: z.literal('dismiss'), messageId: z.string() }),
]);

export const demoRequest = z.object({
  player: z.string().default(FIRST_SEAT.player),
  channel: z.string().default(FIRST_SEAT.channel),
  language: z.string().default(DEFAULT_LANGUAGE),
  action,
});

export type Action = z.infer<typeof action>;

export interface SharedFile {
  readonly name: string;
  readonly type: string;
  readonly description: string | undefined;
  readonly url: string;
}

export type Shown = Omit<Posted, 'files'> & { readonly files: readonly SharedFile[] };

/** All that the page draws for one seat. */
export interface Screen {
  readonly seat: Seat;
  readonly players: readonly string[];
  readonly channels: readonly string[];
  /** Each language's own name, by its tag. */
  readonly languages: Readonly<Record<string, string>>;
  readonly names: Names;
  readonly messages: readonly Shown[];
  /** Where the latest message was sent, which an empty channel offers to go back to. */
  readonly lastSeat: Seat | undefined;
}

export interface Answer {
  readonly screen?: Screen;
  readonly form?: Form;
  readonly suggestions?: readonly Suggestion[];
  readonly mistake?: string;
}

function screenOf(client: Client, seat: Seat): Screen {
  return {
    seat,
    players: [...new Set([...client.players, seat.player])],
    channels: [...new Set([...CHANNELS, seat.channel])],
    languages: LANGUAGE_NAMES,
    names: client.names,
    lastSeat: client.history.all.findLast((posted) => posted.seat)?.seat,
    messages: client.history.seenFrom(seat).map((posted) => ({
      ...posted,
      files: posted.files.map(({ id, name, type, description }) => ({
        name,
        type,
        description,
        url: `/files/${posted.id}/${id}`,
      })),
    })),
  };
}

export async function answer(client: Client, request: z.infer<typeof demoRequest>): Promise<Answer> {
  const seat = {
    player: parsePlayer(request.player),
    channel: parseChannel(request.channel),
    language: parseLanguage(request.language),
  };
  const { action } = request;
  switch (action.do) {
    case 'look':
      return { screen: screenOf(client, seat) };
    case 'type':
      return { form: await client.type(seat, action.line) };
    case 'suggest':
      return { suggestions: await suggest(client, seat, action.line) };
    case 'use':
      return { form: await client.use(seat, action.messageId, action.customId, action.value) };
    case 'submit':
      return { form: await client.submit(action.formId, action.answers) };
    case 'dismiss':
      client.history.dismiss(action.messageId);
      return {};
  }
}
