import { endGame, type Game, isShared, newGame, type Setup } from '../game/game.ts';
import { channels, games } from '../store/tables.ts';
import { putUntilDeadline, removeWithDeadline } from './deadlines.ts';
import { finishGame } from './finish.ts';
import { removeFromIndex, takeSeat } from './players.ts';
import type { Moment, Visit } from './visit.ts';
import { personOf } from './visit.ts';

export async function createGame(moment: Moment, setup: Setup): Promise<Game> {
  const game = newGame(setup, moment.now);
  putUntilDeadline(moment, games, game.id, game);
  for (const player of game.players) if (player) await takeSeat(moment, player.id, game);
  if (isShared(game)) moment.tx.put(channels, game.channel, { game: game.id, startedAt: game.startedAt });
  return game;
}

/** Stores a game that was running, and may have just ended. */
export async function saveGame(moment: Moment, game: Game): Promise<Game> {
  if (game.end) await finishGame(moment, game);
  else moment.tx.put(games, game.id, game);
  return game;
}

export async function forgetGame(moment: Moment, game: Game): Promise<void> {
  removeWithDeadline(moment, games, game.id);
  for (const player of game.players) if (player) removeFromIndex(moment, player.id, games, game.id);
  if (isShared(game) && (await moment.tx.get(channels, game.channel))?.game === game.id) {
    moment.tx.remove(channels, game.channel);
  }
}

/** A game as it stands now: one past its deadline lapses or is forgotten first, whoever asks for it. */
export async function loadGame(moment: Moment, id: string): Promise<Game | undefined> {
  let game = await moment.tx.get(games, id);
  if (game && !game.end && moment.now >= game.deadline) {
    game = await saveGame(moment, endGame(game, 'lapsed', game.deadline));
  }
  if (!game || moment.now < game.deadline) return game;
  await forgetGame(moment, game);
  return undefined;
}

/** The game with the name that the caller now has in the place where it began. */
export function withCurrentName({ caller }: Visit, game: Game): Game {
  const index = game.players.findIndex((player) => player?.id === caller.id && player.name !== caller.name);
  if (index < 0 || game.place !== caller.place) return game;
  return { ...game, players: game.players.with(index, personOf(caller)) };
}
