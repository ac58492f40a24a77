import { LRUCache } from 'lru-cache';
import type { Attachment, Courier, Sent, Target } from '../outbox/courier.ts';
import type { Message } from '../view/components.ts';
import type { History } from './history.ts';
import type { Seat } from './seat.ts';

const TOKENS_KEPT = 1000;
const REFUSED: Sent = { status: 'refused' };

/** Plays Discord's part for what the bot sends after a response, or unasked. */
export class PlaygroundCourier implements Courier {
  readonly #history: History;
  readonly #responses = new LRUCache<string, { readonly seat: Seat; readonly message: string }>({ max: TOKENS_KEPT });

  constructor(history: History) {
    this.#history = history;
  }

  /** From now on the interaction's token reaches this message. */
  noteResponse(token: string, seat: Seat, message: string): void {
    this.#responses.set(token, { seat, message });
  }

  async edit(target: Target, body: Message, files?: readonly Attachment[]): Promise<Sent> {
    return this.#on(target, (id) => this.#history.edit(id, { body, files }));
  }

  async remove(target: Target): Promise<Sent> {
    return this.#on(target, (id) => this.#history.delete(id));
  }

  async identify(token: string): Promise<Sent> {
    return this.#on({ token }, () => {});
  }

  async followUp(token: string, body: Message, files?: readonly Attachment[]): Promise<Sent> {
    const seat = this.#responses.get(token)?.seat;
    return seat ? { status: 'sent', message: this.#history.post(seat, undefined, { body, files }).id } : REFUSED;
  }

  async post(channel: string, body: Message): Promise<Sent> {
    return { status: 'sent', message: this.#history.announce(channel, { body }).id };
  }

  #messageOf(token: string): string | undefined {
    return this.#responses.get(token)?.message ?? this.#history.all.find((posted) => posted.token === token)?.id;
  }

  #on(target: Target, change: (id: string) => void): Sent {
    const message = 'token' in target ? this.#messageOf(target.token) : target.message;
    if (message === undefined || !this.#history.get(message)) return REFUSED;
    change(message);
    return { status: 'sent', message };
  }
}
