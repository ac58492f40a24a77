import type { Attachment } from '../outbox/courier.ts';
import type { Message } from '../view/components.ts';
import type { Seat } from './seat.ts';

export type PostedFile = Attachment & {
  /** New with each upload, even of the same name. */
  readonly id: string;
  /** Its alt text. */
  readonly description: string | undefined;
};

/** A message of the bot as it stands in a channel, after any edits. */
export interface Posted {
  readonly id: string;
  /** Higher for whichever message was posted or edited later. */
  readonly revision: number;
  readonly channelId: string;
  /** The player whom it answers, if any. Nobody else sees it if it is ephemeral. */
  readonly seat: Seat | undefined;
  /** The slash command that it answers, if one did. */
  readonly command: string | undefined;
  /** The token of the interaction that it answers. It is saved, so that a later run can still delete an old board. */
  readonly token?: string | undefined;
  readonly ephemeral: boolean;
  /** Deferred, and not yet filled in. */
  readonly thinking: boolean;
  readonly body: Message;
  readonly files: readonly PostedFile[];
}
