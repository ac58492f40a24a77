import { isQuit, isTooLong } from '../game/notation.ts';
import { controlId } from '../service/controls.ts';
import { boardOf } from '../service/games.ts';
import { isShared, takesGuesses } from '../service/kind.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Doubt, GameChoice } from '../service/routing.ts';
import { chooseGame, findGame, routeGuess } from '../service/routing.ts';
import { codeModal, guessSuggestions, whichGameMessage } from '../view/guess.ts';
import { defineCommand, type HandlerResult, type Request, repeatable } from './dispatch/command.ts';
import { onFoundGame, onRunningGame } from './dispatch/game-control.ts';
import { autocompleted, GAME, required, sentValue } from './dispatch/options.ts';
import { ANEW, deliveryFor, showGuess } from './dispatch/present.ts';
import { ask, suggest, whisper } from './dispatch/reply.ts';
import { PAD_CONTROLS } from './pad.ts';
import { quitByTyping } from './quit.ts';
import { raceCardOr } from './race.ts';

async function askWhichGame(request: Request, { offered, ended }: Doubt, typed: string): HandlerResult {
  const boards = await Promise.all(offered.map((game) => boardOf(request, game)));
  return whisper(whichGameMessage(request.t, request.id, boards, ended && (await boardOf(request, ended)), typed));
}

/** A word that quits may be a valid guess in the game that it is meant for, as `sair` is in Portuguese. */
async function quitsThere(request: Request, typed: string, choice: GameChoice | undefined): Promise<boolean> {
  const found = await findGame(request, choice, true);
  return isRefusal(found) || isQuit(typed, request.reader, found.game.rules);
}

export const guess = defineCommand({
  name: 'guess',
  description: 'command-guess',
  options: { code: required(autocompleted('option-code')), game: GAME },
  async run(request, { code, game: choice }) {
    if (isTooLong(code)) return { refused: 'too-long' };
    if (isQuit(code, request.reader) && (await quitsThere(request, code, choice)))
      return onFoundGame(quitByTyping)(request, { game: choice });
    const routed = await routeGuess(request, choice, code);
    if (isRefusal(routed)) return raceCardOr(request, routed);
    return 'offered' in routed ? askWhichGame(request, routed, code) : showGuess(request, routed, code, ANEW);
  },
  async complete(request, typed, sent) {
    const found = await findGame(request, GAME.read(sentValue(sent, 'game'), sent), true);
    return suggest(
      guessSuggestions(request.t, isRefusal(found) ? undefined : await boardOf(request, found.game), typed),
    );
  },
  controls: {
    pick: onRunningGame(
      async (request, game, [question, typed]) =>
        (await chooseGame(request, question, game)) ?? showGuess(request, game, typed, ANEW),
    ),
    type: repeatable(
      onRunningGame(async (request, game) => {
        // A crack's board once had this button too.
        if (!takesGuesses(game)) return request.press(controlId('tell', game.id));
        return ask(
          codeModal(
            request.t,
            controlId('typed', game.id, game.board?.interaction?.id),
            request.t('form-guess'),
            game.rules,
          ),
        );
      }),
    ),
    typed: onRunningGame((request, game, [board], typed) => {
      // While the form was open, a newer board may have replaced the one under it.
      const deliver = isShared(game) || board !== game.board?.interaction?.id ? ANEW : deliveryFor(request, game);
      return isQuit(typed, request.reader, game.rules)
        ? quitByTyping(request, { game, sure: true }, deliver)
        : showGuess(request, game, typed, deliver);
    }),
    ...PAD_CONTROLS,
  },
});
