import type { PlayerContext } from './context.ts';
import type { Game } from './kind.ts';
import { games } from './kind.ts';
import { loadPlayer, type Player, updatePlayer } from './players.ts';

/** The symbols that the player has crossed out in a running game. Notes that were made in another mode do not count. */
export function crossedOut({ notes }: Player, { id, mode, end }: Game): string {
  return (end ? undefined : notes?.find((note) => note.game === id && note.mode === mode)?.crossed) ?? '';
}

/** Notes are kept with their player, so they change no game, outdate no pad and contend with nobody. */
export async function changeNotes(
  ctx: PlayerContext,
  game: Game,
  isCrossed: (symbol: string, wasCrossed: boolean) => boolean,
): Promise<void> {
  const player = await loadPlayer(ctx, ctx.caller.id);
  const before = crossedOut(player, game);
  const crossed = [...game.rules.alphabet].filter((symbol) => isCrossed(symbol, before.includes(symbol))).join('');
  const others = player.notes?.filter((note) => note.game !== game.id) ?? [];
  const theirGames = await ctx.tx.peek(
    games,
    others.map((note) => note.game),
  );
  const running = others.filter((_, index) => theirGames[index] && !theirGames[index].end);
  const notes = crossed === '' ? running : [{ game: game.id, mode: game.mode, crossed }, ...running];
  await updatePlayer(ctx, ctx.caller.id, () => ({ notes }));
}
