import type { Game } from '../game/game.ts';
import { isQuit, isTooLong } from '../game/notation.ts';
import { BOARD_TEXT } from '../locales/board.ts';
import { boardOf } from '../service/boards.ts';
import { revealCode } from '../service/crack.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Doubt } from '../service/routing.ts';
import { chooseGame, findGame, routeGuess } from '../service/routing.ts';
import { controlId } from '../view/components.ts';
import { codeModal, guessSuggestions, whichGameMessage } from '../view/guess.ts';
import { defineCommand, FORGED, type HandlerResult, type Request, repeatable } from './dispatch/command.ts';
import { onFoundGame, onRunningGame } from './dispatch/game-control.ts';
import { autocompleted, GAME, required, sentValue } from './dispatch/options.ts';
import { ANEW, type Delivery, deliveryFor, showGame, showGuess } from './dispatch/present.ts';
import { ask, suggest, whisper } from './dispatch/responses.ts';
import { PAD_CONTROLS } from './pad.ts';
import { quitByTyping } from './quit.ts';

async function playTyped(request: Request, game: Game, typed: string, deliver: Delivery): HandlerResult {
  if (isQuit(typed)) return quitByTyping(request, { game, sure: true }, deliver);
  if (game.kind === 'crack') return showGame(request, await revealCode(request, game, typed), deliver);
  return showGuess(request, game, typed, deliver);
}

async function askWhichGame(request: Request, { offered, ended }: Doubt, typed: string): HandlerResult {
  const boards = await Promise.all(offered.map((game) => boardOf(request, game)));
  return whisper(whichGameMessage(request.id, boards, ended && (await boardOf(request, ended)), typed));
}

export const guess = defineCommand({
  name: 'guess',
  description: 'Guess the code',
  options: { code: required(autocompleted('Your guess, such as 1234, RRBY or beat')), game: GAME },
  async run(request, { code, game: choice }) {
    if (isTooLong(code)) return { refused: 'too-long' };
    if (isQuit(code)) return onFoundGame(quitByTyping)(request, { game: choice });
    const routed = await routeGuess(request, choice, code);
    if (isRefusal(routed)) return routed;
    return 'offered' in routed ? askWhichGame(request, routed, code) : showGuess(request, routed, code, ANEW);
  },
  async complete(request, typed, sent) {
    const found = await findGame(request, GAME.read(sentValue(sent, 'game'), sent), true);
    return suggest(guessSuggestions(isRefusal(found) ? undefined : await boardOf(request, found.game), typed));
  },
  controls: {
    pick: onRunningGame(async (request, game, [question = '', typed = '']) =>
      /^\d+$/.test(question)
        ? ((await chooseGame(request, question, game)) ?? showGuess(request, game, typed, ANEW))
        : FORGED,
    ),
    type: repeatable(
      onRunningGame(async (_, { id, kind, rules }) => {
        const label = kind === 'crack' ? BOARD_TEXT.codeField : BOARD_TEXT.guessField;
        return ask(codeModal(controlId('typed', id), label, rules));
      }),
    ),
    typed: onRunningGame((request, game, _, typed) => playTyped(request, game, typed, deliveryFor(request, game))),
    ...PAD_CONTROLS,
  },
});
