import type { Person } from '../game/game.ts';
import type { Duel } from '../kinds/duel.ts';
import { accept, decline, invite, loadDuel, setCardMessage } from '../kinds/duel.ts';
import { gameIdOf, indexOfPlayer } from '../kinds/match.ts';
import type { Outgoing, Topic } from '../outbox/outbox.ts';
import { openGame } from '../service/games.ts';
import type { Refusal } from '../service/refusal.ts';
import { isRefusal } from '../service/refusal.ts';
import { presetHere } from '../service/start.ts';
import type { Translate } from '../view/catalogues.ts';
import { translatorOf } from '../view/catalogues.ts';
import { duelAnnouncement, duelMessage, invitationMessage } from '../view/duel.ts';
import { acceptedLine, duelNews, endedLine } from '../view/text/duel.ts';
import type { Control, HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand, repeatable } from './dispatch/command.ts';
import { MODE, required, user } from './dispatch/options.ts';
import { ANEW, showGame } from './dispatch/present.ts';
import type { Reply } from './dispatch/reply.ts';
import { isEphemeral, say, update, whisper } from './dispatch/reply.ts';

async function sendInvitation(
  request: Request,
  opponent: Person,
  terms: Pick<Duel, 'mode' | 'difficulty' | 'words'>,
): HandlerResult {
  const invited = await invite(request, opponent, terms);
  if (isRefusal(invited)) return invited;
  return invited.id === request.id
    ? say(invitationMessage(translatorOf(invited.language), invited, opponent.id))
    : whisper(duelMessage(request.t, invited, request.t('duel-already-open')));
}

function showAnswered({ t, interaction }: Request, answered: Duel | Refusal): Reply | Refusal {
  if (isRefusal(answered)) return answered;
  return update(duelMessage(isEphemeral(interaction.message) ? t : translatorOf(answered.language), answered));
}

/** A control that only the duel's two players may use. */
function onOwnDuel(handler: (request: Request, duel: Duel, index: number) => HandlerResult): Control<[string]> {
  return async (request, [id]) => {
    const found = await loadDuel(request, id);
    const index = found ? indexOfPlayer(found, request.caller.id) : -1;
    return found && index >= 0 ? handler(request, found, index) : { refused: found ? 'not-duelist' : 'gone' };
  };
}

/** A post where the duel began, for those of its players who were not there to see what happened. */
function announcement(
  line: (t: Translate, duel: Duel) => string,
  absent: (duel: Duel, index: number) => boolean,
): Topic {
  return {
    async write(ctx, id): Promise<Outgoing | undefined> {
      const found = await loadDuel(ctx, id);
      if (!found?.card) return undefined;
      const orTell = found.entrants.flatMap(({ player }, index) => (player && absent(found, index) ? player.id : []));
      const t = translatorOf(found.language);
      return { action: 'post', to: found.card, message: duelAnnouncement(t, found, line(t, found), orTell), orTell };
    },
    async news(ctx, id): Promise<string | undefined> {
      const found = await loadDuel(ctx, id);
      const t = translatorOf(ctx.language);
      return found && duelNews(t, found, line(t, found));
    },
  };
}

const CARD: Topic = {
  async write(ctx, id): Promise<Outgoing | undefined> {
    const found = await loadDuel(ctx, id);
    if (!found?.card) return undefined;
    if (found.accepted || found.end)
      return { action: 'edit', to: found.card, message: duelMessage(translatorOf(found.language), found) };
    // An invitation may lapse long after its token has expired. Editing it then takes the message's id, so fetch that
    // now.
    return found.card.access === 'none' ? undefined : { action: 'identify', to: found.card };
  },
  async done(ctx, id, sent): Promise<void> {
    if (sent.status === 'sent' && sent.message) await setCardMessage(ctx, id, sent.message);
  },
};

export const duel = defineCommand({
  name: 'mastermind duel',
  description: 'command-duel',
  options: { opponent: required(user('option-opponent')), mode: MODE },
  async run(request, { opponent, mode }) {
    if (opponent.bot) return { refused: 'duel-bot' };
    const terms = await presetHere(request, { mode }, 'together');
    return sendInvitation(request, opponent, { ...terms, words: terms.rules.language });
  },
  topics: {
    'duel-card': CARD,
    'duel-accepted': announcement(acceptedLine, (_, index) => index === 0),
    'duel-ended': announcement(endedLine, ({ accepted, endedBy }, index) =>
      accepted ? index !== endedBy : index === 0,
    ),
  },
  controls: {
    async accept(request, [id]) {
      const { message } = request.interaction;
      const card = message && !isEphemeral(message) ? { ...request.address, message: message.id } : undefined;
      return showAnswered(request, await accept(request, id, card));
    },
    decline: async (request, [id]) => showAnswered(request, await decline(request, id)),
    play: onOwnDuel(async (request, found, index) =>
      showGame(request, await openGame(request, gameIdOf(found, index)), ANEW),
    ),
    rematch: onOwnDuel(async (request, found, index) => {
      const opponent = found.entrants[1 - index]?.player;
      return opponent ? sendInvitation(request, opponent, found) : { refused: 'gone' };
    }),
    result: repeatable(async (request, [id]) => {
      const found = await loadDuel(request, id);
      const mayLook = found && (found.place === request.caller.place || indexOfPlayer(found, request.caller.id) >= 0);
      return mayLook ? whisper(duelMessage(request.t, found)) : { refused: 'gone' };
    }),
  },
});
