import { WORST_GAME } from '../game/tally.ts';
import { BOARD_TEXT } from '../locales/board.ts';
import { confirmHint } from '../locales/coach.ts';
import { forbiddenHint, giveHint, hintCosts } from '../service/coach.ts';
import { controlId } from '../service/controls.ts';
import { boardOf } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { isShared } from '../service/kind.ts';
import { isRefusal } from '../service/refusal.ts';
import { hintMessage } from '../view/coach.ts';
import { defineCommand, type HandlerResult, type Request } from './dispatch/command.ts';
import { onFoundGame, onRunningGame } from './dispatch/game-control.ts';
import { GAME } from './dispatch/options.ts';
import { displayFor } from './dispatch/present.ts';
import { askUnlessAgreed } from './dispatch/question.ts';
import { deferMessage, say } from './dispatch/reply.ts';

async function advise(request: Request, game: Game, askFirst: boolean): HandlerResult {
  const forbidden = forbiddenHint(request, game);
  if (forbidden) return forbidden;
  const question = {
    text: confirmHint(await boardOf(request, game)),
    yes: BOARD_TEXT.takeHint,
    control: controlId('hint', game.id),
  };
  const asked = askFirst && hintCosts(game) && askUnlessAgreed(request, question);
  if (asked) return asked;
  // A hint in a shared game changes what a win is worth to everyone, so everyone sees it.
  const ephemeral = !isShared(game);
  const advice = await request.patiently(deferMessage(ephemeral), () => giveHint(request, request.solver, game));
  return isRefusal(advice)
    ? advice
    : say(hintMessage(await boardOf(request, game), advice, await displayFor(request)), ephemeral);
}

export const hint = defineCommand({
  name: 'mastermind hint',
  description: `Get the best guess. A hinted win adds to no leaderboard or best, and counts as ${WORST_GAME} in your average`,
  options: { game: GAME },
  run: onFoundGame((request, { game, sure }) => advise(request, game, !sure), true),
  controls: { hint: onRunningGame((request, game) => advise(request, game, true)) },
});
