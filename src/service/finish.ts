import { dayOf } from '../game/calendar.ts';
import { type Game, isShared, type Person } from '../game/game.ts';
import { leaveSeat } from '../game/player.ts';
import { extendStreak } from '../game/streak.ts';
import { resultOf } from '../game/tally.ts';
import { games } from '../store/tables.ts';
import type { Context } from './context.ts';
import { putUntilDeadline } from './deadlines.ts';
import { reportToDuel } from './duel-result.ts';
import { updatePlayer } from './players.ts';
import { countResult, loadRecord, placesOf, refreshGlobalRecord, saveRecord } from './records.ts';

async function countStreak(ctx: Context, game: Game, player: Person): Promise<void> {
  const { streaks } = await updatePlayer(ctx, player.id, (before) => {
    const streak = extendStreak(before.streaks[game.mode], dayOf(game.startedAt), game.end?.outcome === 'won');
    return { ...before, streaks: { ...before.streaks, [game.mode]: streak } };
  });
  for (const place of await placesOf(ctx, player.id)) {
    const record = await loadRecord(ctx, place, player.id);
    if (record) await saveRecord(ctx, place, player.id, { ...record, streaks });
  }
}

/** Stores a game that has just ended, with all that follows from it: seats, records, streaks and its duel. */
export async function finishGame(ctx: Context, game: Game): Promise<void> {
  putUntilDeadline(ctx, games, game.id, game);
  // The players of a shared game may be many, so their seats are cleared when they next play.
  const owner = isShared(game) ? null : game.players[0];
  if (owner) await updatePlayer(ctx, owner.id, (player) => leaveSeat(player, game.id));

  const result = resultOf(game);
  if (result) await countResult(ctx, game, result.player, result.tally);
  if (owner && game.kind === 'daily') await countStreak(ctx, game, owner);
  const changed = result?.player ?? owner;
  if (changed) await refreshGlobalRecord(ctx, changed.id);
  if (game.duel !== undefined) await reportToDuel(ctx, game.duel, game);
}
