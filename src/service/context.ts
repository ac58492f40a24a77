import type { Random } from '../game/codes.ts';
import type { Address, Person } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import type { Reader } from '../game/vocabulary.ts';
import type { Transaction } from '../store/transaction.ts';

/** The place that all direct messages make up together. */
export const DM = 'dm';
/** The place of the records that sum a player's places, for the global leaderboards. */
export const GLOBAL = 'global';

/** One attempt at a change: its transaction, and the time by Discord's clock. */
export interface Context {
  readonly tx: Transaction;
  readonly now: number;
}

export interface Member extends Person {
  /** Their name outside this server. */
  readonly accountName: string;
}

export interface Caller extends Member {
  /** A server's id, or DM. */
  readonly place: string;
  readonly channel: string;
  /** Who else sees a public reply. It is `alone` in the bot's DMs, and `forced-private` where the server hides the app's replies. */
  readonly audience: 'others' | 'alone' | 'forced-private';
  /** May end a channel's game. */
  readonly moderator: boolean;
  /** May change the server's settings and leaderboards. */
  readonly manager: boolean;
}

export interface CallerContext extends Context {
  readonly caller: Caller;
}

/** An attempt at a change that a player has asked for. */
export interface PlayerContext extends CallerContext {
  /** Unique to the request, and so the id of whatever it creates. */
  readonly id: string;
  /** The caller's language setting, or else the language of their Discord. */
  readonly language: Language;
  /** Reads what they type. */
  readonly reader: Reader;
  /** Where the reply will be. */
  readonly address: Address;
  readonly random: Random;
}

export function personOf({ id, name }: Person): Person {
  return { id, name };
}

/** Refuses what is meant for other people where they would never see it. */
export function unseenByOthers({ audience }: Caller): { readonly refused: 'alone' | 'forced-private' } | undefined {
  return audience === 'others' ? undefined : { refused: audience };
}
