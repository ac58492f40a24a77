import { EventEmitter } from 'node:events';
import type { Attachment, Message } from '../commands/reply.ts';
import { isEphemeral } from '../commands/responses.ts';
import { newId } from './payloads.ts';
import type { Posted } from './posted.ts';
import { channelId, idOf, type Seat } from './seat.ts';

const MESSAGES_KEPT = 300;

interface Content {
  readonly body: Message;
  readonly files: readonly Attachment[];
  readonly thinking?: boolean;
}

/** The latest messages of all channels. Emits `change` with each one posted or edited. */
export class History extends EventEmitter<{ change: [Posted] }> {
  readonly #messages = new Map<string, Posted>();
  #revision = 0;

  /** Oldest first. */
  seenFrom(seat: Seat): Posted[] {
    const here = channelId(seat);
    const me = idOf('user', seat.player);
    return [...this.#messages.values()].filter(
      (posted) => posted.channelId === here && (!posted.ephemeral || idOf('user', posted.player) === me),
    );
  }

  get(id: string): Posted | undefined {
    return this.#messages.get(id);
  }

  post(seat: Seat, command: string | undefined, { body, files, thinking = false }: Content): Posted {
    const ephemeral = isEphemeral(body);
    const [oldest] = this.#messages.keys();
    if (oldest && this.#messages.size >= MESSAGES_KEPT) this.#messages.delete(oldest);
    const { player } = seat;
    return this.#keep({ id: newId(), channelId: channelId(seat), player, command, ephemeral, thinking, body, files });
  }

  /** As on Discord, what an edit leaves out stays as it was, and so does who can see the message. */
  edit(id: string, { body, files }: Content): void {
    const old = this.#messages.get(id);
    if (!old) return;
    const given = Object.fromEntries(Object.entries(body).filter(([, value]) => value !== undefined));
    const kept = body.attachments ? [] : old.files;
    this.#keep({ ...old, thinking: false, body: { ...old.body, ...given }, files: [...kept, ...files] });
  }

  dismiss(id: string): void {
    if (this.#messages.get(id)?.ephemeral) this.#messages.delete(id);
  }

  #keep(message: Omit<Posted, 'revision'>): Posted {
    const posted = { ...message, revision: ++this.#revision };
    this.#messages.set(posted.id, posted);
    this.emit('change', posted);
    return posted;
  }
}
