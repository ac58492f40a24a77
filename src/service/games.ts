import { endGame, type Game, isShared, newGame, type Setup } from '../game/game.ts';
import { channels, games } from '../store/tables.ts';
import type { Context, PlayerContext } from './context.ts';
import { personOf } from './context.ts';
import { putUntilDeadline, removeWithDeadline } from './deadlines.ts';
import { finishGame } from './finish.ts';
import { removeFromIndex, takeSeat } from './players.ts';

export async function createGame(ctx: Context, setup: Setup): Promise<Game> {
  const game = newGame(setup, ctx.now);
  putUntilDeadline(ctx, games, game.id, game);
  for (const player of game.players) if (player) await takeSeat(ctx, player.id, game);
  if (isShared(game)) ctx.tx.put(channels, game.channel, { game: game.id, startedAt: game.startedAt });
  return game;
}

/** Stores a game that was running, and may have just ended. */
export async function saveGame(ctx: Context, game: Game): Promise<Game> {
  if (game.end) await finishGame(ctx, game);
  else ctx.tx.put(games, game.id, game);
  return game;
}

export async function forgetGame(ctx: Context, game: Game): Promise<void> {
  removeWithDeadline(ctx, games, game.id);
  for (const player of game.players) if (player) removeFromIndex(ctx, player.id, games, game.id);
  if (isShared(game) && (await ctx.tx.get(channels, game.channel))?.game === game.id) {
    ctx.tx.remove(channels, game.channel);
  }
}

/** A game as it stands now: one past its deadline lapses or is forgotten first, whoever asks for it. */
export async function loadGame(ctx: Context, id: string): Promise<Game | undefined> {
  let game = await ctx.tx.get(games, id);
  if (game && !game.end && ctx.now >= game.deadline) {
    game = await saveGame(ctx, endGame(game, 'lapsed', game.deadline));
  }
  if (!game || ctx.now < game.deadline) return game;
  await forgetGame(ctx, game);
  return undefined;
}

/** The game with the name that the caller now has in the place where it began. */
export function withCurrentName({ caller }: PlayerContext, game: Game): Game {
  const index = game.players.findIndex((player) => player?.id === caller.id && player.name !== caller.name);
  if (index < 0 || game.place !== caller.place) return game;
  return { ...game, players: game.players.with(index, personOf(caller)) };
}
