import type { Attachment, Message } from '../commands/reply.ts';

/** A message of the bot as it stands in a channel, after any edits. */
export interface Posted {
  readonly id: string;
  /** Higher for whichever message was posted or edited later. */
  readonly revision: number;
  readonly channelId: string;
  /** The player whom it answers. Nobody else sees it if it is ephemeral. */
  readonly player: string;
  /** The slash command that it answers, if one did. */
  readonly command: string | undefined;
  readonly ephemeral: boolean;
  /** Deferred, and not yet filled in. */
  readonly thinking: boolean;
  readonly body: Message;
  readonly files: readonly Attachment[];
}
