import type { Settings } from '../game/player.ts';
import { updatePlayer } from './players.ts';
import { refreshGlobalRecord, saveRecord } from './records.ts';
import { GLOBAL, type Visit } from './visit.ts';

/** Changes the settings that are given, and returns them all. */
export async function changeSettings(visit: Visit, changes: Partial<Settings>): Promise<Settings> {
  const { id, accountName } = visit.caller;
  const { settings } = await updatePlayer(visit, id, (player) =>
    Object.keys(changes).length === 0 ? player : { ...player, settings: { ...player.settings, ...changes } },
  );
  if (changes.global === true) await refreshGlobalRecord(visit, id, accountName);
  if (changes.global === false) await saveRecord(visit, GLOBAL, id, undefined);
  return settings;
}
