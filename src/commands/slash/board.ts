import { boardOf } from '../../play/boards.ts';
import { shareMessage } from '../../view/share.ts';
import { countIn, defineCommand, FORGED, harmless } from '../command.ts';
import { onFoundGame, onGame } from '../game-control.ts';
import { GAME } from '../options.ts';
import { ANEW, displayFor, IN_PLACE, showGame } from '../present.ts';
import { say } from '../responses.ts';

export const board = defineCommand({
  name: 'mastermind board',
  description: 'Show your game as it stands',
  options: { game: GAME },
  harmless: true,
  run: onFoundGame((request, game) => showGame(request, game, ANEW)),
  controls: {
    page: harmless(
      onGame(async (request, game, [number]) => {
        const page = countIn(number);
        return page === undefined ? FORGED : showGame(request, game, IN_PLACE, { page });
      }),
    ),
    share: harmless(
      onGame(async (request, game) =>
        game.end ? say(shareMessage(await boardOf(request, game), await displayFor(request))) : FORGED,
      ),
    ),
  },
});
