import { type Duel, sideOf } from '../game/duel.ts';
import type { Person } from '../game/game.ts';
import { DUEL_ALREADY_OPEN } from '../locales/duel.ts';
import { accept, decline, enterDuel, invite, loadDuel } from '../service/duel.ts';
import { isRefusal, type Refusal } from '../service/refusal.ts';
import { presetHere } from '../service/start.ts';
import { duelMessage, invitationMessage } from '../view/duel.ts';
import type { HandlerResult } from './dispatch/command.ts';
import { type Control, defineCommand, type Request, repeatable } from './dispatch/command.ts';
import { MODE, required, user } from './dispatch/options.ts';
import { PRIVATELY, showGame } from './dispatch/present.ts';
import { say, update, whisper } from './dispatch/responses.ts';

function answerInvitation(answer: (request: Request, id: string) => Promise<Duel | Refusal>): Control {
  return async (request, [id = '']) => {
    const answered = await answer(request, id);
    return isRefusal(answered) ? answered : update(duelMessage(answered));
  };
}

export async function sendInvitation(
  request: Request,
  opponent: Person,
  terms: Pick<Duel, 'mode' | 'difficulty'>,
): HandlerResult {
  const invited = await invite(request, opponent, terms);
  if (isRefusal(invited)) return invited;
  return invited.fresh
    ? say(invitationMessage(invited.duel, opponent.id))
    : whisper(duelMessage(invited.duel, DUEL_ALREADY_OPEN));
}

export const duel = defineCommand({
  name: 'mastermind duel',
  description: 'Challenge someone to the same code. Fewer guesses wins',
  options: { opponent: required(user('Whom to challenge')), mode: MODE },
  async run(request, { opponent, mode }) {
    return opponent.bot ? { refused: 'duel-bot' } : sendInvitation(request, opponent, await presetHere(request, mode));
  },
  controls: {
    accept: answerInvitation(accept),
    decline: answerInvitation(decline),
    play: async (request, [id = '']) => showGame(request, await enterDuel(request, id), PRIVATELY),
    result: repeatable(async (request, [id = '']) => {
      const found = await loadDuel(request, id);
      const { id: callerId, place } = request.caller;
      return found && (found.place === place || sideOf(found, callerId) !== undefined)
        ? whisper(duelMessage(found))
        : { refused: 'gone' };
    }),
  },
});
