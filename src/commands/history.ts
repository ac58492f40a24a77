import { recentBoards } from '../service/coach.ts';
import { openGame } from '../service/games.ts';
import { isRefusal } from '../service/refusal.ts';
import { recentGamesMessage } from '../view/recent-games.ts';
import { defineCommand, repeatable } from './dispatch/command.ts';
import { displayFor } from './dispatch/present.ts';
import { whisper } from './dispatch/reply.ts';
import { showReview } from './review.ts';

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
