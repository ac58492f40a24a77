import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import { type APIInteraction, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { z } from 'zod';
import { SECOND } from '../../game/calendar.ts';
import type { Language } from '../../game/languages.ts';
import { takeNews } from '../../outbox/news.ts';
import { receipts } from '../../outbox/targets.ts';
import { prefetchCaller } from '../../service/games.ts';
import { players } from '../../service/players.ts';
import { isRefusal } from '../../service/refusal.ts';
import type { Solver } from '../../solver/solver.ts';
import { type Store, TooLate } from '../../store/store.ts';
import { table } from '../../store/tables.ts';
import { DamagedDocument } from '../../store/transaction.ts';
import type { Translate } from '../../view/catalogues.ts';
import { readerOf, translatorOf } from '../../view/catalogues.ts';
import type { Message } from '../../view/components.ts';
import type { Links } from '../../view/help.ts';
import type { Picture } from '../../view/pictures/png.ts';
import { refusalMessage } from '../../view/refusal.ts';
import { addressOf, callerOf, clientLanguage, timeOf } from './caller.ts';
import type { Request } from './command.ts';
import { Deadline } from './deadline.ts';
import { showAgain } from './present.ts';
import { createRateLimit } from './rate-limit.ts';
import type { Handle, Reply } from './reply.ts';
import { suggest, whisper, withNews, withPicture } from './reply.ts';
import { controlRoute, type Route, routeOf, TOPICS } from './router.ts';

/** Bounds the memory that waiting work can hold, whether from overload or from a frozen store. */
const MOST_TRANSACTIONS = 1000;
const LONGEST_DRAWING = 1000;
const DRAIN_POLL = 20;
const LANGUAGES_REMEMBERED = 10_000;

export interface Handled {
  /** The command (`mastermind start`) or control (`submit`), from a fixed set of names. */
  readonly command: string;
  readonly outcome: 'ok' | 'refused' | 'repeat' | 'limited' | 'busy' | 'error';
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

type Result = readonly [Handled['outcome'], Reply];

class WrongLanguage extends Error {}

/** Autocomplete cannot show a message, so it goes without suggestions instead. */
function tell({ type }: APIInteraction, message: Message): Reply {
  return type === InteractionType.ApplicationCommandAutocomplete ? suggest([]) : whisper(message);
}

/**
 * By interaction: a reply that cannot be drawn again. It is large, so it is kept only until Discord has stopped
 * waiting.
 */
const replies = table('reply', z.custom<Reply>(), 30 * SECOND);

function canCarryNews({ response }: Reply): boolean {
  return (
    response.type === InteractionResponseType.ChannelMessageWithSource ||
    response.type === InteractionResponseType.UpdateMessage
  );
}

/** Runs the handler unless the interaction has a receipt, and leaves one in the same commit as its changes. */
async function answerOnce(request: Request, route: Route): Promise<Result> {
  const { tx, id, interaction, t } = request;
  const receipt = route.repeatable ? undefined : await tx.get(receipts, id);
  if (receipt) {
    const first = receipt.shown ? await showAgain(request, receipt.shown, receipt.replaces) : await tx.get(replies, id);
    return ['repeat', first ?? tell(interaction, { content: t('trouble-repeat') })];
  }
  const answer = await route.run(request);
  const reply = isRefusal(answer) ? tell(interaction, refusalMessage(request.t, answer)) : answer;
  // A refusal gets a receipt too. Otherwise a second delivery might play a guess that the player saw refused.
  if (!route.repeatable) {
    tx.put(receipts, id, { token: interaction.token, shown: reply.shown, replaces: reply.board?.replaces });
    if (!reply.shown) tx.put(replies, id, reply);
  }
  const news = canCarryNews(reply) ? await takeNews(request, TOPICS) : undefined;
  return [reply === answer ? 'ok' : 'refused', news ? withNews(reply, news) : reply];
}

/** The one way in for every interaction, and the one error boundary. */
export function createDispatcher({ store, solver, links, tiles, log, observe, setClock }: Parts): Dispatcher {
  const [commandLimit, autocompleteLimit] = [createRateLimit(), createRateLimit()];
  const playerQueues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  let transactions = 0;
  let unanswered = 0;
  /** By player, the language setting as it was last read. It is used for a first attempt and for errors. */
  const languages = new LRUCache<string, Language>({ max: LANGUAGES_REMEMBERED });

  function translatorFor(interaction: APIInteraction): Translate {
    const { member, user } = interaction;
    return translatorOf(languages.get((member?.user ?? user)?.id ?? '') ?? clientLanguage(interaction));
  }

  async function readLanguage(tx: Request['tx'], playerId: string): Promise<Language | undefined> {
    const language = (await tx.get(players, playerId))?.settings.language;
    // The cache takes undefined as a deletion.
    languages.set(playerId, language);
    return language;
  }

  /** An attempt in the wrong language commits nothing and runs again. By then `languages` has the right one. */
  function inRightLanguage(deadline: Deadline, attempt: (tx: Request['tx']) => Promise<Result>): Promise<Result> {
    return store.transact(deadline, attempt).catch((err: unknown) => {
      if (!(err instanceof WrongLanguage)) throw err;
      if (performance.now() > deadline.until) throw new TooLate();
      return inRightLanguage(deadline, attempt);
    });
  }

  /** Resolves when it is the player's turn, with the function that ends it. That may be called more than once. */
  function joinQueue(playerId: string): Promise<() => void> {
    return new Promise((begin) => void playerQueues.acquire(playerId, () => new Promise<void>(begin)));
  }

  /** If the picture fails or is slow, the words go without it. */
  async function illustrate(reply: Reply, { draw, alt }: Picture, { until }: Deadline): Promise<Reply> {
    const patience = Math.min(until - performance.now(), LONGEST_DRAWING);
    const drawing = draw().catch((err: unknown) => log.warn({ err }, 'Could not draw a picture'));
    const png = await Promise.race([drawing, sleep(Math.max(0, patience), undefined, { ref: false })]);
    return png ? withPicture(reply, png, alt) : reply;
  }

  async function work(
    interaction: APIInteraction,
    route: Route,
    deadline: Deadline,
    arrivedAt: number,
  ): Promise<Result> {
    const { id } = interaction;
    const caller = callerOf(interaction);
    const now = timeOf(id);
    const address = addressOf(interaction, caller.channel, now);
    setClock(now);
    const suggesting = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const withinLimit = suggesting ? autocompleteLimit : commandLimit;
    if (!withinLimit(caller.id, id, arrivedAt))
      return ['limited', tell(interaction, { content: translatorFor(interaction)('trouble-limited') })];
    if (transactions >= MOST_TRANSACTIONS) throw new TooLate();
    transactions++;
    // One player's moves are played in the order in which they arrived. Suggestions and slow work hold up none of them.
    const leaveQueue = suggesting ? undefined : await joinQueue(caller.id);
    const patiently: Request['patiently'] = (deferral, slow) => {
      leaveQueue?.();
      return deadline.patiently(deferral, slow);
    };
    try {
      const result = await inRightLanguage(deadline, async (tx) => {
        prefetchCaller({ tx, now, caller });
        const t = translatorFor(interaction);
        const { language } = t;
        const press: Request['press'] = (control) => controlRoute(control).run(request);
        const request = {
          tx,
          now,
          id,
          caller,
          language,
          t,
          reader: readerOf(language),
          address,
          random: randomInt,
          interaction,
          solver,
          links,
          tiles: tiles?.(),
          patiently,
          press,
        };
        // The setting is read beside the handler, since waiting for it would cost a cold cache one more round trip.
        const [chosen, answered] = await Promise.all([readLanguage(tx, caller.id), answerOnce(request, route)]);
        if ((chosen ?? clientLanguage(interaction)) !== language) throw new WrongLanguage();
        return answered;
      });
      leaveQueue?.();
      return result[1].picture ? [result[0], await illustrate(result[1], result[1].picture, deadline)] : result;
    } finally {
      leaveQueue?.();
      transactions--;
    }
  }

  function failure(interaction: APIInteraction, command: string, err: unknown): Result {
    const t = translatorFor(interaction);
    if (err instanceof TooLate) return ['busy', tell(interaction, { content: t('trouble-busy') })];
    if (err instanceof DamagedDocument) return ['error', tell(interaction, { content: t('trouble-damaged') })];
    log.error({ err, command, reference: interaction.id }, 'An interaction failed');
    return ['error', tell(interaction, { content: t('trouble-failed', { reference: interaction.id }) })];
  }

  function handle(interaction: APIInteraction, arrivedAt: number): Promise<Reply> {
    const route = routeOf(interaction);
    const deadline = new Deadline(arrivedAt, () => translatorFor(interaction));
    let final: Reply | undefined;
    const conclude = ([outcome, reply]: Result): Reply => {
      unanswered--;
      observe?.({
        command: route.name,
        outcome,
        milliseconds: performance.now() - arrivedAt,
        conflicts: deadline.conflicts,
      });
      return reply;
    };
    // Whichever comes first, the answer or the end of the time for it, is final.
    const succeed = (result: Result): Reply => (final ??= conclude(result));
    const fail = (err: unknown): Reply => (final ??= conclude(failure(interaction, route.name, err)));
    unanswered++;
    return deadline.race(work(interaction, route, deadline, arrivedAt).then(succeed, fail), fail);
  }

  async function drain(): Promise<void> {
    while (unanswered > 0) await sleep(DRAIN_POLL);
  }

  return { handle, drain };
}
