import { hash } from 'node:crypto';
import * as z from 'zod';
import { MINUTE, RESPONSE_TIME, SECOND } from '../game/calendar.ts';
import type { Address } from '../game/game.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { removeWithDeadline } from '../service/deadlines.ts';
import { letters, sendLater } from '../service/outbox.ts';
import { players, updatePlayer } from '../service/players.ts';
import type { Store } from '../store/store.ts';
import { backgroundEffort } from '../store/store.ts';
import { DEADLINES, type DocumentOf, keyOf, table } from '../store/tables.ts';
import type { Message } from '../view/components.ts';
import type { Courier, Sent } from './courier.ts';
import { reach, tokenAt } from './targets.ts';

/** How long a process has to send a letter, before another may take it over. */
const LEASE = 30 * SECOND;
const EDIT_GAP = 2 * SECOND;
/** Discord knows a repeated post by its nonce for "a few minutes". After this, another try might double it. */
const NONCE_LASTS = 3 * MINUTE;
/** With waits that double from a second, these span about an hour. */
const MOST_TRIES = 12;
const MOST_NEWS = 10;

/** What a letter turns out to be, when its time comes. */
export type Outgoing = { readonly to: Address; readonly notBefore?: number } & (
  | { readonly action: 'identify' }
  | { readonly action: 'edit'; readonly message: Message }
  | {
      readonly action: 'post';
      readonly message: Message;
      /** Without permission to post, it follows the response of the address's interaction. */
      readonly orFollowUp?: boolean;
      /** If it cannot be sent, these players get the topic's news with their next reply. */
      readonly orTell?: readonly string[];
    }
);

/** How a try ended. A post is `abandoned` when it may have arrived, and another try might double it. */
type Outcome = Sent | { readonly status: 'abandoned' };

/** How the letters on one topic are written. */
export interface Topic {
  /** From the state as it is now. Undefined when there is nothing left to say. */
  write(ctx: Context, id: string): Promise<Outgoing | undefined>;
  /** Runs in the commit that takes the letter out of the outbox. */
  done?(ctx: Context, id: string, sent: Outcome): Promise<void>;
  news?(ctx: PlayerContext, id: string): Promise<string | undefined>;
}

export type Topics = ReadonlyMap<string, Topic>;

/** By letter: nobody sends it before `until`. `doubtSince` is when a try began that may have arrived. */
const leases = table(
  'lease',
  z.object({ until: z.number(), tries: z.int(), doubtSince: z.number().optional() }),
  2 * 60 * MINUTE,
);

interface Claim {
  readonly letter: DocumentOf<typeof letters>;
  /** As it was before this try. */
  readonly lease: DocumentOf<typeof leases> | undefined;
  readonly outgoing: Outgoing | undefined;
  readonly token: string | undefined;
  readonly at: number;
}

export interface OutboxParts {
  readonly store: Store;
  readonly courier: Courier;
  readonly clock: () => number;
}

/** Takes the letter for this process, or ranks it for when it can be sent. Letters are only peeked at, as a crowd may be rewriting one. */
async function claim(ctx: Context, topics: Topics, id: string): Promise<Claim | undefined> {
  const { tx, now } = ctx;
  const lookAgain = (time: number | null): undefined => void tx.rank(DEADLINES, keyOf(letters, id), time);
  const [[letter], [seen]] = await Promise.all([tx.peek(letters, [id]), tx.peek(leases, [id])]);
  if (!letter) return lookAgain((await tx.get(letters, id))?.due ?? null);
  const free = Math.max(letter.due, seen?.until ?? 0);
  // Its holder may finish at any moment, and then a wait for the lease would hold up the next edit. So it is checked.
  if (seen && seen.until > now + EDIT_GAP) await tx.get(leases, id);
  if (free > now) return lookAgain(free);

  const outgoing = await topics.get(letter.topic)?.write(ctx, letter.id);
  const lease = await tx.get(leases, id);
  // By then the interaction's response is out, or never will be.
  const responded =
    (outgoing?.to.interaction?.at ?? 0) + (outgoing?.action === 'post' && !outgoing.orFollowUp ? 0 : RESPONSE_TIME);
  const ready = Math.max(lease?.until ?? 0, outgoing?.notBefore ?? 0, responded);
  if (ready > now) return lookAgain(ready);
  tx.put(leases, id, { until: now + LEASE, tries: (lease?.tries ?? 0) + 1, doubtSince: lease?.doubtSince ?? now });
  lookAgain(now + LEASE);
  return { letter, lease, outgoing, token: outgoing && (await tokenAt(ctx, outgoing.to)), at: now };
}

async function send(courier: Courier, { letter, lease, outgoing, token, at }: Claim): Promise<Outcome> {
  const undeliverable: Sent = { status: 'refused' };
  if (!outgoing) return undeliverable;
  if (outgoing.action === 'identify') return token ? courier.identify(token) : undeliverable;
  const message = { allowed_mentions: { parse: [] }, ...outgoing.message };
  if (outgoing.action === 'edit') return reach(outgoing.to, token, (target) => courier.edit(target, message));

  const doubtSince = lease?.doubtSince;
  if (outgoing.to.access === 'post') {
    if (doubtSince !== undefined && at - doubtSince > NONCE_LASTS) return { status: 'abandoned' };
    const posted = await courier.post(outgoing.to.channel, message, hash('sha1', letter.stamp).slice(0, 25));
    if (posted.status !== 'refused') return posted;
  }
  // A follow-up has no nonce, so it is never tried after one that may have arrived.
  if (!outgoing.orFollowUp || !token || doubtSince !== undefined) return undeliverable;
  return courier.followUp(token, message, undefined, { once: true });
}

async function settle(
  ctx: Context,
  topics: Topics,
  id: string,
  { letter, lease, outgoing, at }: Claim,
  sent: Outcome,
): Promise<void> {
  const { tx, now } = ctx;
  const key = keyOf(letters, id);
  const tries = (lease?.tries ?? 0) + 1;
  // An edit that outlasted its lease may have landed on top of a newer one from another process.
  if (outgoing?.action === 'edit' && sent.status === 'sent' && now >= at + LEASE) return sendLater(ctx, letter);
  if (sent.status === 'failed' && tries < MOST_TRIES) {
    const until = now + Math.max(sent.wait ?? 0, 2 ** (tries - 1) * SECOND);
    tx.put(leases, id, { until, tries, doubtSince: lease?.doubtSince ?? (sent.inDoubt ? at : undefined) });
    return tx.rank(DEADLINES, key, until);
  }

  tx.put(leases, id, { until: outgoing?.action === 'edit' ? now + EDIT_GAP : now, tries: 0 });
  const [seen] = await tx.peek(letters, [id]);
  const latest = !seen || seen.stamp === letter.stamp ? await tx.get(letters, id) : seen;
  // Without the letter, another process has taken it over and finished it.
  if (!latest) return tx.rank(DEADLINES, key, null);
  if (latest.stamp === letter.stamp) removeWithDeadline(ctx, letters, id);
  else tx.rank(DEADLINES, key, latest.due);

  const { topic, id: subject } = letter;
  if (outgoing) await topics.get(topic)?.done?.(ctx, subject, sent);
  if (sent.status === 'sent' || outgoing?.action !== 'post') return;
  for (const playerId of outgoing.orTell ?? []) {
    // A player who has just deleted their data is not brought back.
    if (!(await tx.get(players, playerId))) continue;
    await updatePlayer(ctx, playerId, ({ news = [] }) => ({
      news: [...news, { topic, id: subject }].slice(-MOST_NEWS),
    }));
  }
}

/** Sends one letter that is due. Any number of processes may try at once, and one that is killed is taken over. */
export async function sendLetter({ store, courier, clock }: OutboxParts, topics: Topics, id: string): Promise<void> {
  const claimed = await store.transact(backgroundEffort(), (tx) => claim({ tx, now: clock() }, topics, id));
  if (!claimed) return;
  const sent = await send(courier, claimed);
  await store.transact(backgroundEffort(), (tx) => settle({ tx, now: clock() }, topics, id, claimed, sent));
}
