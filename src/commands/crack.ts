import { readSeries, seriesOf } from '../game/daily.ts';
import type { Rules } from '../game/rules.ts';
import { isMode } from '../game/rules.ts';
import { possibleFeedback } from '../game/score.ts';
import type { Crack } from '../kinds/crack.ts';
import {
  changeMode,
  gamesHelpedBy,
  reopenAnswer,
  revealCode,
  startCrack,
  stepBack,
  takeScore,
} from '../kinds/crack.ts';
import { markHinted } from '../service/coach.ts';
import type { ControlId } from '../service/controls.ts';
import { controlId } from '../service/controls.ts';
import type { Refusal } from '../service/refusal.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Wishes } from '../service/start.ts';
import { presetHere, presetOf } from '../service/start.ts';
import { codeModal } from '../view/guess.ts';
import { confirmCrack } from '../view/text/coach.ts';
import type { Control, HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand, FORGED, repeatable } from './dispatch/command.ts';
import { onRunningGame } from './dispatch/game-control.ts';
import { MODE } from './dispatch/options.ts';
import { ANEW, IN_PLACE, isOnBoard, showGame, showStarted } from './dispatch/present.ts';
import { askUnlessAgreed } from './dispatch/question.ts';
import type { Reply } from './dispatch/reply.ts';
import { ask, DEFER_UPDATE, deferMessage } from './dispatch/reply.ts';

/**
 * A crack could help with the player's other games, so it counts as a hint in them. This asks the player first, and
 * returns nothing once the crack may go on.
 */
async function payForCrack(request: Request, rules: Rules, control: ControlId): Promise<Reply | Refusal | undefined> {
  const helped = await gamesHelpedBy(request, rules);
  if (isRefusal(helped)) return helped;
  if (helped.length === 0) return undefined;
  const question = askUnlessAgreed(request, {
    text: confirmCrack(request.t, helped),
    yes: request.t('crack-agree'),
    control,
  });
  if (!question) for (const game of helped) markHinted(request, game);
  return question;
}

async function beginCrack(request: Request, wishes: Wishes): HandlerResult {
  const terms = await presetHere(request, wishes, 'alone');
  const unpaid = await payForCrack(request, terms.rules, controlId('crack', seriesOf(terms)));
  if (unpaid) return unpaid;
  return showStarted(
    request,
    await request.patiently(deferMessage(false), () => startCrack(request, request.solver, terms)),
  );
}

/** A control on a crack's board. If that board is out of date, the control only refreshes it. */
function onCrack<Args extends unknown[]>(
  handler: (request: Request, game: Crack, args: Args, value: string) => HandlerResult,
): Control<[string, number, ...Args]> {
  return onRunningGame(async (request, game, [version, ...args]: [number, ...Args], value) => {
    if (game.kind !== 'crack') return FORGED;
    if (version === game.version) return handler(request, game, args, value);
    return isOnBoard(request) ? showGame(request, game, IN_PLACE, { lead: 'board-stale' }) : { refused: 'outdated' };
  });
}

/** Runs the solver's work and shows the game: on the same board, or on a new one if the player came from a question. */
async function showAfter(request: Request, work: () => Promise<Crack | Refusal>): HandlerResult {
  const [deferral, deliver] = isOnBoard(request) ? [DEFER_UPDATE, IN_PLACE] : [deferMessage(false), ANEW];
  return showGame(request, await request.patiently(deferral, work), deliver);
}

async function chooseMode(request: Request, game: Crack, mode: string): HandlerResult {
  if (!isMode(mode) || game.turns.length > 0) return FORGED;
  const terms = presetOf(mode, undefined, request.language);
  const unpaid = await payForCrack(request, terms.rules, controlId('crackmode', game.id, game.version, mode));
  return unpaid ?? showAfter(request, () => changeMode(request, request.solver, game, terms));
}

async function score(request: Request, game: Crack, value: string): HandlerResult {
  const feedback = possibleFeedback(game.rules.length).find(({ exact, near }) => `${exact}:${near}` === value);
  if (!feedback) return FORGED;
  const { exact, near } = feedback;
  const agreed = controlId('agreed', game.id, game.version, exact, near);
  const unpaid = exact < game.rules.length && (await payForCrack(request, game.rules, agreed));
  return unpaid || showAfter(request, () => takeScore(request, request.solver, game, feedback));
}

export const crack = defineCommand({
  name: 'mastermind crack',
  description: 'command-crack',
  options: { mode: MODE },
  run: beginCrack,
  controls: {
    crack: (request, [series]) => beginCrack(request, readSeries(series) ?? {}),
    answer: onCrack((request, game, _, value) => score(request, game, value)),
    agreed: onCrack((request, game, [exact, near]) => score(request, game, `${exact}:${near}`)),
    back: onCrack(async (request, game) => showGame(request, await stepBack(request, game), IN_PLACE)),
    fix: onCrack(async (request, game, [index]) =>
      showGame(request, await reopenAnswer(request, game, index), IN_PLACE),
    ),
    crackmode: onCrack((request, game, [agreed], chosen) => chooseMode(request, game, agreed ?? chosen)),
    tell: repeatable(
      onRunningGame(async (request, { id, rules }) =>
        ask(codeModal(request.t, controlId('told', id), request.t('form-code'), rules)),
      ),
    ),
    told: onRunningGame(async (request, game, _, typed) =>
      game.kind === 'crack' ? showGame(request, await revealCode(request, game, typed), ANEW) : FORGED,
    ),
  },
});
