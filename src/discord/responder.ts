import { type APIInteraction, type APIInteractionResponse, RESTJSONErrorCodes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Bot, Finish } from '../commands/dispatch/bot.ts';
import { hasRest, type Reply } from '../commands/dispatch/reply.ts';
import { Underway } from '../commands/dispatch/underway.ts';
import { RESPONSE_TIME } from '../game/calendar.ts';
import type { CallResult } from './attempt.ts';
import { answeredAlready, callbackOf, succeeded } from './delivery.ts';
import type { Call, Sender } from './sender.ts';

/** An interaction that would be older than this before its reply could leave is not played. */
const OLDEST = 2200;
/** The limit while CROWD or more are being answered, since each of them then takes longer. */
const OLDEST_IN_CROWD = 1000;
const CROWD = 64;
/** An older interaction is passed to the handler as if it had this age, so that there is still time to commit it. */
const OLDEST_FOR_HANDLER = 1500;
/**
 * Further ones wait their turn. One that is being played holds many times the memory, and with too many of those the
 * garbage collector would take the time that the bot needs to catch up.
 */
const MOST_HANDLED = 512;
/** Bounds memory and connections, and is enough for 10,000 replies a second that take 400 ms each. */
const MOST_IN_FLIGHT = 4096;

/** Why a player got no answer: see docs/operating.md. */
export const MISSES = ['dropped', 'expired', 'banned', 'clock', 'late', 'unreachable', 'rejected'] as const;
export type Miss = (typeof MISSES)[number];

/** The open HTTP request that brought an interaction. */
export interface Inline {
  /** Answers the request with the response, and tells whether Discord was still listening. */
  respond(response: APIInteractionResponse): boolean;
  /** Ends the request when the response went by the callback route. */
  accept(): void;
  /** Ends the request when the interaction was not played. */
  refuse(): void;
}

export interface ResponderOptions {
  readonly sender: Sender;
  readonly bot: Pick<Bot, 'handle' | 'finisher'>;
  readonly log: Logger;
  readonly missed: (miss: Miss) => void;
}

/** Takes an interaction from either transport through the bot and back to Discord. */
export class Responder {
  readonly #options: ResponderOptions;
  /** Interactions that the bot is working on, each of which will soon want a connection. */
  #handling = 0;
  readonly #waiting: { readonly interaction: APIInteraction; readonly inline: Inline | undefined }[] = [];
  readonly #inFlight = new Underway();

  constructor(options: ResponderOptions) {
    this.#options = options;
  }

  /** Plays nothing when no answer could reach the player in time. */
  take(interaction: APIInteraction, inline?: Inline): void {
    const { sender, missed } = this.#options;
    const age = sender.clock.ageOf(interaction.id);
    const miss = this.#reasonToRefuse(age);
    if (miss) {
      missed(miss);
      inline?.refuse();
    } else if (this.#handling < MOST_HANDLED) this.#answer(interaction, performance.now() - age, inline);
    else this.#waiting.push({ interaction, inline });
    // Should the estimate of Discord's time be wrong, this mends it.
    if (age > OLDEST) sender.ping();
  }

  /** Resolves once every interaction taken has been answered in full. */
  drain(): Promise<void> {
    return this.#inFlight.allEnded();
  }

  #reasonToRefuse(age: number): Miss | undefined {
    const { sender } = this.#options;
    if (sender.ban.remaining > 0) return 'banned';
    if (age > RESPONSE_TIME) return 'expired';
    const oldest = this.#inFlight.count < CROWD ? OLDEST : OLDEST_IN_CROWD;
    const full = this.#inFlight.count + this.#waiting.length >= MOST_IN_FLIGHT;
    return full || age + sender.expectedWait(this.#handling) > oldest ? 'dropped' : undefined;
  }

  #takeWaiting(): void {
    while (this.#handling < MOST_HANDLED) {
      const next = this.#waiting.shift();
      if (!next) return;
      this.take(next.interaction, next.inline);
    }
  }

  #answer(interaction: APIInteraction, madeAt: number, inline: Inline | undefined): void {
    const { id } = interaction;
    const { end } = this.#inFlight;
    this.#inFlight.begin();
    this.#play(interaction, madeAt, inline).then(end, (err: unknown) => {
      inline?.accept();
      this.#options.log.error({ err, interaction: id }, 'Could not send a reply');
      end();
    });
  }

  async #play(interaction: APIInteraction, madeAt: number, inline: Inline | undefined): Promise<unknown> {
    const { bot, missed } = this.#options;
    let reply: Reply;
    this.#handling++;
    try {
      reply = await bot.handle(interaction, Math.max(madeAt, performance.now() - OLDEST_FOR_HANDLER));
    } finally {
      this.#handling--;
      this.#takeWaiting();
    }

    const finish = bot.finisher(interaction, reply);
    // Discord does not confirm an inline response, so an edit or follow-up could arrive before it and get a 404.
    if (inline && !reply.files?.length && !hasRest(reply)) {
      return inline.respond(reply.response) && performance.now() <= madeAt + RESPONSE_TIME ? finish() : missed('late');
    }
    // Without an `await` here, the interaction and its reply are freed while the call travels.
    return this.#deliver(interaction.id, callbackOf(interaction, reply, madeAt), hasRest(reply), finish, inline);
  }

  async #deliver(id: string, call: Call, more: boolean, finish: Finish, inline: Inline | undefined): Promise<void> {
    const { sender, missed } = this.#options;
    const first = await sender.send(call);
    inline?.accept();
    const taken = succeeded(first) || answeredAlready(first);
    // If Discord has a response that cannot be ours, the event came twice, and the other copy sends the rest.
    const ours = succeeded(first) || (first.inDoubt && (taken || more));
    const rest = ours ? await finish() : undefined;
    if (!taken && rest !== 'sent') this.#report(id, first);
    else if (rest && rest !== 'sent') missed(rest === 'refused' ? 'rejected' : 'unreachable');
  }

  #report(id: string, { status, failure }: CallResult): void {
    const { log, missed } = this.#options;
    if (failure === undefined || failure.code === RESTJSONErrorCodes.UnknownInteraction) missed('late');
    else if (status === 0 || status === 429 || status >= 500) missed('unreachable');
    else {
      missed('rejected');
      log.error({ interaction: id, status, code: failure.code, errors: failure.errors }, 'Discord rejected a reply');
    }
  }
}
