import { dateOf } from '../game/calendar.ts';
import type { Duel } from '../game/duel.ts';
import { sideOfGame, verdictFor } from '../game/duel.ts';
import type { Board, Game } from '../game/game.ts';
import { dailies, duels } from '../store/tables.ts';
import type { Context } from './context.ts';

export function dailyId(time: number, mode: string): string {
  return `${dateOf(time)}:${mode}`;
}

export async function duelOf({ tx }: Context, game: Game): Promise<Duel | undefined> {
  return game.duel === undefined ? undefined : tx.get(duels, game.duel);
}

async function othersCanStillPlay({ tx, now }: Context, game: Game): Promise<boolean> {
  return game.kind === 'daily' && now < ((await tx.get(dailies, dailyId(game.startedAt, game.mode)))?.deadline ?? 0);
}

/** The only way from a game to what players see, and so the one place that decides when a code is shown. */
export async function boardOf(ctx: Context, game: Game): Promise<Board> {
  if (!game.end) return { ...game, code: game.practice ? game.code : undefined };
  const solved = game.end.outcome === 'won';
  const duel = await duelOf(ctx, game);
  const verdict = duel ? verdictFor(duel, sideOfGame(duel, game.id)) : solved ? 'win' : 'loss';
  const shown = solved || !(verdict === 'undecided' || (await othersCanStillPlay(ctx, game)));
  return { ...game, code: shown && game.code !== '' ? game.code : undefined, verdict };
}
