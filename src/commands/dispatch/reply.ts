import type { APIInteraction, APIInteractionResponse } from 'discord-api-types/v10';
import type { Shown } from '../../store/tables.ts';
import type { Message } from '../../view/components.ts';

export type { Message };

/** A file sent with a reply: text, or a file of the package named by its absolute path. */
export type Attachment = { readonly name: string; readonly type: string } & (
  | { readonly text: string }
  | { readonly path: string }
  | { readonly data: Uint8Array }
);

/** The answer to one interaction, as plain data that any front end can deliver. */
export interface Reply {
  readonly response: APIInteractionResponse;
  /** The response lists these in its `attachments`, in order. */
  readonly files?: readonly Attachment[];
  /** A further message, to send only if Discord took this response. */
  readonly followUp?: Message;
  /**
   * Present when the response is a deferral (type 5 or 6): the real reply, which never rejects. It edits the original
   * message, except that a new message (type 4) after a deferred update (type 6) goes out as a follow-up.
   */
  readonly later?: Promise<Reply>;
  /** For the receipt, which can then do without a copy of the reply. Front ends ignore it. */
  readonly shown?: Shown;
}

/** Answers any interaction but a ping within Discord's deadline, counted from `arrivedAt` (`performance.now()`). Never rejects. */
export type Handle = (interaction: APIInteraction, arrivedAt: number) => Promise<Reply>;
