import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, InteractionType } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Language } from '../../game/languages.ts';
import type { Caller } from '../../service/context.ts';
import { prefetchCaller } from '../../service/games.ts';
import { players } from '../../service/players.ts';
import type { Solver } from '../../solver/solver.ts';
import { type Store, TooLate } from '../../store/store.ts';
import { DamagedDocument } from '../../store/transaction.ts';
import type { Phrase, Translate } from '../../view/catalogues.ts';
import { readerOf, translatorOf, worded } from '../../view/catalogues.ts';
import type { Links } from '../../view/help.ts';
import type { Picture } from '../../view/pictures/png.ts';
import { answerOnce, type Result, tell } from './answer-once.ts';
import { addressOf, callerOf, clientLanguage, timeOf } from './caller.ts';
import type { Request } from './command.ts';
import { Deadline, TimedOut } from './deadline.ts';
import { Queues } from './queues.ts';
import { createRateLimit } from './rate-limit.ts';
import type { Handle, Reply } from './reply.ts';
import { afterDeferral, withPicture } from './reply.ts';
import { controlRoute, type Route, routeOf } from './router.ts';
import { Underway } from './underway.ts';

/** Bounds the memory that waiting work can hold, whether from overload or from a frozen store. */
const MOST_TRANSACTIONS = 1000;
const LONGEST_DRAWING = 1000;
const LANGUAGES_REMEMBERED = 10_000;

export interface Handled {
  /** The command (`mastermind start`) or control (`submit`), from a fixed set of names. */
  readonly command: string;
  readonly outcome: Result['outcome'];
  readonly milliseconds: number;
  readonly conflicts: number;
}

interface Parts {
  readonly store: Store;
  readonly solver: Solver;
  readonly links: Links;
  readonly tiles: (() => Request['tiles']) | undefined;
  readonly log: Logger;
  readonly observe: ((handled: Handled) => void) | undefined;
  readonly setClock: (discordTime: number) => void;
}

export interface Dispatcher {
  readonly handle: Handle;
  /** Resolves once every interaction has its final reply. */
  drain(): Promise<void>;
}

/** One interaction, from its arrival to its final reply. */
interface Handling {
  readonly interaction: APIInteraction;
  readonly route: Route;
  readonly deadline: Deadline;
  /** The player whose queue it is in. */
  queue: string | undefined;
}

class WrongLanguage extends Error {}

/** The one way in for every interaction, and the one error boundary. */
export function createDispatcher({ store, solver, links, tiles, log, observe, setClock }: Parts): Dispatcher {
  const [commandLimit, autocompleteLimit] = [createRateLimit(), createRateLimit()];
  const playerQueues = new Queues();
  const unanswered = new Underway();
  let transactions = 0;
  /** By player, the language setting as it was last read. It is used for a first attempt and for errors. */
  const languages = new LRUCache<string, Language>({ max: LANGUAGES_REMEMBERED });

  function translatorFor(interaction: APIInteraction): Translate {
    const { member, user } = interaction;
    return translatorOf(languages.get((member?.user ?? user)?.id ?? '') ?? clientLanguage(interaction));
  }

  function readLanguage(tx: Request['tx'], playerId: string): Promise<Language | undefined> {
    return tx.get(players, playerId).then((player) => {
      // The cache takes undefined as a deletion.
      languages.set(playerId, player?.settings.language);
      return player?.settings.language;
    });
  }

  function leaveQueue(handling: Handling): void {
    if (handling.queue !== undefined) playerQueues.leave(handling.queue);
    handling.queue = undefined;
  }

  /** An attempt in the wrong language commits nothing. By the next one, `languages` has the right one. */
  async function attempt(handling: Handling, caller: Caller, now: number, tx: Request['tx']): Promise<Result> {
    const { interaction, route, deadline } = handling;
    const t = translatorFor(interaction);
    const { language } = t;
    const request: Request = {
      tx,
      now,
      id: interaction.id,
      caller,
      language,
      t,
      reader: readerOf(language),
      address: addressOf(interaction, caller.channel, now),
      random: randomInt,
      interaction,
      solver,
      links,
      tiles: tiles?.(),
      patiently: (deferral, slow) => {
        leaveQueue(handling);
        return deadline.patiently(deferral, slow);
      },
      press: (control) => controlRoute(control).run(request),
    };
    prefetchCaller({ tx, now, caller });
    // The setting is read beside the handler, since waiting for it would cost a cold cache one more round trip.
    const [chosen, result] = await Promise.all([readLanguage(tx, caller.id), answerOnce(request, route)]);
    if ((chosen ?? clientLanguage(interaction)) !== language) throw new WrongLanguage();
    return result;
  }

  /** If the picture fails or is slow, the words go without it. */
  async function illustrate(reply: Reply, { draw, alt }: Picture, { until }: Deadline): Promise<Reply> {
    const patience = Math.min(until - performance.now(), LONGEST_DRAWING);
    const drawing = draw().catch((err: unknown) => log.warn({ err }, 'Could not draw a picture'));
    const png = await Promise.race([drawing, sleep(Math.max(0, patience), undefined, { ref: false })]);
    return png ? withPicture(reply, png, alt) : reply;
  }

  async function work(handling: Handling): Promise<Result> {
    const { interaction, deadline } = handling;
    const caller = callerOf(interaction);
    const now = timeOf(interaction.id);
    setClock(now);
    const suggesting = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const withinLimit = suggesting ? autocompleteLimit : commandLimit;
    if (!withinLimit(caller.id, interaction.id, deadline.arrivedAt))
      return trouble('limited', interaction, 'trouble-limited');
    if (transactions >= MOST_TRANSACTIONS) throw new TooLate();
    transactions++;
    // One player's moves are played in the order in which they arrived. Suggestions and slow work hold up none of them.
    if (!suggesting) {
      const ahead = playerQueues.join(caller.id);
      if (ahead) await ahead;
      handling.queue = caller.id;
    }
    try {
      let result: Result | undefined;
      while (!result) {
        try {
          result = await store.transact(deadline, (tx) => attempt(handling, caller, now, tx));
        } catch (err) {
          if (!(err instanceof WrongLanguage)) throw err;
        }
      }
      leaveQueue(handling);
      const { outcome, reply } = result;
      return reply.picture ? { outcome, reply: await illustrate(reply, reply.picture, deadline) } : result;
    } finally {
      leaveQueue(handling);
      transactions--;
    }
  }

  function trouble(outcome: Result['outcome'], interaction: APIInteraction, phrase: Phrase): Result {
    return { outcome, reply: tell(interaction, { content: worded(translatorFor(interaction), phrase) }) };
  }

  function failure({ interaction, route }: Handling, err: unknown): Result {
    if (err instanceof TooLate) return trouble('busy', interaction, 'trouble-busy');
    if (err instanceof DamagedDocument) return trouble('error', interaction, 'trouble-damaged');
    const reference = interaction.id;
    log.error({ err, command: route.name, reference }, 'An interaction failed');
    return trouble('error', interaction, (t) => t('trouble-failed', { reference }));
  }

  /** Whichever comes first, the answer or the end of the time for it, is final. */
  function conclude({ interaction, route, deadline }: Handling, { outcome, reply }: Result): void {
    if (deadline.isMet) return;
    const { deferral, arrivedAt, conflicts } = deadline;
    observe?.({ command: route.name, outcome, milliseconds: performance.now() - arrivedAt, conflicts });
    deadline.meet(deferral ? afterDeferral(translatorFor(interaction), deferral, reply) : reply);
    unanswered.end();
  }

  function handle(interaction: APIInteraction, arrivedAt: number): Promise<Reply> {
    const route = routeOf(interaction);
    const fail = (err: unknown = new TimedOut()): void => {
      if (!deadline.isMet) conclude(handling, failure(handling, err));
    };
    const deadline = new Deadline(arrivedAt, fail);
    const handling: Handling = { interaction, route, deadline, queue: undefined };
    unanswered.begin();
    work(handling).then((result) => conclude(handling, result), fail);
    return deadline.first;
  }

  return { handle, drain: () => unanswered.allEnded() };
}
