import * as z from 'zod';
import { MINUTE, SECOND } from '../game/calendar.ts';
import type { Address } from '../game/game.ts';
import { addressSchema } from '../game/game.ts';
import type { Context } from '../service/context.ts';
import { RECEIPT, table } from '../store/tables.ts';
import type { Sent, Target } from './courier.ts';

/** A little under the 15 minutes that Discord gives, so that a call can still travel. */
const TOKEN_LASTS = 15 * MINUTE - 10 * SECOND;

/** The point in a running game that a reply showed, from which the same reply can be drawn again. */
const shownSchema = z.object({ game: z.string(), turns: z.int(), version: z.int(), inPlace: z.boolean() });
export type Shown = z.infer<typeof shownSchema>;

/** By interaction: it has been handled. This is the only place where its token is stored, and it expires with it. */
export const receipts = table(
  RECEIPT,
  z.object({ token: z.string().optional(), shown: shownSchema.optional(), replaces: addressSchema.optional() }),
  TOKEN_LASTS,
);

export function liveInteraction({ interaction }: Address, now: number): string | undefined {
  return interaction && now < interaction.at + TOKEN_LASTS ? interaction.id : undefined;
}

export async function tokenAt({ tx, now }: Context, address: Address): Promise<string | undefined> {
  const id = liveInteraction(address, now);
  return id && (await tx.peek(receipts, [id]))[0]?.token;
}

/** A token reaches nothing if its interaction's response was lost, and then the message's id is tried. */
export async function reach(
  address: Address,
  token: string | undefined,
  call: (target: Target) => Promise<Sent>,
): Promise<Sent> {
  const target = targetOf(address, token);
  const sent: Sent = target ? await call(target) : { status: 'refused' };
  return token && sent.status === 'refused' ? reach(address, undefined, call) : sent;
}

/** A token needs no permission, so it comes first. */
export function targetOf({ channel, message, access }: Address, token: string | undefined): Target | undefined {
  if (token) return { token };
  return message && access !== 'none' ? { channel, message } : undefined;
}
