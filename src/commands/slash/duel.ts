import { type Duel, sideOf } from '../../game/duel.ts';
import { DUEL_ALREADY_OPEN } from '../../locales/duel.ts';
import { accept, decline, enterDuel, invite, loadDuel } from '../../play/duel.ts';
import { modeOrDefault } from '../../play/places.ts';
import { isRefusal, type Refusal } from '../../play/refusal.ts';
import { duelMessage, invitationMessage } from '../../view/duel.ts';
import { isAlone } from '../caller.ts';
import { type Control, defineCommand, harmless, type Request } from '../command.ts';
import { MODE, required, user } from '../options.ts';
import { PRIVATELY, showGame } from '../present.ts';
import { say, update, whisper } from '../responses.ts';

function answerInvitation(answer: (request: Request, id: string) => Promise<Duel | Refusal>): Control {
  return async (request, [id = '']) => {
    const answered = await answer(request, id);
    return isRefusal(answered) ? answered : update(duelMessage(answered));
  };
}

export const duel = defineCommand({
  name: 'mastermind duel',
  description: 'Challenge someone to the same code. Fewer guesses wins',
  options: { opponent: required(user('Whom to challenge')), mode: MODE },
  async run(request, { opponent, mode }) {
    if (opponent.bot) return { refused: 'duel-bot' };
    if (isAlone(request.interaction)) return { refused: 'alone' };
    const invited = await invite(request, opponent, await modeOrDefault(request, mode));
    if (isRefusal(invited)) return invited;
    return invited.fresh
      ? say(invitationMessage(invited.duel, opponent.id))
      : whisper({ ...duelMessage(invited.duel), content: DUEL_ALREADY_OPEN });
  },
  controls: {
    accept: answerInvitation(accept),
    decline: answerInvitation(decline),
    play: async (request, [id = '']) => showGame(request, await enterDuel(request, id), PRIVATELY),
    result: harmless(async (request, [id = '']) => {
      const found = await loadDuel(request, id);
      const { id: callerId, place } = request.caller;
      return found && (found.place === place || sideOf(found, callerId) !== undefined)
        ? whisper(duelMessage(found))
        : { refused: 'gone' };
    }),
  },
});
