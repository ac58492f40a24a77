import type { APIInteraction } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { KINDS } from '../../kinds/list.ts';
import type { Courier, Sent } from '../../outbox/courier.ts';
import { forgetNews } from '../../outbox/news.ts';
import { sendLetter } from '../../outbox/outbox.ts';
import { Tidier } from '../../outbox/tidy.ts';
import { allDocuments } from '../../service/data.ts';
import { expire } from '../../service/deadlines.ts';
import { useKinds } from '../../service/kind.ts';
import { letters } from '../../service/outbox.ts';
import { createSolver } from '../../solver/solver.ts';
import type { Backend } from '../../store/backend.ts';
import { backgroundEffort, createStore } from '../../store/store.ts';
import { startSweeper } from '../../store/sweeper.ts';
import { idIn } from '../../store/tables.ts';
import type { Links } from '../../view/help.ts';
import type { UploadedTiles } from '../../view/uploaded-tiles.ts';
import { callerOf, timeOf } from './caller.ts';
import { type Definition, definitions } from './definitions.ts';
import { createDispatcher, type Handled } from './dispatcher.ts';
import type { Handle, Reply } from './reply.ts';
import { hasRest, sendRest } from './reply.ts';
import { TOPICS } from './router.ts';
import { Underway } from './underway.ts';

export type { Handled };

export interface BotOptions {
  readonly backend: Backend;
  readonly courier: Courier;
  readonly log: Logger;
  readonly links?: Links;
  /** The tiles that can be drawn at the moment. Without any, boards use standard emoji. */
  readonly tiles?: () => UploadedTiles | undefined;
  /** Told of every interaction, for metrics. */
  readonly observe?: (handled: Handled) => void;
}

/** Sends what follows a reply's first response, and tells how that went. Call it after that response has been sent. */
export type Finish = () => Promise<Sent['status']>;

export interface Bot {
  readonly handle: Handle;
  finisher(interaction: APIInteraction, reply: Reply): Finish;
  /** The slash commands, as Discord's registration takes them. Made anew each time, from every catalogue. */
  readonly definitions: readonly Definition[];
  /** Sets the clock by which games lapse, when Discord's time is known before its first interaction. */
  setClock(discordTime: number): void;
  /** Resolves once the interactions in flight have their replies, and what follows those is done. */
  drain(): Promise<void>;
  /** Stops lapsing games and sending letters, drains, and stops the solver. The backend stays open. */
  close(): Promise<void>;
}

export function createBot({ backend, courier, log, links = {}, tiles, observe }: BotOptions): Bot {
  useKinds(KINDS);
  const store = createStore(backend, log);
  const solver = createSolver((err) => log.error({ err }, 'A solver worker failed'));
  // Games run on Discord's timestamps, so they lapse by Discord's clock too: the host's may be wrong.
  let clockOffset = Date.now() - performance.now();
  const setClock = (discordTime: number): void => {
    clockOffset = discordTime - performance.now();
  };
  const dispatcher = createDispatcher({ store, solver, links, tiles, log, observe, setClock });
  const clock = (): number => Math.floor(performance.now() + clockOffset);
  const parts = { store, courier, clock };
  const tidier = new Tidier(parts);

  const chores = new Underway();
  const track = <T>(chore: Promise<T>): Promise<T> => {
    chores.begin();
    return chore.finally(chores.end);
  };
  const warn = (err: unknown): void => {
    log.warn({ err }, 'Could not clear up after a reply');
    chores.end();
  };
  const inBackground = (chore: Promise<unknown>): void => {
    chores.begin();
    chore.then(chores.end, warn);
  };

  const stopSweeping = startSweeper(backend, log, clock, (key, now) => {
    const letter = idIn(letters, key);
    if (letter !== undefined) return track(sendLetter(parts, TOPICS, letter));
    return track(store.transact(backgroundEffort(), (tx) => expire({ tx, now }, key, allDocuments())));
  });

  function tidy(id: string, token: string, board: Reply['board']): void {
    if (board) tidier.noteSent(id, token);
    if (board?.replaces) inBackground(tidier.remove(board.replaces));
  }

  async function finishRest(interaction: APIInteraction, reply: Reply): Promise<Sent['status']> {
    const { id, token } = interaction;
    const final = (await reply.later) ?? reply;
    const status = await sendRest(courier, token, reply, final);
    if (status !== 'sent') return status;
    tidy(id, token, final.board);
    if (final.hasNews) {
      const caller = callerOf(interaction);
      inBackground(store.transact(backgroundEffort(), (tx) => forgetNews({ tx, now: clock() }, caller, timeOf(id))));
    }
    return status;
  }

  /**
   * Thousands of replies may wait for Discord at once, so for a plain reply the function keeps only its id, token and
   * board.
   */
  function finisher(interaction: APIInteraction, reply: Reply): Finish {
    if (hasRest(reply)) return finishRest.bind(undefined, interaction, reply);
    const [{ id, token }, { board }] = [interaction, reply];
    return async () => {
      tidy(id, token, board);
      return 'sent';
    };
  }

  async function drain(): Promise<void> {
    await dispatcher.drain();
    await chores.allEnded();
  }

  return {
    handle: dispatcher.handle,
    finisher,
    get definitions(): Bot['definitions'] {
      return definitions();
    },
    setClock,
    drain,
    async close(): Promise<void> {
      stopSweeping();
      await drain();
      await solver.close();
    },
  };
}
