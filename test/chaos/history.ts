import { type APIInteraction, InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import type { MessageBody } from '../support/discord-limits.ts';
import type { Call } from '../support/discord-rest.ts';
import { type Reading, read } from './reading.ts';

export interface Setup {
  readonly kind: string;
  readonly mode: string;
  readonly practice?: boolean;
  readonly strict?: boolean;
  readonly devious?: boolean;
  /** What the setter of a challenge typed. */
  readonly code?: string;
}

/** What a player meant by an interaction. */
export interface Intent {
  /** `answer` scores the bot's guess in a crack, and `reveal` gives it the code. `look` changes no game. */
  readonly act: 'start' | 'guess' | 'answer' | 'reveal' | 'quit' | 'hint' | 'look';
  /** The game in front of the player. */
  readonly game?: string;
  /** A command, which the bot may route to another game in the channel. */
  readonly routed?: boolean;
  /** The guess that is being entered, or scored. */
  readonly guess?: string;
  readonly setup?: Setup;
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
  readonly order: number;
  /** How many times Discord delivered it. */
  copies: number;
  /** All that any process sent, even what Discord then failed on. */
  readonly replies: Reply[];
}

/** Every interaction and every reply, as Discord saw them. */
export class History {
  /** By interaction token. */
  readonly entries = new Map<string, Entry>();
  readonly counts: Record<string, number> = {};
  #order = 0;

  count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  sent({ id, token, member, user, guild_id, channel }: APIInteraction, intent: Intent): void {
    this.entries.set(token, {
      ...intent,
      id,
      player: (member?.user ?? user)?.id as string,
      place: guild_id ?? 'dm',
      channel: channel?.id as string,
      time: Number(BigInt(id) >> 22n) + Date.UTC(2015, 0),
      order: this.#order++,
      copies: 0,
      replies: [],
    });
  }

  heard({ route, params, body }: Call, time: number): void {
    const { type, data } = route === 'callback' ? (body as { type: number; data?: object }) : { type: 0, data: body };
    if (!data || type === InteractionResponseType.DeferredChannelMessageWithSource) return;
    const message = data as MessageBody;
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
