import { places } from '../store/tables.ts';
import type { PlayerContext } from './context.ts';
import { type Defaults, loadPlace } from './places.ts';
import { loadRecord, saveRecord } from './records.ts';
import type { Refusal } from './refusal.ts';
import { loadRestrictions, saveRestrictions } from './restrictions.ts';

export async function changeDefaults(ctx: PlayerContext, change: (defaults: Defaults) => Defaults): Promise<Defaults> {
  const place = await loadPlace(ctx, ctx.caller.place);
  const defaults = change(place.defaults);
  ctx.tx.put(places, ctx.caller.place, { ...place, defaults });
  return defaults;
}

/** Takes a player off this server's leaderboards, or puts them back. Their record is kept either way. */
export async function setExcluded(ctx: PlayerContext, playerId: string, excluded: boolean): Promise<void> {
  const { place } = ctx.caller;
  const marks = await loadRestrictions(ctx, playerId);
  const others = marks.excludedFrom.filter((other) => other !== place);
  saveRestrictions(ctx, playerId, { ...marks, excludedFrom: excluded ? [...others, place] : others });
  const record = await loadRecord(ctx, place, playerId);
  if (record) await saveRecord(ctx, place, playerId, { ...record, hidden: excluded });
}

/**
 * Empties this server's records and leaderboards in one small write: both belong to an epoch, and this begins the next.
 * It names the epoch to end, so that a confirmation works once.
 */
export async function resetPlace(ctx: PlayerContext, epoch: number): Promise<Refusal | undefined> {
  const place = await loadPlace(ctx, ctx.caller.place);
  if (place.epoch !== epoch) return { refused: 'already-reset' };
  ctx.tx.put(places, ctx.caller.place, { ...place, epoch: epoch + 1 });
  return undefined;
}
