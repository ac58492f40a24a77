import { BOARD_TOPIC } from '../outbox/tidy.ts';
import { forbiddenHint } from '../service/coach.ts';
import { boardOf } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { games } from '../service/kind.ts';
import { forbiddenQuit } from '../service/moves.ts';
import { sharedLanguage } from '../service/places.ts';
import type { BoardOptions } from '../view/board.ts';
import { translatorOf } from '../view/catalogues.ts';
import { shareMessage } from '../view/share.ts';
import type { HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand, FORGED, repeatable } from './dispatch/command.ts';
import { onFoundGame, onGame } from './dispatch/game-control.ts';
import { GAME } from './dispatch/options.ts';
import { ANEW, displayFor, IN_PLACE, ownCopy, showGame } from './dispatch/present.ts';
import { say } from './dispatch/reply.ts';
import { NOTE_CONTROLS } from './notes.ts';
import { draftNow } from './pad.ts';

/** A shared board is everyone's, so each player gets its menu in private, with only what they may do. */
function showMenu(request: Request, game: Game, { page, draft }: Pick<BoardOptions, 'page' | 'draft'>): HandlerResult {
  const menu = { hint: !forbiddenHint(request, game), quit: !forbiddenQuit(request, game) };
  return showGame(request, game, ownCopy(request, game), { menu, page, draft });
}

export const board = defineCommand({
  name: 'mastermind board',
  description: 'command-board',
  options: { game: GAME },
  run: onFoundGame((request, { game }) => showGame(request, game, ANEW)),
  topics: { board: BOARD_TOPIC },
  controls: {
    ...NOTE_CONTROLS,
    more: repeatable(
      onGame(async (request, game, [shown]) =>
        showMenu(request, game, { draft: await draftNow(request, game, shown) }),
      ),
    ),
    resume: repeatable(
      onGame(async (request, game, [shown]) =>
        showGame(request, game, IN_PLACE, { draft: await draftNow(request, game, shown) }),
      ),
    ),
    page: repeatable(onGame((request, game, [page]) => showMenu(request, game, { page }))),
    share: onGame(async (request, game) => {
      if (!game.end) return FORGED;
      if (game.posted) return { refused: 'already-shared' };
      if (request.caller.audience === 'forced-private') return { refused: 'forced-private' };
      request.tx.put(games, game.id, { ...game, posted: true });
      const t = translatorOf(await sharedLanguage(request));
      return say(shareMessage(t, await boardOf(request, game), await displayFor(request)));
    }),
  },
});
