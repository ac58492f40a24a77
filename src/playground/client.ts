import { type APIInteraction, InteractionResponseType as Response } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../commands/dispatch/bot.ts';
import type { Reply } from '../commands/dispatch/reply.ts';
import { type Command, listCommands, type Option } from './catalogue.ts';
import { type Call, parseLine } from './command-line.ts';
import { type Control, type Form, isButton, isLink, type Modal, rowsOf } from './components.ts';
import { History } from './history.ts';
import { Mistake } from './mistake.ts';
import { commandPayload, controlPayload, modalPayload, namesIn } from './payloads.ts';
import type { Posted } from './posted.ts';
import { CHANNELS, channelId, DM, idOf, PLAYERS, type Seat } from './seat.ts';

/** Cancelling a form sends nothing, so the oldest forms are dropped to make room. */
const FORMS_KEPT = 100;

/** What the ids in mentions stand for. */
export type Names = Readonly<Record<string, string>>;

interface Origin {
  readonly seat: Seat;
  readonly command?: string;
  /** The message whose button or select was used. */
  readonly source?: Posted;
}

/**
 * Plays the part of Discord and its client for any number of seats. An action resolves when the bot has answered in
 * full, with the form that it opened, if any; messages go to the history.
 */
export class Client {
  readonly commands: readonly Command[];
  readonly history: History;
  readonly #bot: Bot;
  readonly #players = new Map<string, string>(PLAYERS.map((name) => [idOf('user', name), name]));
  readonly #channelsAndRoles = new Map<string, string>(CHANNELS.map((name) => [idOf('channel', name), name]));
  readonly #openForms = new LRUCache<string, { modal: Modal; origin: Origin }>({ max: FORMS_KEPT });

  constructor(bot: Bot, history = new History()) {
    this.#bot = bot;
    this.history = history;
    for (const { seat } of history.all) if (seat) this.#learnNames(seat);
    this.commands = listCommands(bot.definitions);
  }

  get players(): string[] {
    return [...this.#players.values()];
  }

  get names(): Names {
    return Object.fromEntries([...this.#players, ...this.#channelsAndRoles]);
  }

  async type(seat: Seat, line: string): Promise<Form | undefined> {
    const call = parseLine(this.commands, line);
    for (const name of namesIn(call, 'user')) this.#players.set(idOf('user', name), name);
    for (const kind of ['channel', 'role'] as const) {
      for (const name of namesIn(call, kind)) this.#channelsAndRoles.set(idOf(kind, name), name);
    }
    return this.#send(commandPayload(seat, call), { seat, command: call.command.name });
  }

  /** Presses a button, or picks `value` in a select. */
  async use(seat: Seat, messageId: string, customId: string, value?: string): Promise<Form | undefined> {
    const source = this.history.seenFrom(seat).find(({ id }) => id === messageId);
    const control = rowsOf(source?.body ?? {})
      .flat()
      .find((item): item is Control => !isLink(item) && item.custom_id === customId);
    if (!source || !control) throw new Mistake('That message has changed or gone. Use a newer one.');
    if (control.disabled) throw new Mistake('That is switched off for now.');
    if (!isButton(control) && !control.options.some((option) => option.value === value)) {
      throw new Mistake('That is not one of the choices.');
    }
    return this.#send(controlPayload(seat, source, control, value), { seat, source });
  }

  async submit(formId: string, answers: readonly string[]): Promise<Form | undefined> {
    const open = this.#openForms.get(formId);
    if (!open) throw new Mistake('That form has closed. Open it again.');
    this.#openForms.delete(formId);
    const { modal, origin } = open;
    return this.#send(modalPayload(origin.seat, modal, answers, origin.source), origin);
  }

  async autocomplete(seat: Seat, call: Call, focused: Option): Promise<{ name: string; value: string | number }[]> {
    const { response } = await this.#bot.handle(commandPayload(seat, call, focused), performance.now());
    return response.type === Response.ApplicationCommandAutocompleteResult ? (response.data.choices ?? []) : [];
  }

  #learnNames(seat: Seat): void {
    this.#players.set(idOf('user', seat.player), seat.player);
    this.#channelsAndRoles.set(channelId(seat), seat.channel === DM ? 'direct messages' : seat.channel);
  }

  async #send(payload: APIInteraction, origin: Origin): Promise<Form | undefined> {
    this.#learnNames(origin.seat);
    const reply = await this.#bot.handle(payload, performance.now());
    if (reply.response.type === Response.Modal) {
      const modal = reply.response.data;
      this.#openForms.set(payload.id, { modal, origin });
      return { id: payload.id, modal };
    }
    const message = this.#respond(reply, origin, payload.token);
    if (message) this.history.courier.noteResponse(payload.token, origin.seat, message.id);
    await this.#bot.finisher(payload, reply)();
    return undefined;
  }

  /** Shows the first response, and gives the message that it is on. */
  #respond({ response, files }: Reply, { seat, command, source }: Origin, token: string): Posted | undefined {
    const thinking = response.type === Response.DeferredChannelMessageWithSource;
    if (thinking || response.type === Response.ChannelMessageWithSource) {
      return this.history.post(seat, command, { body: response.data ?? {}, files, thinking, token });
    }
    if (source && response.type === Response.UpdateMessage)
      this.history.edit(source.id, { body: response.data ?? {}, files });
    return source;
  }
}
