import type { Settings } from '../game/player.ts';
import { GLOBAL, type PlayerContext } from './context.ts';
import { updatePlayer } from './players.ts';
import { refreshGlobalRecord, saveRecord } from './records.ts';

/** Changes the settings that are given, and returns them all. */
export async function changeSettings(ctx: PlayerContext, changes: Partial<Settings>): Promise<Settings> {
  const { id, accountName } = ctx.caller;
  const { settings } = await updatePlayer(ctx, id, (player) =>
    Object.keys(changes).length === 0 ? player : { ...player, settings: { ...player.settings, ...changes } },
  );
  if (changes.global === true) await refreshGlobalRecord(ctx, id, accountName);
  if (changes.global === false) await saveRecord(ctx, GLOBAL, id, undefined);
  return settings;
}
