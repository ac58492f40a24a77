import { hash } from 'node:crypto';
import * as z from 'zod';
import { DAY } from '../game/calendar.ts';
import { type DocumentOf, table } from '../store/tables.ts';
import type { Context } from './context.ts';
import { putUntilDeadline } from './deadlines.ts';

/** Outlasts the time in which any daily that has been started can be played. */
const LASTS = 2 * DAY;

const attemptSchema = z.object({ day: z.int(), game: z.string() });
export type Attempt = z.infer<typeof attemptSchema>;

/** What stays when a player deletes their data, so that deleting lifts no limit. It is stored under a hash of their id, or of a pair's ids. */
export const restrictions = table(
  'marks',
  z.object({
    excludedFrom: z.array(z.string()),
    /** By series, the daily of the latest day that the player has started, and the one before. */
    dailies: z.record(z.string(), attemptSchema.extend({ before: attemptSchema.optional() })),
    /** For a pair of players, how many rated duels they began on their latest day. */
    rated: z.object({ day: z.int(), duels: z.int() }).optional(),
    deadline: z.number(),
  }),
);
export type Restrictions = Omit<DocumentOf<typeof restrictions>, 'deadline'>;

export function restrictionsId(playerId: string): string {
  return hash('sha256', playerId, 'base64url');
}

export async function loadRestrictions({ tx }: Context, playerId: string): Promise<Restrictions> {
  return (await tx.get(restrictions, restrictionsId(playerId))) ?? { excludedFrom: [], dailies: {} };
}

export function saveRestrictions(ctx: Context, playerId: string, value: Restrictions): void {
  putUntilDeadline(ctx, restrictions, restrictionsId(playerId), { ...value, deadline: ctx.now + LASTS });
}

/** At the deadline the document is removed, unless it has an exclusion. That stays until it is lifted. */
export async function expireRestrictions({ tx, now }: Context, id: string): Promise<{ deadline: number } | undefined> {
  const value = await tx.get(restrictions, id);
  if (value && now < value.deadline) return value;
  tx.put(restrictions, id, value?.excludedFrom.length ? { ...value, dailies: {} } : undefined);
  return undefined;
}
