import type { Game } from '../game/game.ts';
import { isShared } from '../game/game.ts';
import { boardOf } from '../service/boards.ts';
import { forbiddenHint } from '../service/coach.ts';
import { forbiddenToQuit } from '../service/quit.ts';
import { games } from '../store/tables.ts';
import type { BoardOptions } from '../view/board.ts';
import { shareMessage } from '../view/share.ts';
import type { HandlerResult, Request } from './dispatch/command.ts';
import { countIn, defineCommand, FORGED, repeatable } from './dispatch/command.ts';
import { onFoundGame, onGame } from './dispatch/game-control.ts';
import { GAME } from './dispatch/options.ts';
import { ANEW, displayFor, IN_PLACE, PRIVATELY, showGame } from './dispatch/present.ts';
import { isEphemeral, say } from './dispatch/responses.ts';
import { draftNow } from './pad.ts';

/** A shared board is everyone's, so each player gets its menu in private, with only what they may do. */
function showMenu(request: Request, game: Game, { page, draft }: Pick<BoardOptions, 'page' | 'draft'>): HandlerResult {
  const apart = isShared(game) && !game.end && !isEphemeral(request.interaction.message);
  const menu = { hint: !forbiddenHint(request, game), quit: !forbiddenToQuit(request, game) };
  return showGame(request, game, apart ? PRIVATELY : IN_PLACE, { menu, page, draft });
}

export const board = defineCommand({
  name: 'mastermind board',
  description: 'Show your game as it stands',
  options: { game: GAME },
  repeatable: true,
  run: onFoundGame((request, { game }) => showGame(request, game, ANEW)),
  controls: {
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
    page: repeatable(
      onGame(async (request, game, [number]) => {
        const page = countIn(number);
        return page === undefined ? FORGED : showMenu(request, game, { page });
      }),
    ),
    share: onGame(async (request, game) => {
      if (!game.end) return FORGED;
      if (game.posted) return { refused: 'already-shared' };
      if (request.caller.audience === 'forced-private') return { refused: 'forced-private' };
      request.tx.put(games, game.id, { ...game, posted: true });
      return say(shareMessage(await boardOf(request, game), await displayFor(request)));
    }),
  },
});
