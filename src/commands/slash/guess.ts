import type { Game } from '../../game/game.ts';
import { isQuit, isTooLong } from '../../game/notation.ts';
import { BOARD_TEXT } from '../../locales/board.ts';
import { aimGuess, chooseGame } from '../../play/aim.ts';
import { boardOf } from '../../play/boards.ts';
import { findGame } from '../../play/find.ts';
import { isRefusal } from '../../play/refusal.ts';
import { controlId } from '../../view/components.ts';
import { codeModal, guessSuggestions, whichGameMessage } from '../../view/guess.ts';
import { type Answer, defineCommand, FORGED, harmless, type Request } from '../command.ts';
import { onRunningGame } from '../game-control.ts';
import { autocompleted, GAME, required, sentValue } from '../options.ts';
import { ANEW, type Delivery, IN_PLACE, showGuess } from '../present.ts';
import { ask, suggest, whisper } from '../responses.ts';
import { PAD_CONTROLS } from './pad.ts';
import { quitByTyping } from './quit.ts';

async function playTyped(request: Request, game: Game, typed: string, deliver: Delivery): Answer {
  return isQuit(typed) ? quitByTyping(request, game, deliver) : showGuess(request, game, typed, deliver);
}

export const guess = defineCommand({
  name: 'guess',
  description: 'Guess the code',
  options: { code: required(autocompleted('Your guess, such as 1234, RRBY or beat')), game: GAME },
  async run(request, { code, game: choice }) {
    if (isTooLong(code)) return { refused: 'too-long' };
    const aim = await aimGuess(request, choice, code);
    if (isRefusal(aim)) return aim;
    if (!aim.rival) return playTyped(request, aim.game, code, ANEW);
    return whisper(
      whichGameMessage(request.id, await boardOf(request, aim.game), await boardOf(request, aim.rival), code),
    );
  },
  async complete(request, typed, sent) {
    const game = await findGame(request, GAME.read(sentValue(sent, 'game'), sent));
    return suggest(guessSuggestions(isRefusal(game) ? undefined : await boardOf(request, game), typed));
  },
  controls: {
    pick: onRunningGame(async (request, game, [question = '', typed = '']) =>
      /^\d+$/.test(question)
        ? ((await chooseGame(request, question, game)) ?? playTyped(request, game, typed, ANEW))
        : FORGED,
    ),
    type: harmless(
      onRunningGame(async (_, { id, kind, rules }) => {
        const label = kind === 'crack' ? BOARD_TEXT.codeField : BOARD_TEXT.guessField;
        return ask(codeModal(controlId('typed', id), label, rules));
      }),
    ),
    typed: onRunningGame((request, game, _, typed) => playTyped(request, game, typed, IN_PLACE)),
    ...PAD_CONTROLS,
  },
});
