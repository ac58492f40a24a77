import { places } from '../store/tables.ts';
import { loadMarks, saveMarks } from './marks.ts';
import { type Defaults, loadPlace } from './places.ts';
import { loadRecord, saveRecord } from './records.ts';
import type { Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

export async function changeDefaults(visit: Visit, change: (defaults: Defaults) => Defaults): Promise<Defaults> {
  const place = await loadPlace(visit, visit.caller.place);
  const defaults = change(place.defaults);
  visit.tx.put(places, visit.caller.place, { ...place, defaults });
  return defaults;
}

/** Takes a player off this server's leaderboards, or puts them back. Their record is kept either way. */
export async function setExcluded(visit: Visit, playerId: string, excluded: boolean): Promise<void> {
  const { place } = visit.caller;
  const marks = await loadMarks(visit, playerId);
  const others = marks.excludedFrom.filter((other) => other !== place);
  saveMarks(visit, playerId, { ...marks, excludedFrom: excluded ? [...others, place] : others });
  const record = await loadRecord(visit, place, playerId);
  if (record) await saveRecord(visit, place, playerId, { ...record, hidden: excluded });
}

/**
 * Empties this server's records and leaderboards in one small write: both belong to an epoch, and this begins the next.
 * It names the epoch to end, so that a confirmation works once.
 */
export async function resetPlace(visit: Visit, epoch: number): Promise<Refusal | undefined> {
  const place = await loadPlace(visit, visit.caller.place);
  if (place.epoch !== epoch) return { refused: 'already-reset' };
  visit.tx.put(places, visit.caller.place, { ...place, epoch: epoch + 1 });
  return undefined;
}
