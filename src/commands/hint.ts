import type { APIInteractionResponseChannelMessageWithSource } from 'discord-api-types/v10';
import { wasPlayed } from '../game/pad.ts';
import type { Code } from '../game/rules.ts';
import { WORST_GAME } from '../game/tally.ts';
import { type Advice, forbiddenHint, giveHint, hintCosts } from '../service/coach.ts';
import { controlId } from '../service/controls.ts';
import { boardOf } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { isShared } from '../service/kind.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Translate } from '../view/catalogues.ts';
import { translatorOf } from '../view/catalogues.ts';
import { withPlayButton } from '../view/coach.ts';
import { confirmHint, hintText } from '../view/text/coach.ts';
import { defineCommand, type HandlerResult, type Request } from './dispatch/command.ts';
import { onFoundGame, onGame, onRunningGame } from './dispatch/game-control.ts';
import { GAME } from './dispatch/options.ts';
import { ANEW, deliveryFor, IN_PLACE, isOnBoard, showGame, showGuess } from './dispatch/present.ts';
import { askUnlessAgreed } from './dispatch/question.ts';
import { deferMessage } from './dispatch/reply.ts';

async function advise(request: Request, game: Game, askFirst: boolean): HandlerResult {
  const forbidden = forbiddenHint(request, game);
  if (forbidden) return forbidden;
  const question = {
    text: confirmHint(request.t, await boardOf(request, game)),
    yes: request.t('button-take-hint'),
    control: controlId('hint', game.id),
  };
  const asked = askFirst && hintCosts(game) && askUnlessAgreed(request, question);
  if (asked) return asked;
  const advice = await request.patiently(deferMessage(game.private ?? false), () =>
    giveHint(request, request.solver, game),
  );
  return isRefusal(advice) ? advice : showHint(request, { ...game, hinted: true }, advice);
}

/** The hint is shown on a new board, so that the board stays the latest message. */
async function showHint(request: Request, game: Game, advice: Advice): HandlerResult {
  const board = await boardOf(request, game);
  const reply = await showGame(request, game, ANEW, { lead: (t: Translate): string => hintText(t, board, advice) });
  if (isRefusal(reply)) return reply;
  const { data } = reply.response as APIInteractionResponseChannelMessageWithSource;
  const confirmed = request.interaction.message !== undefined && !isOnBoard(request);
  const t = isShared(game) ? translatorOf(game.language) : request.t;
  return { ...reply, ...ANEW(withPlayButton(t, data, board, advice.guess, confirmed), game) };
}

/** A hint is the best guess for one position only, so it is not played in any other. */
async function playHint(request: Request, game: Game, [version, guess]: [number, Code]): HandlerResult {
  if (version === game.version && !game.end)
    return showGuess(request, game, guess, isShared(game) ? ANEW : deliveryFor(request, game));
  if (wasPlayed(game, guess)) return { refused: 'double-press' };
  return showGame(request, game, IN_PLACE, game.end ? {} : { lead: 'hint-stale' });
}

export const hint = defineCommand({
  name: 'mastermind hint',
  description: (t) => t('command-hint', { worst: WORST_GAME }),
  options: { game: GAME },
  run: onFoundGame((request, { game, sure }) => advise(request, game, !sure), true),
  controls: { hint: onRunningGame((request, game) => advise(request, game, true)), playhint: onGame(playHint) },
});
