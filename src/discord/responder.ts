import { type APIInteraction, type APIInteractionResponse, RESTJSONErrorCodes } from 'discord.js';
import type { Logger } from 'pino';
import type { Handle, Reply } from '../commands/dispatch/reply.ts';
import { Backlog } from './backlog.ts';
import { answeredAlready, DEADLINE, sendResponse, sendRest, succeeded } from './delivery.ts';
import { Gatherer } from './gatherer.ts';
import { type Answer, Outbox } from './outbox.ts';

/** An interaction that would spend more of its three seconds than this in queues is not played. */
const LONGEST_WAIT = 1000;
const MOST_IN_FLIGHT = 2048;
/** Without CPU to spare, more at once only slows each one, and even saying "busy" takes time from the moves in hand. */
const MOST_WHEN_SATURATED = 768;

/** Why a player got no answer: too busy to try, too late, no way through to Discord, or refused by it. */
export const MISSES = ['dropped', 'late', 'unreachable', 'rejected'] as const;
export type Miss = (typeof MISSES)[number];

/** The open HTTP request that brought an interaction. */
export interface Inline {
  /** Answers the request with the response, and tells whether Discord was still listening. */
  respond(response: APIInteractionResponse): boolean;
  /** Ends the request when the response went by the callback route. */
  accept(): void;
}

export interface ResponderOptions {
  readonly apiUrl: string;
  readonly handle: Handle;
  readonly log: Logger;
  readonly missed: (miss: Miss) => void;
}

/** Takes an interaction from either transport through the bot and back to Discord. */
export class Responder {
  readonly #options: ResponderOptions;
  readonly #outbox: Outbox;
  readonly #backlog = new Backlog();
  readonly #gatherer = new Gatherer();
  /** Interactions that the bot is working on, each of which will soon want a connection. */
  #handling = 0;
  #inFlight = 0;
  #onIdle: (() => void) | undefined;

  constructor(options: ResponderOptions) {
    this.#options = options;
    this.#outbox = new Outbox(options.apiUrl);
  }

  /** Returns false, having played nothing, when no answer could reach the player in time. */
  take(interaction: APIInteraction, inline?: Inline): boolean {
    const now = performance.now();
    const waited = this.#backlog.waitOf(interaction.id, now);
    const most = this.#backlog.saturated ? MOST_WHEN_SATURATED : MOST_IN_FLIGHT;
    if (this.#inFlight >= most || waited + this.#outbox.expectedWait(this.#handling) > LONGEST_WAIT) {
      this.#options.missed('dropped');
      return false;
    }
    void this.#answer(interaction, now - waited, inline);
    return true;
  }

  /** Resolves once every interaction taken has been answered in full. */
  async drain(): Promise<void> {
    if (this.#inFlight === 0) return;
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    });
  }

  async #answer(interaction: APIInteraction, arrivedAt: number, inline: Inline | undefined): Promise<void> {
    this.#inFlight++;
    try {
      let reply: Reply;
      this.#handling++;
      try {
        await this.#gatherer.turn(performance.now(), this.#handling > 1);
        reply = await this.#options.handle(interaction, arrivedAt);
      } finally {
        this.#handling--;
      }

      let taken: boolean;
      if (inline && !reply.files?.length) {
        taken = inline.respond(reply.response);
        if (!taken || performance.now() > arrivedAt + DEADLINE) this.#options.missed('late');
      } else {
        const answer = await sendResponse(this.#outbox, interaction, reply, arrivedAt);
        // Answered already means by an attempt of ours that seemed to fail, or else by another copy of the event.
        taken = succeeded(answer) || (answeredAlready(answer) && answer.inDoubt === true);
        if (!taken && !answeredAlready(answer)) this.#report(interaction, answer);
      }
      inline?.accept();

      if (taken && (reply.later || reply.followUp)) {
        const failed = await sendRest(this.#outbox, interaction, reply);
        if (failed) this.#report(interaction, failed);
      }
    } catch (err) {
      inline?.accept();
      this.#options.log.error({ err, interaction: interaction.id }, 'Could not send a reply');
    } finally {
      if (--this.#inFlight === 0) this.#onIdle?.();
    }
  }

  #report({ id }: APIInteraction, { status, failure }: Answer): void {
    const { log, missed } = this.#options;
    if (failure === undefined || failure.code === RESTJSONErrorCodes.UnknownInteraction) missed('late');
    else if (status === 0 || status === 429 || status >= 500) missed('unreachable');
    else {
      missed('rejected');
      log.error({ interaction: id, status, code: failure.code, errors: failure.errors }, 'Discord rejected a reply');
    }
  }
}
