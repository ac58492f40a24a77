import { dateOf } from '../game/calendar.ts';
import type { Board, Game } from '../game/game.ts';
import { dailies, duels } from '../store/tables.ts';
import type { Moment } from './visit.ts';

export function dailyId(time: number, mode: string): string {
  return `${dateOf(time)}:${mode}`;
}

async function othersCanStillPlay({ tx, now }: Moment, game: Game): Promise<boolean> {
  if (game.kind === 'daily') return now < ((await tx.get(dailies, dailyId(game.startedAt, game.mode)))?.deadline ?? 0);
  if (game.duel === undefined) return false;
  const duel = await tx.get(duels, game.duel);
  return duel !== undefined && !duel.end;
}

/** The only way from a game to what players see, and so the one place that decides when a code is shown. */
export async function boardOf(moment: Moment, game: Game): Promise<Board> {
  const shown = game.end ? game.end.outcome === 'won' || !(await othersCanStillPlay(moment, game)) : game.practice;
  return { ...game, code: shown && game.code !== '' ? game.code : undefined };
}
