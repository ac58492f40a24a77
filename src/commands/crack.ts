import type { Game } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import { MODES } from '../game/rules.ts';
import { possibleFeedback } from '../game/score.ts';
import { CRACK_TEXT, confirmCrack } from '../locales/coach.ts';
import { answerGuess, gamesHelpedBy, startCrack, undoAnswer } from '../service/crack.ts';
import { saveGame } from '../service/games.ts';
import { modeOrDefault } from '../service/places.ts';
import type { Refusal } from '../service/refusal.ts';
import { isRefusal } from '../service/refusal.ts';
import { controlId } from '../view/components.ts';
import type { HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand, FORGED } from './dispatch/command.ts';
import { onRunningGame } from './dispatch/game-control.ts';
import { MODE } from './dispatch/options.ts';
import type { Delivery } from './dispatch/present.ts';
import { ANEW, IN_PLACE, showGame, showStarted } from './dispatch/present.ts';
import { askUnlessAgreed } from './dispatch/question.ts';
import type { Reply } from './dispatch/reply.ts';
import { DEFER_UPDATE, deferMessage } from './dispatch/responses.ts';

/** Lets a crack go on once it counts as a hint in each game that it could help, which the player is asked first. */
async function payForCrack(request: Request, rules: Rules, control: string): Promise<Reply | Refusal | undefined> {
  const helped = await gamesHelpedBy(request, rules);
  if (isRefusal(helped)) return helped;
  if (helped.length === 0) return undefined;
  const question = askUnlessAgreed(request, { text: confirmCrack(helped), yes: CRACK_TEXT.agree, control });
  if (!question) for (const game of helped) await saveGame(request, { ...game, hinted: true });
  return question;
}

export async function beginCrack(request: Request, asked: string | undefined): HandlerResult {
  const mode = await modeOrDefault(request, asked);
  const unpaid = await payForCrack(request, MODES[mode].rules, controlId('crack', mode));
  if (unpaid) return unpaid;
  return showStarted(
    request,
    await request.patiently(deferMessage(false), () => startCrack(request, request.solver, mode)),
  );
}

async function answer(request: Request, game: Game, version: string, value: string, deliver: Delivery): HandlerResult {
  const feedback = possibleFeedback(game.rules.length).find(({ exact, near }) => controlId(exact, near) === value);
  if (!feedback || game.kind !== 'crack') return FORGED;
  if (version !== String(game.version)) return { refused: 'outdated' };
  const goesOn = feedback.exact < game.rules.length;
  const unpaid = goesOn && (await payForCrack(request, game.rules, controlId('agreed', game.id, version, value)));
  if (unpaid) return unpaid;
  const answered = await request.patiently(DEFER_UPDATE, () => answerGuess(request, request.solver, game, feedback));
  return showGame(request, answered, deliver);
}

export const crack = defineCommand({
  name: 'mastermind crack',
  description: 'Think of a code, and the bot will crack it',
  options: { mode: MODE },
  run: (request, { mode }) => beginCrack(request, mode),
  controls: {
    crack: (request, [mode]) => beginCrack(request, mode),
    answer: onRunningGame((request, game, [version = ''], value) => answer(request, game, version, value, IN_PLACE)),
    agreed: onRunningGame((request, game, [version = '', exact = '', near = '']) =>
      answer(request, game, version, controlId(exact, near), ANEW),
    ),
    back: onRunningGame(async (request, game, [version]) =>
      version === String(game.version)
        ? showGame(request, await undoAnswer(request, game), IN_PLACE)
        : { refused: 'outdated' },
    ),
  },
});
