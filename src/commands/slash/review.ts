import type { Game } from '../../game/game.ts';
import { boardOf } from '../../play/boards.ts';
import { reviewGame } from '../../play/coach.ts';
import { lastFinishedGame } from '../../play/find.ts';
import { isRefusal } from '../../play/refusal.ts';
import { reviewMessage } from '../../view/coach.ts';
import { type Answer, countIn, defineCommand, FORGED, harmless, type Request } from '../command.ts';
import { onGame } from '../game-control.ts';
import { GAME } from '../options.ts';
import { displayFor } from '../present.ts';
import { DEFER_UPDATE, deferMessage, update, whisper } from '../responses.ts';

/** A new message, or with a page an update of one. */
async function showReview(request: Request, game: Game, page?: number): Answer {
  const deferral = page === undefined ? deferMessage(true) : DEFER_UPDATE;
  const judged = await request.patiently(deferral, () => reviewGame(request, request.solver, game));
  if (isRefusal(judged)) return judged;
  const message = reviewMessage(await boardOf(request, game), judged, page ?? 0, await displayFor(request));
  return page === undefined ? whisper(message) : update(message);
}

export const review = defineCommand({
  name: 'mastermind review',
  description: 'See the skill and the luck in each guess of your last game',
  options: { game: GAME },
  harmless: true,
  async run(request, args) {
    const game = await lastFinishedGame(request, args.game);
    return game ? showReview(request, game) : { refused: 'nothing-to-review' };
  },
  controls: {
    review: harmless(onGame((request, game) => showReview(request, game))),
    reviewpage: harmless(
      onGame(async (request, game, [number]) => {
        const page = countIn(number);
        return page === undefined ? FORGED : showReview(request, game, page);
      }),
    ),
  },
});
