import { reviewGame } from '../service/coach.ts';
import { boardOf } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { isRefusal } from '../service/refusal.ts';
import { lastFinishedGame } from '../service/routing.ts';
import { reviewChart, reviewMessage } from '../view/coach.ts';
import type { HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand, repeatable } from './dispatch/command.ts';
import { onGame } from './dispatch/game-control.ts';
import { GAME } from './dispatch/options.ts';
import { displayFor } from './dispatch/present.ts';
import { DEFER_UPDATE, deferMessage, update, whisper } from './dispatch/reply.ts';

/** Sends the review as a new message. With `page`, it updates the existing message instead. */
export async function showReview(request: Request, game: Game, page?: number): HandlerResult {
  const deferral = page === undefined ? deferMessage(true) : DEFER_UPDATE;
  const judged = await request.patiently(deferral, () => reviewGame(request, request.solver, game));
  if (isRefusal(judged)) return judged;
  const message = reviewMessage(request.t, await boardOf(request, game), judged, page ?? 0, await displayFor(request));
  return { ...(page === undefined ? whisper(message) : update(message)), picture: reviewChart(request.t, judged) };
}

export const review = defineCommand({
  name: 'mastermind review',
  description: 'command-review',
  options: { game: GAME },
  repeatable: true,
  async run(request, args) {
    const game = await lastFinishedGame(request, args.game);
    return game ? showReview(request, game) : { refused: 'nothing-to-review' };
  },
  controls: {
    review: repeatable(onGame((request, game) => showReview(request, game))),
    reviewpage: repeatable(onGame((request, game, [page]) => showReview(request, game, page))),
  },
});
