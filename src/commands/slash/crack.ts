import { possibleFeedback } from '../../game/score.ts';
import { answerGuess, startCrack, undoAnswer } from '../../play/crack.ts';
import { modeOrDefault } from '../../play/places.ts';
import { controlId } from '../../view/components.ts';
import { type Answer, defineCommand, FORGED, type Request } from '../command.ts';
import { onRunningGame } from '../game-control.ts';
import { MODE } from '../options.ts';
import { IN_PLACE, showGame, showStarted } from '../present.ts';
import { DEFER_UPDATE, deferMessage } from '../responses.ts';

export async function beginCrack(request: Request, asked: string | undefined): Answer {
  const mode = await modeOrDefault(request, asked);
  return showStarted(
    request,
    await request.patiently(deferMessage(false), () => startCrack(request, request.solver, mode)),
  );
}

export const crack = defineCommand({
  name: 'mastermind crack',
  description: 'Think of a code, and the bot will crack it',
  options: { mode: MODE },
  run: (request, { mode }) => beginCrack(request, mode),
  controls: {
    answer: onRunningGame(async (request, game, [version], value) => {
      const feedback = possibleFeedback(game.rules.length).find(({ exact, near }) => controlId(exact, near) === value);
      if (!feedback) return FORGED;
      if (version !== String(game.version)) return { refused: 'outdated' };
      const answered = await request.patiently(DEFER_UPDATE, () =>
        answerGuess(request, request.solver, game, feedback),
      );
      return showGame(request, answered, IN_PLACE);
    }),
    back: onRunningGame(async (request, game, [version]) =>
      version === String(game.version)
        ? showGame(request, await undoAnswer(request, game), IN_PLACE)
        : { refused: 'outdated' },
    ),
  },
});
