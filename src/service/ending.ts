import { dayOf } from '../game/calendar.ts';
import type { Duel } from '../game/duel.ts';
import type { Game } from '../game/game.ts';
import { tallyOf } from '../game/record.ts';
import { isMode } from '../game/rules.ts';
import { streakOn } from '../game/streak.ts';
import type { Tally } from '../game/tally.ts';
import { duelOf } from './boards.ts';
import type { PlayerContext } from './context.ts';
import { loadPlayer, updatePlayer } from './players.ts';
import { loadRecord, rename } from './records.ts';

/** What the player who ended a game is told besides its board. */
export interface Ending {
  /** Their record here, in the game's mode. */
  readonly tally: Tally;
  /** After a daily, their streak. */
  readonly streak: number | undefined;
  /** The game was begun in another place, and counts there. */
  readonly away: boolean;
  readonly duel: Duel | undefined;
  /** True once for each player, after their first game. */
  readonly mentionSound: boolean;
}

export async function endingOf(ctx: PlayerContext, game: Game): Promise<Ending> {
  const { id, place } = ctx.caller;
  const { streaks, toldOfSound, settings } = await loadPlayer(ctx, id);
  if (!toldOfSound) await updatePlayer(ctx, id, (player) => ({ ...player, toldOfSound: true }));
  await rename(ctx, ctx.caller);
  const record = await loadRecord(ctx, place, id);
  return {
    tally: tallyOf(record?.all ?? {}, isMode(game.mode) ? game.mode : undefined),
    streak: game.kind === 'daily' ? streakOn(streaks[game.mode], dayOf(ctx.now)) : undefined,
    away: game.place !== place,
    duel: await duelOf(ctx, game),
    mentionSound: !toldOfSound && !settings.sound,
  };
}
