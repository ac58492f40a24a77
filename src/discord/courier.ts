import { DiscordAPIError, RateLimitError } from '@discordjs/rest';
import { type APIMessage, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Attachment, Courier, Sent, Target } from '../outbox/courier.ts';
import type { Message } from '../view/components.ts';
import type { Application } from './application.ts';
import type { CallResult } from './attempt.ts';
import { Banned } from './ban.ts';
import { bodyOf, succeeded } from './delivery.ts';
import type { Call, Sender } from './sender.ts';

/** The token lasts 15 minutes, but nobody waits that long for a reply. */
const WEBHOOK_DEADLINE = 25_000;
/**
 * A retry comes later than for a response, since Discord refuses a second response but would post a second follow-up.
 */
const WEBHOOK_PATIENCE = 5000;
/** With these errors no connection was made, so nothing can have arrived. */
const NEVER_SENT: readonly unknown[] = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** Calls with an interaction's token go by the sender, and those with the bot's by the REST client of discord.js. */
export function createCourier({ rest, info }: Application, sender: Sender, log: Logger): Courier {
  const original = (token: string): `/${string}` => `/webhooks/${info.id}/${token}/messages/@original`;

  /** A missing permission or message is ordinary. A body that Discord will not take is a bug. */
  function refused(status: number, code: unknown, errors: unknown): Sent {
    log[status === 400 ? 'error' : 'debug']({ status, code, errors }, 'Discord rejected a message');
    return { status: 'refused' };
  }

  function outcomeOf(result: CallResult): Sent {
    const { status, failure, inDoubt = false } = result;
    if (succeeded(result)) return { status: 'sent' };
    if (status >= 400 && status < 500 && status !== 429) return refused(status, failure?.code, failure?.errors);
    return { status: 'failed', inDoubt, wait: sender.ban.remaining };
  }

  function byToken(
    method: Call['method'],
    route: string,
    message?: Message,
    files?: readonly Attachment[],
    once?: boolean,
  ): Promise<Sent> {
    const body = message && bodyOf(message, files);
    const deadline = performance.now() + WEBHOOK_DEADLINE;
    return sender.send({ method, route, body, deadline, patience: WEBHOOK_PATIENCE, once }).then(outcomeOf);
  }

  async function byRest(call: Promise<unknown>): Promise<Sent> {
    try {
      return { status: 'sent', message: ((await call) as Partial<APIMessage>).id };
    } catch (error) {
      if (error instanceof DiscordAPIError)
        return refused(error.status, error.code, (error.rawError as { errors?: unknown }).errors);
      if (error instanceof RateLimitError) return { status: 'failed', inDoubt: false, wait: error.retryAfter };
      const neverSent = error instanceof Banned || NEVER_SENT.includes((error as NodeJS.ErrnoException).code);
      return { status: 'failed', inDoubt: !neverSent, wait: sender.ban.remaining };
    }
  }

  return {
    edit: (target: Target, message: Message, files?: readonly Attachment[]) =>
      'token' in target
        ? byToken('PATCH', original(target.token), message, files)
        : byRest(rest.patch(Routes.channelMessage(target.channel, target.message), { body: message })),
    remove: (target) =>
      'token' in target
        ? byToken('DELETE', original(target.token))
        : byRest(rest.delete(Routes.channelMessage(target.channel, target.message))),
    // With `auth`, a 401 for a dead token would make the client forget the bot's own.
    identify: (token) => byRest(rest.get(original(token), { auth: false })),
    followUp: (token, message, files, options) =>
      byToken('POST', `/webhooks/${info.id}/${token}`, message, files, options?.once),
    post: (channel, message, nonce) =>
      byRest(rest.post(Routes.channelMessages(channel), { body: { ...message, nonce, enforce_nonce: true } })),
  };
}
