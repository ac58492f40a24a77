import type { Random } from '../game/codes.ts';
import type { Person } from '../game/game.ts';
import type { Transaction } from '../store/transaction.ts';

/** The place that all direct messages make up together. */
export const DM = 'dm';
/** The place of the records that sum a player's places, for the global leaderboards. */
export const GLOBAL = 'global';

/** One attempt at a change, at one time. */
export interface Moment {
  readonly tx: Transaction;
  readonly now: number;
}

export interface Caller extends Person {
  /** Their name outside this server. */
  readonly accountName: string;
  /** A server's id, or DM. */
  readonly place: string;
  readonly channel: string;
  /** May end a channel's game. */
  readonly moderator: boolean;
  /** May change the server's settings and leaderboards. */
  readonly manager: boolean;
}

/** A moment at which a player asks for something. */
export interface Visit extends Moment {
  /** Unique to the request, and so the id of whatever it creates. */
  readonly id: string;
  readonly caller: Caller;
  readonly random: Random;
}

export function personOf({ id, name }: Person): Person {
  return { id, name };
}
