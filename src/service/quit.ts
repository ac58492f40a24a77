import { dayOf } from '../game/calendar.ts';
import type { Duel } from '../game/duel.ts';
import { sideOfGame } from '../game/duel.ts';
import type { Board, Game, Verdict } from '../game/game.ts';
import { endGame, isShared, startedBy } from '../game/game.ts';
import { extendStreak, streakOn } from '../game/streak.ts';
import { resultOf } from '../game/tally.ts';
import { duelOf } from './boards.ts';
import type { PlayerContext } from './context.ts';
import { saveGame, withCurrentName } from './games.ts';
import { loadPlayer } from './players.ts';
import type { Refusal } from './refusal.ts';

/** What quitting a game now would do. */
export type QuitStakes =
  | { readonly game: 'shared' }
  | { readonly game: 'own'; readonly loss: boolean; readonly endsStreak: boolean }
  | { readonly game: 'duel'; readonly verdict: Exclude<Verdict, 'win'> | 'void'; readonly rated: boolean };

export function forbiddenToQuit({ caller }: PlayerContext, game: Board): Refusal | undefined {
  return startedBy(game, caller) || (isShared(game) && caller.moderator) ? undefined : { refused: 'not-starter' };
}

function verdictOnQuitting(duel: Duel, game: Game): Exclude<Verdict, 'win'> | 'void' {
  const { result } = duel.sides[sideOfGame(duel, game.id) === 0 ? 1 : 0];
  if (!result) return 'undecided';
  if (result.solved) return 'loss';
  return result.guesses + game.turns.length === 0 ? 'void' : 'draw';
}

export async function quitStakes(ctx: PlayerContext, game: Game): Promise<QuitStakes> {
  if (isShared(game)) return { game: 'shared' };
  const duel = await duelOf(ctx, game);
  if (duel) return { game: 'duel', verdict: verdictOnQuitting(duel, game), rated: !duel.unrated };
  const streak = game.kind === 'daily' ? (await loadPlayer(ctx, ctx.caller.id)).streaks[game.mode] : undefined;
  const day = dayOf(game.startedAt);
  const endsStreak = streakOn(streak, day) > streakOn(extendStreak(streak, day, false), day);
  return { game: 'own', loss: resultOf(endGame(game, 'quit', ctx.now)) !== undefined, endsStreak };
}

export async function quitGame(ctx: PlayerContext, game: Game): Promise<Game | Refusal> {
  return forbiddenToQuit(ctx, game) ?? saveGame(ctx, endGame(withCurrentName(ctx, game), 'quit', ctx.now));
}
