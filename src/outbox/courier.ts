import type { Message } from '../view/components.ts';

/** A file sent with a message: text, bytes, or a file of the package named by its absolute path. */
export type Attachment = { readonly name: string; readonly type: string } & (
  | { readonly text: string }
  | { readonly path: string }
  | { readonly data: Uint8Array }
);

/** A message of the bot's: the response to the interaction with this token, or any other by its id. */
export type Target = { readonly token: string } | { readonly channel: string; readonly message: string };

export type Sent =
  /** `message` is its id, when Discord told it. */
  | { readonly status: 'sent'; readonly message?: string }
  /** Trying again would not help: no permission, a deleted channel, a dead token. */
  | { readonly status: 'refused' }
  /** `inDoubt` when it may have arrived all the same. `wait` is in milliseconds. */
  | { readonly status: 'failed'; readonly inDoubt: boolean; readonly wait?: number };

/** Sends every message except an interaction's first response, to Discord or to a playground. No call rejects. */
export interface Courier {
  edit(target: Target, message: Message, files?: readonly Attachment[]): Promise<Sent>;
  remove(target: Target): Promise<Sent>;
  /** Asks for the id of an interaction's response, by which it can be reached after the token has expired. */
  identify(token: string): Promise<Sent>;
  /** A follow-up has no nonce. With `once`, it is given up rather than perhaps doubled. */
  followUp(
    token: string,
    message: Message,
    files?: readonly Attachment[],
    options?: { readonly once: boolean },
  ): Promise<Sent>;
  /** For a few minutes, a second post with the same nonce makes no second message. */
  post(channel: string, message: Message, nonce: string): Promise<Sent>;
}
