import { type APIInteraction, type APIMessage, MessageFlags, PermissionFlagsBits } from 'discord-api-types/v10';
import { snowflakeAt } from './discord-clock.ts';
import { Refusal, refuseFaults } from './discord-exchange.ts';
import { type MessageBody, messageFaults } from './discord-limits.ts';
import { BOT_USER } from './discord-payloads.ts';

const NONCE_LASTS = 5 * 60_000;
const { ViewChannel, SendMessages, EmbedLinks } = PermissionFlagsBits;

export type PostBody = MessageBody & { readonly nonce?: string; readonly enforce_nonce?: boolean };

export interface Post {
  readonly channel: string;
  readonly body: PostBody;
  readonly message: APIMessage;
  /** By Discord's clock. */
  readonly at: number;
}

/** Discord's side of what a bot does in channels with its own token. Methods throw the Refusal that Discord would give. */
export class Channels {
  /** Every message that the bot has posted unprompted. */
  readonly posts: Post[] = [];
  /** By channel, the bot's permissions. A channel that is not listed does not exist for the bot. */
  readonly permissions = new Map<string, bigint>();
  private readonly messages: Map<string, APIMessage>;
  private readonly now: () => number;

  /** `messages` holds the latest state of every message that exists, by id. */
  constructor(messages: Map<string, APIMessage>, now: () => number) {
    this.messages = messages;
    this.now = now;
  }

  /** An interaction tells what the bot may do in its channel. An app on a member's account is not there at all. */
  learn({ channel, app_permissions, authorizing_integration_owners }: APIInteraction): void {
    if (channel && 0 in authorizing_integration_owners) this.permissions.set(channel.id, BigInt(app_permissions));
  }

  /** The messages that stand in a channel, oldest first. */
  shownIn(channel: string, { ephemeral = false } = {}): APIMessage[] {
    const isEphemeral = ({ flags = 0 }: APIMessage): boolean => (flags & MessageFlags.Ephemeral) !== 0;
    return [...this.messages.values()].filter((one) => one.channel_id === channel && isEphemeral(one) === ephemeral);
  }

  post(channel: string, body: PostBody): APIMessage {
    this.#demand(channel, ViewChannel | SendMessages | (body.embeds?.length ? EmbedLinks : 0n));
    refuseFaults([...messageFaults(body), ...((body.nonce?.length ?? 0) > 25 ? ['the nonce is too long'] : [])]);
    const at = this.now();
    const same = body.enforce_nonce && this.posts.findLast((post) => post.body.nonce === body.nonce);
    if (same && at - same.at < NONCE_LASTS) return same.message;
    const { content = '', embeds = [], components = [] } = body;
    const blank = { id: snowflakeAt(Date.now()), type: 0, channel_id: channel, author: BOT_USER, flags: 0 };
    const message = { ...blank, content, embeds, components, attachments: [], mentions: [] } as unknown as APIMessage;
    this.messages.set(message.id, message);
    this.posts.push({ channel, body, message, at });
    return message;
  }

  edit(channel: string, id: string, body: MessageBody): APIMessage {
    const before = this.#find(channel, id);
    refuseFaults(messageFaults(body, [], before));
    const { content = before.content, embeds = before.embeds, components = before.components } = body;
    const message = { ...before, content, embeds, components };
    this.messages.set(id, message);
    return message;
  }

  delete(channel: string, id: string): void {
    this.messages.delete(this.#find(channel, id).id);
  }

  #demand(channel: string, needed: bigint): void {
    const granted = this.permissions.get(channel);
    if (granted === undefined) throw new Refusal(404, 10003, 'Unknown Channel');
    if ((granted & needed) !== needed) throw new Refusal(403, 50013, 'Missing Permissions');
  }

  #find(channel: string, id: string): APIMessage {
    this.#demand(channel, ViewChannel);
    const message = this.messages.get(id);
    const reachable = message?.channel_id === channel && !((message.flags ?? 0) & MessageFlags.Ephemeral);
    if (!reachable) throw new Refusal(404, 10008, 'Unknown Message');
    return message;
  }
}
