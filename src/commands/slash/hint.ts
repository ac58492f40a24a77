import { type Game, isShared } from '../../game/game.ts';
import { WORST_GAME } from '../../game/tally.ts';
import { boardOf } from '../../play/boards.ts';
import { forbiddenHint, giveHint } from '../../play/coach.ts';
import { isRefusal } from '../../play/refusal.ts';
import { hintMessage } from '../../view/coach.ts';
import { type Answer, defineCommand, type Request } from '../command.ts';
import { onFoundGame, onRunningGame } from '../game-control.ts';
import { GAME } from '../options.ts';
import { displayFor } from '../present.ts';
import { deferMessage, say } from '../responses.ts';

async function advise(request: Request, game: Game): Answer {
  // A hint in a shared game changes what a win is worth to everyone, so everyone sees it.
  const ephemeral = !isShared(game);
  const advice =
    forbiddenHint(request, game) ??
    (await request.patiently(deferMessage(ephemeral), () => giveHint(request, request.solver, game)));
  return isRefusal(advice)
    ? advice
    : say(hintMessage(await boardOf(request, game), advice, await displayFor(request)), ephemeral);
}

export const hint = defineCommand({
  name: 'mastermind hint',
  description: `Get the best guess. A hinted win adds to no leaderboard or best, and counts as ${WORST_GAME} in your average`,
  options: { game: GAME },
  run: onFoundGame(advise),
  controls: { hint: onRunningGame(advise) },
});
