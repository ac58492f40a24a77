import { EventEmitter } from 'node:events';
import { isEphemeral } from '../commands/dispatch/reply.ts';
import type { Attachment } from '../outbox/courier.ts';
import type { Message } from '../view/components.ts';
import { PlaygroundCourier } from './courier.ts';
import { newId } from './payloads.ts';
import type { Posted, PostedFile } from './posted.ts';
import { channelId, idOf, type Seat } from './seat.ts';

const MESSAGES_KEPT = 300;

interface Content {
  readonly body: Message;
  readonly files?: readonly Attachment[];
  readonly thinking?: boolean;
  readonly token?: string;
}

export type Change = 'posted' | 'edited' | 'deleted';

export function isSeenFrom(seat: Seat, posted: Posted): boolean {
  if (posted.channelId !== channelId(seat)) return false;
  return !posted.ephemeral || idOf('user', posted.seat?.player ?? '') === idOf('user', seat.player);
}

function upload({ body, files = [] }: Content): PostedFile[] {
  return files.map((file, at) => ({
    ...file,
    id: newId(),
    description: body.attachments?.find(({ id }) => String(id) === String(at))?.description,
  }));
}

/** The latest messages of all channels. Emits `change` with each one posted, edited or deleted. */
export class History extends EventEmitter<{ change: [Posted, Change] }> {
  readonly courier: PlaygroundCourier = new PlaygroundCourier(this);
  readonly #messages: Map<string, Posted>;
  #revision: number;

  constructor(earlier: readonly Posted[] = []) {
    super();
    this.#messages = new Map(earlier.map((posted) => [posted.id, posted]));
    this.#revision = Math.max(0, ...earlier.map(({ revision }) => revision));
  }

  /** Oldest first. */
  get all(): Posted[] {
    return [...this.#messages.values()];
  }

  seenFrom(seat: Seat): Posted[] {
    return this.all.filter((posted) => isSeenFrom(seat, posted));
  }

  get(id: string): Posted | undefined {
    return this.#messages.get(id);
  }

  /** Answers a player. */
  post(seat: Seat, command: string | undefined, content: Content): Posted {
    return this.#add({ channelId: channelId(seat), seat, command, ephemeral: isEphemeral(content.body) }, content);
  }

  /** Posts a message that answers nobody, for all in the channel to see. */
  announce(channelId: string, content: Content): Posted {
    return this.#add({ channelId, seat: undefined, command: undefined, ephemeral: false }, content);
  }

  /** As on Discord, what an edit leaves out stays as it was, and so does who can see the message. */
  edit(id: string, content: Content): void {
    const old = this.#messages.get(id);
    if (!old) return;
    const given = Object.fromEntries(Object.entries(content.body).filter(([, value]) => value !== undefined));
    const files = [...(content.body.attachments ? [] : old.files), ...upload(content)];
    this.#keep({ ...old, thinking: false, body: { ...old.body, ...given }, files }, 'edited');
  }

  delete(id: string): void {
    const old = this.#messages.get(id);
    if (!old) return;
    this.#messages.delete(id);
    this.emit('change', old, 'deleted');
  }

  dismiss(id: string): void {
    if (this.#messages.get(id)?.ephemeral) this.delete(id);
  }

  #add(address: Pick<Posted, 'channelId' | 'seat' | 'command' | 'ephemeral'>, content: Content): Posted {
    const [oldest] = this.#messages.keys();
    if (oldest && this.#messages.size >= MESSAGES_KEPT) this.#messages.delete(oldest);
    const { body, thinking = false, token } = content;
    return this.#keep({ ...address, id: newId(), token, thinking, body, files: upload(content) }, 'posted');
  }

  #keep(message: Omit<Posted, 'revision'>, change: Change): Posted {
    const posted = { ...message, revision: ++this.#revision };
    this.#messages.set(posted.id, posted);
    this.emit('change', posted, change);
    return posted;
  }
}
