import { createHash } from 'node:crypto';
import { DAY } from '../game/calendar.ts';
import { marks, type Row } from '../store/tables.ts';
import type { Context } from './context.ts';
import { putUntilDeadline } from './deadlines.ts';

export type Marks = Omit<Row<typeof marks>, 'deadline'>;

/** Outlasts any daily that has been started. */
const DAILY_MARK_LASTS = 2 * DAY;

function idOf(playerId: string): string {
  return createHash('sha256').update(playerId).digest('base64url');
}

export async function loadRestrictions({ tx }: Context, playerId: string): Promise<Marks> {
  return (await tx.get(marks, idOf(playerId))) ?? { excludedFrom: [], dailies: {} };
}

export function saveRestrictions(ctx: Context, playerId: string, value: Marks): void {
  putUntilDeadline(ctx, marks, idOf(playerId), { ...value, deadline: ctx.now + DAILY_MARK_LASTS });
}

/** At their deadline the marks of dailies go. An exclusion stays until it is lifted. */
export async function expireMarks({ tx, now }: Context, id: string): Promise<number | undefined> {
  const value = await tx.get(marks, id);
  if (value && now < value.deadline) return value.deadline;
  tx.put(marks, id, value?.excludedFrom.length ? { ...value, dailies: {} } : undefined);
  return undefined;
}
