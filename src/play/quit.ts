import { dayOf } from '../game/calendar.ts';
import type { Duel } from '../game/duel.ts';
import { sideOfGame } from '../game/duel.ts';
import type { Board, Game, Verdict } from '../game/game.ts';
import { endGame, isShared, startedBy } from '../game/game.ts';
import { extendStreak, streakOn } from '../game/streak.ts';
import { resultOf } from '../game/tally.ts';
import { duelOf } from './boards.ts';
import { saveGame, withCurrentName } from './games.ts';
import { loadPlayer } from './players.ts';
import type { Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

/** What quitting a game now would do. */
export type QuitStakes =
  | { readonly game: 'shared' }
  | { readonly game: 'own'; readonly loss: boolean; readonly endsStreak: boolean }
  | { readonly game: 'duel'; readonly verdict: Exclude<Verdict, 'win'> | 'void'; readonly rated: boolean };

export function forbiddenToQuit({ caller }: Visit, game: Board): Refusal | undefined {
  return startedBy(game, caller) || (isShared(game) && caller.moderator) ? undefined : { refused: 'not-starter' };
}

function verdictOnQuitting(duel: Duel, game: Game): Exclude<Verdict, 'win'> | 'void' {
  const { result } = duel.sides[sideOfGame(duel, game.id) === 0 ? 1 : 0];
  if (!result) return 'undecided';
  if (result.solved) return 'loss';
  return result.guesses + game.turns.length === 0 ? 'void' : 'draw';
}

export async function quitStakes(visit: Visit, game: Game): Promise<QuitStakes> {
  if (isShared(game)) return { game: 'shared' };
  const duel = await duelOf(visit, game);
  if (duel) return { game: 'duel', verdict: verdictOnQuitting(duel, game), rated: !duel.unrated };
  const streak = game.kind === 'daily' ? (await loadPlayer(visit, visit.caller.id)).streaks[game.mode] : undefined;
  const day = dayOf(game.startedAt);
  const endsStreak = streakOn(streak, day) > streakOn(extendStreak(streak, day, false), day);
  return { game: 'own', loss: resultOf(endGame(game, 'quit', visit.now)) !== undefined, endsStreak };
}

export async function quitGame(visit: Visit, game: Game): Promise<Game | Refusal> {
  return forbiddenToQuit(visit, game) ?? saveGame(visit, endGame(withCurrentName(visit, game), 'quit', visit.now));
}
