import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { MINUTE, RESPONSE_TIME } from '../game/calendar.ts';
import type { Address } from '../game/game.ts';
import type { Context } from '../service/context.ts';
import type { Game } from '../service/kind.ts';
import { games } from '../service/kind.ts';
import { sendLater } from '../service/outbox.ts';
import { loadPlace } from '../service/places.ts';
import { backgroundEffort } from '../store/store.ts';
import type { OutboxParts, Outgoing, Topic } from './outbox.ts';
import { liveInteraction, targetOf, tokenAt } from './targets.ts';

/** Shortly before its token expires, a board that is still the latest has its id looked up. Most never need it. */
const IDENTIFY_AFTER = 13 * MINUTE;
const TOKENS_CACHED = 20_000;

/** Notes that the reply will be the game's board, or with `address` undefined that it has none. Gives the one to delete. */
export async function replaceBoard(
  ctx: Context,
  { id }: Game,
  address: Address | undefined,
): Promise<Address | undefined> {
  const game = await ctx.tx.get(games, id);
  if (!game || (await loadPlace(ctx, game.place)).defaults.tidy === false) return undefined;
  ctx.tx.put(games, id, { ...game, board: address });
  const watched = ctx.now < (game.board?.interaction?.at ?? 0) + IDENTIFY_AFTER;
  if (address && address.access !== 'none' && !watched && !game.private && !game.end) {
    sendLater(ctx, { topic: 'board', id }, ctx.now + IDENTIFY_AFTER);
  }
  return game.board;
}

export const BOARD_TOPIC: Topic = {
  async write({ tx }, id): Promise<Outgoing | undefined> {
    const { board, end } = (await tx.get(games, id)) ?? {};
    if (!board?.interaction || end) return undefined;
    return { action: 'identify', to: board, notBefore: board.interaction.at + IDENTIFY_AFTER };
  },
  async done(ctx, id, sent): Promise<void> {
    const game = await ctx.tx.get(games, id);
    if (!game?.board?.interaction || sent.status !== 'sent') return;
    // A newer board may have come while the id was on its way.
    if (ctx.now < game.board.interaction.at + IDENTIFY_AFTER) return;
    ctx.tx.put(games, id, { ...game, board: { ...game.board, message: sent.message } });
  },
};

/** Deletes boards that have been replaced. It is no part of the outbox, since a board that stays does no harm. */
export class Tidier {
  readonly #parts: OutboxParts;
  /** By interaction, the tokens of the boards that this process has seen go out. */
  readonly #tokens = new LRUCache<string, string>({ max: TOKENS_CACHED });

  constructor(parts: OutboxParts) {
    this.#parts = parts;
  }

  noteSent(interactionId: string, token: string): void {
    this.#tokens.set(interactionId, token);
  }

  remove(board: Address): Promise<unknown> {
    const id = liveInteraction(board, this.#parts.clock());
    const token = id && this.#tokens.get(id);
    if (id && !token) return this.#storedToken(board).then((stored) => this.#delete(board, stored));
    if (id) this.#tokens.delete(id);
    return this.#delete(board, token);
  }

  async #storedToken(board: Address): Promise<string | undefined> {
    const { store, clock } = this.#parts;
    // The board may still be on its way, and a deletion that overtook it would find nothing.
    await sleep(Math.max(0, Math.min((board.interaction?.at ?? 0) + RESPONSE_TIME - clock(), RESPONSE_TIME)));
    return store.transact(backgroundEffort(), (tx) => tokenAt({ tx, now: clock() }, board));
  }

  #delete(board: Address, token: string | undefined): Promise<unknown> {
    const target = targetOf(board, token);
    return target ? this.#parts.courier.remove(target) : Promise.resolve();
  }
}
