import { type APIInteraction, InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import type { Post, PostBody } from '../support/discord-channels.ts';
import type { MessageBody } from '../support/discord-limits.ts';
import type { Call, Fault } from '../support/discord-rest.ts';
import { newsIn, type Reading, read, type Sheet, sheetIn, type Tidings, tidingsIn } from './reading.ts';

export interface Setup {
  readonly kind: string;
  readonly mode: string;
  readonly practice?: boolean;
  readonly strict?: boolean;
  readonly devious?: boolean;
  /** What the setter of a challenge typed. */
  readonly code?: string;
  /** Yesterday's daily. */
  readonly late?: boolean;
}

/** What a player meant by an interaction. */
export interface Intent {
  /** `answer` scores the bot's guess in a crack, and `reveal` gives it the code. `join` enters a race's round, and `close` ends it. `look` changes no game. */
  readonly act: 'start' | 'guess' | 'answer' | 'reveal' | 'quit' | 'hint' | 'join' | 'close' | 'look';
  /** The game, race or round in front of the player. */
  readonly game?: string;
  /** A command, which the bot may route to another game in the channel. */
  readonly routed?: boolean;
  /** The guess that is being entered, or scored. */
  readonly guess?: string;
  readonly setup?: Setup;
  /** The player agrees that a crack counts as a hint in their ranked games. */
  readonly pays?: boolean;
  /** The player has seen this game end. */
  readonly over?: boolean;
  /** Counted once the intent is seen to succeed. */
  readonly covers?: string;
}

export interface Reply extends Reading {
  /** The whole channel sees it. */
  readonly open: boolean;
  /** Discord's time at its arrival. */
  readonly time: number;
  readonly order: number;
}

export interface Entry extends Intent {
  readonly id: string;
  readonly player: string;
  readonly place: string;
  readonly channel: string;
  readonly time: number;
  /** By `performance.now()`. */
  readonly sentAt: number;
  readonly order: number;
  /** How many times Discord delivered it. */
  copies: number;
  /** All that any process sent, even what Discord then failed on. */
  readonly replies: Reply[];
}

/** The first and last try to send a message, by `performance.now()`, and whether Discord failed on any. */
export interface Tries {
  readonly channel: string | undefined;
  readonly first: number;
  readonly last: number;
  readonly failed: boolean;
}

/** What one player was told unasked. */
export interface Announcement extends Tidings, Tries {
  readonly way: 'post' | 'news';
  readonly to: string;
}

/** A sheet that some process sent, even if Discord then failed on it, at this time by Discord's clock. */
export interface Notice extends Sheet {
  readonly channel: string | undefined;
  readonly time: number;
}

/** A sheet that arrived as a message of its own, unasked. */
export interface Bulletin extends Sheet, Tries {
  readonly way: 'post' | 'follow-up';
}

/** A bot waits 5 s for an answer to a post, and its further posts to that channel wait behind it. */
const HELD_UP = 6500;

/** A blow, from its start until the run had recovered from it, by `performance.now()`. */
export interface Struck {
  readonly blow: string;
  readonly from: number;
  readonly to: number;
}

/** Every interaction and every reply, as Discord saw them. */
export class History {
  /** By interaction token. */
  readonly entries = new Map<string, Entry>();
  readonly counts: Record<string, number> = {};
  readonly blows: Struck[] = [];
  /** By game, the mode that its starter asked for. */
  readonly modes = new Map<string, string>();
  /** By duel, the message of its invitation, and when that came. */
  readonly invitations = new Map<string, { readonly message: string; readonly at: number }>();
  /** By round, the message of its card. */
  readonly roundCards = new Map<string, string>();
  readonly notices: Notice[] = [];
  readonly #followUps: Bulletin[] = [];
  /** By channel, the latest time in which posts were held up there. */
  readonly #queues = new Map<string | undefined, { readonly from: number; readonly to: number }>();
  readonly #news: Announcement[] = [];
  /** By nonce. */
  readonly #posts = new Map<string | undefined, Tries>();
  #order = 0;

  count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  sent({ id, token, member, user, guild_id, channel }: APIInteraction, intent: Intent): void {
    if (intent.setup) this.modes.set(intent.game?.split('-')[0] ?? id, intent.setup.mode);
    this.entries.set(token, {
      ...intent,
      id,
      player: (member?.user ?? user)?.id as string,
      place: guild_id ?? 'dm',
      channel: channel?.id as string,
      time: Number(BigInt(id) >> 22n) + Date.UTC(2015, 0),
      sentAt: performance.now(),
      order: this.#order++,
      copies: 0,
      replies: [],
    });
  }

  #channelOf({ path, params }: Call): string | undefined {
    return path.startsWith('/channels/') ? params[0] : this.entries.get(params[1] ?? '')?.channel;
  }

  /** Notes a post or a follow-up that Discord is about to carry out, or to meet with `fault`. News sets out with its interaction. */
  heardUnasked(call: Call, fault: Fault | undefined, began = performance.now()): void {
    const now = performance.now();
    const message = call.body as PostBody;
    const channel = this.#channelOf(call);
    const tries = { channel, first: began, last: now, failed: fault !== undefined };
    const sheet = (!fault || fault === 'lost') && sheetIn(message);
    if (call.route === 'post') {
      const queue = this.#queues.get(channel);
      const from = queue && now < queue.to ? queue.from : now;
      if (fault === 'nothing') this.#queues.set(channel, { from, to: now + HELD_UP });
      const { first = from, failed } = this.#posts.get(message.nonce) ?? {};
      this.#posts.set(message.nonce, { ...tries, first, failed: failed || tries.failed });
    } else if (!fault || fault === 'lost') {
      const to = this.entries.get(call.params[1] ?? '')?.player as string;
      this.#news.push(...newsIn(message).map((line) => ({ ...tries, ...line, way: 'news' as const, to })));
      if (sheet) this.#followUps.push({ ...sheet, ...tries, way: 'follow-up' });
    }
  }

  /** One for each post that a bot tried to make. */
  get tries(): Tries[] {
    return [...this.#posts.values()];
  }

  bulletins(posts: readonly Post[]): Bulletin[] {
    const posted = posts.flatMap(({ body }) => {
      const sheet = sheetIn(body);
      return sheet ? { ...sheet, ...(this.#posts.get(body.nonce) as Tries), way: 'post' as const } : [];
    });
    return [...posted, ...this.#followUps];
  }

  /** The news that arrived, and these posts once for each player that they mention. */
  announcements(posts: readonly Post[]): Announcement[] {
    const posted = posts.flatMap(({ channel, body }) => {
      const post = { ...tidingsIn(body.content ?? ''), ...(this.#posts.get(body.nonce) as Tries), channel };
      return (body.allowed_mentions?.users ?? []).map((to) => ({ ...post, way: 'post' as const, to }));
    });
    return [...posted, ...this.#news];
  }

  heard(call: Call, time: number): void {
    const { route, params, body } = call;
    const { type, data } = route === 'callback' ? (body as { type: number; data?: object }) : { type: 0, data: body };
    if (!data || type === InteractionResponseType.DeferredChannelMessageWithSource) return;
    const message = data as MessageBody;
    if (newsIn(message).length > 0) return;
    const sheet = sheetIn(message);
    if (sheet) this.notices.push({ ...sheet, channel: this.#channelOf(call), time });
    if (sheet?.winner && sheet.placings.length > 1) this.count('round won against a rival');
    const isNew = route === 'followUp' || type === InteractionResponseType.ChannelMessageWithSource;
    const open = isNew && !((message.flags ?? 0) & MessageFlags.Ephemeral);
    this.entries.get(params[1] ?? '')?.replies.push({ ...read(message), open, time, order: this.#order++ });
  }
}

/** The replies that say what became of an interaction. */
export function verdicts({ replies }: Entry): Reply[] {
  return replies.filter(({ trouble }) => !trouble);
}

/** It may or may not have been played. "Not played" settles that only when there was no other copy. */
export function inDoubt(entry: Entry): boolean {
  const denied = entry.copies === 1 && entry.replies.some(({ trouble }) => trouble === 'unplayed');
  return !denied && verdicts(entry).length === 0;
}
