import type { PlayerContext } from '../service/context.ts';
import { type Board, boardOf, loadGames, openGame, runningGames } from '../service/games.ts';
import { loadHistory } from '../service/history.ts';
import { fetchGame } from '../service/prefetch.ts';
import { isRefusal } from '../service/refusal.ts';
import { recentGamesMessage } from '../view/recent-games.ts';
import { defineCommand, repeatable } from './dispatch/command.ts';
import { displayFor } from './dispatch/present.ts';
import { whisper } from './dispatch/reply.ts';
import { showReview } from './review.ts';

/** The caller's finished games in all channels, latest first. */
async function recentBoards(ctx: PlayerContext): Promise<Board[]> {
  const before = await loadHistory(ctx, ctx.caller.id);
  // `runningGames` moves the channel games that have ended into the history.
  await Promise.all([runningGames(ctx, () => true), ...before.map((past) => fetchGame(ctx, past))]);
  const ids = (await loadHistory(ctx, ctx.caller.id)).map(({ id }) => id);
  return Promise.all((await loadGames(ctx, ids)).map((game) => boardOf(ctx, game)));
}

export const history = defineCommand({
  name: 'mastermind history',
  description: 'command-history',
  options: {},
  repeatable: true,
  run: async (request) =>
    whisper(recentGamesMessage(request.t, await recentBoards(request), await displayFor(request))),
  controls: {
    history: repeatable(async (request, _, id) => {
      const game = await openGame(request, id);
      return isRefusal(game) ? game : showReview(request, game);
    }),
  },
});
