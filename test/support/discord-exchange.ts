import type { Socket } from 'node:net';
import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  MessageFlags,
  InteractionResponseType as ResponseType,
} from 'discord-api-types/v10';
import { snowflakeAt } from './discord-clock.ts';
import { type MessageBody, messageFaults, responseFaults } from './discord-limits.ts';
import { APPLICATION_ID, BOT_USER } from './discord-payloads.ts';

export const DEADLINE = 3000;
/** A bot's clock and the stand-in's are rounded differently. */
const CLOCK_SLACK = 50;
const TOKEN_LIFE = 15 * 60_000;

export interface Upload {
  readonly name: string;
  readonly type: string;
  readonly data: Buffer;
}

/** One thing that a bot said: what it sent, and the message as it stood afterwards. */
export interface Said {
  readonly body: MessageBody;
  readonly files: readonly Upload[];
  readonly message: APIMessage;
  /** Milliseconds since the interaction was sent. */
  readonly latency: number;
}

/** An error as Discord's API gives it. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function refuseFaults(faults: readonly string[]): void {
  if (faults.length > 0) throw new Refusal(400, 50035, `Invalid Form Body: ${faults.join('; ')}`);
}

const names = (files: readonly Upload[]): string[] => files.map((file) => file.name);

/** Discord's side of one interaction. Its methods throw the Refusal that Discord would give. */
export class Exchange {
  readonly sentAt: number;
  /** Milliseconds until the response was taken. */
  latency?: number;
  response?: APIInteractionResponse;
  /** What the player ends up seeing: the response or, after a deferral, the first edit or follow-up. */
  reply?: Said;
  readonly followUps: Said[] = [];
  /** The bot may respond once for each copy delivered. */
  allowance = 0;
  attempts = 0;
  /** The connections that brought a response. */
  readonly connections: Socket[] = [];
  /** A response failed without a clear answer, so the bot may try the webhook once to learn whether it was taken. */
  inDoubt = false;
  #probes = 0;
  #original?: APIMessage;
  readonly interaction: APIInteraction;
  private readonly messages: Map<string, APIMessage>;

  /** `messages` holds the latest state of every message, by id. `age` is how much of its time the event has lost on the way. */
  constructor(interaction: APIInteraction, messages: Map<string, APIMessage>, age = 0) {
    this.interaction = interaction;
    this.messages = messages;
    this.sentAt = performance.now() - age;
  }

  get deferred(): boolean {
    const type = this.response?.type;
    return type === ResponseType.DeferredChannelMessageWithSource || type === ResponseType.DeferredMessageUpdate;
  }

  /** The time for a response has passed without one. */
  get missed(): boolean {
    return !this.response && performance.now() - this.sentAt > DEADLINE - CLOCK_SLACK;
  }

  /** A further response is fair only when the connection of an earlier one is gone, and with it Discord's answer. */
  get mayRepeat(): boolean {
    return this.attempts <= this.allowance + this.#dropped;
  }

  /** Each copy of the event may try the webhook once, if a response failed unclearly or the bot hung up on it. */
  takeProbe(): boolean {
    return (this.inDoubt || this.#dropped > 0) && ++this.#probes <= this.allowance;
  }

  /** How many of the connections that brought a response are gone. */
  get #dropped(): number {
    return this.connections.filter((socket) => socket.destroyed || socket.readableEnded).length;
  }

  respond(response: APIInteractionResponse, files: readonly Upload[] = []): void {
    this.attempts++;
    if (this.response) throw new Refusal(400, 40060, 'Interaction has already been acknowledged.');
    const latency = performance.now() - this.sentAt;
    if (latency > DEADLINE) throw new Refusal(404, 10062, 'Unknown interaction');
    refuseFaults(responseFaults(this.interaction, response, names(files)));
    this.response = response;
    this.latency = latency;
    switch (response.type) {
      case ResponseType.ChannelMessageWithSource:
        this.#original = this.#blank(response.data.flags);
        this.reply = this.#write(this.#original, response.data, files);
        break;
      case ResponseType.DeferredChannelMessageWithSource:
        this.#original = this.#blank(response.data?.flags);
        break;
      case ResponseType.UpdateMessage:
        this.#original = this.interaction.message as APIMessage;
        this.reply = this.#write(this.#original, response.data ?? {}, files);
        break;
      case ResponseType.DeferredMessageUpdate:
        this.#original = this.interaction.message;
    }
  }

  /** The message of the response, as it stands. */
  get original(): APIMessage {
    const message = this.#checkToken();
    if (this.reply && !this.messages.has(message.id)) throw new Refusal(404, 10008, 'Unknown Message');
    return this.#latest(message);
  }

  deleteOriginal(): void {
    this.messages.delete(this.original.id);
  }

  editOriginal(body: MessageBody, files: readonly Upload[] = []): APIMessage {
    const original = this.original;
    refuseFaults(messageFaults(body, names(files), original));
    const said = this.#write(original, body, files);
    if (this.deferred) this.reply ??= said;
    return said.message;
  }

  followUp(body: MessageBody, files: readonly Upload[] = []): APIMessage {
    this.#checkToken();
    // The first follow-up to a deferred message fills that message, whose visibility is already fixed.
    if (!this.reply && this.response?.type === ResponseType.DeferredChannelMessageWithSource) {
      return this.editOriginal(body, files);
    }
    if (!this.interaction.authorizing_integration_owners[0] && this.followUps.length >= 5) {
      throw new Refusal(400, 40094, 'This interaction has hit the maximum number of follow up messages');
    }
    refuseFaults(messageFaults(body, names(files)));
    const said = this.#write(this.#blank(body.flags), body, files);
    if (this.reply) this.followUps.push(said);
    else this.reply = said;
    return said.message;
  }

  #checkToken(): APIMessage {
    if (!this.#original) throw new Refusal(404, 10015, 'Unknown Webhook');
    if (performance.now() - this.sentAt > TOKEN_LIFE) throw new Refusal(401, 50027, 'Invalid Webhook Token');
    return this.#original;
  }

  #latest(message: APIMessage): APIMessage {
    return this.messages.get(message.id) ?? message;
  }

  #blank(flags = 0): APIMessage {
    const { id, type, member, user, channel, authorizing_integration_owners } = this.interaction;
    return {
      id: snowflakeAt(Date.now()),
      type: 20,
      channel_id: channel?.id,
      author: BOT_USER,
      application_id: APPLICATION_ID,
      webhook_id: APPLICATION_ID,
      interaction_metadata: { id, type, user: member?.user ?? user, authorizing_integration_owners },
      flags: flags & MessageFlags.Ephemeral,
      content: '',
      embeds: [],
      components: [],
      attachments: [],
      mentions: [],
      mention_roles: [],
      mention_everyone: false,
      pinned: false,
      tts: false,
      timestamp: new Date().toISOString(),
      edited_timestamp: null,
    } as APIMessage;
  }

  #write(target: APIMessage, body: MessageBody, files: readonly Upload[]): Said {
    const before = this.#latest(target);
    const { content = before.content, embeds = before.embeds, components = before.components } = body;
    const kept = before.attachments.filter(({ id }) => body.attachments?.some((listed) => listed.id === id) ?? true);
    const added = files.map(({ name, type, data }) => {
      const url = `attachment://${name}`;
      return {
        id: snowflakeAt(Date.now()),
        filename: name,
        content_type: type,
        size: data.length,
        url,
        proxy_url: url,
      };
    });
    const message = {
      ...before,
      content: content ?? '',
      embeds: embeds ?? [],
      components: components ?? [],
      attachments: [...kept, ...added],
    };
    this.messages.set(message.id, message);
    return { body, files, message, latency: performance.now() - this.sentAt };
  }
}
