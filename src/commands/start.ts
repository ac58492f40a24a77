import { drawCode } from '../game/codes.ts';
import { startedBy } from '../game/game.ts';
import { DIFFICULTY_LIMITS, isMode } from '../game/rules.ts';
import type { Plan } from '../service/games.ts';
import { loadGame } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { isShared, kindOf } from '../service/kind.ts';
import type { Wishes } from '../service/start.ts';
import { changeRules, presetHere, presetOf, startGame } from '../service/start.ts';
import { USUAL_DIFFICULTY } from '../view/board-controls.ts';
import type { HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand, FORGED } from './dispatch/command.ts';
import { onGame, onRunningGame } from './dispatch/game-control.ts';
import { DIFFICULTY, flag, MODE, PRIVATE, SCOPE, WORD_LANGUAGE } from './dispatch/options.ts';
import { deliveryFor, showGame, showStarted } from './dispatch/present.ts';

type OpenPlan = Omit<Extract<Plan, { readonly kind: 'solo' }>, 'kind' | 'code'> & { readonly kind: 'solo' | 'channel' };

interface Choices extends Pick<Plan, 'private' | 'practice' | 'strict' | 'devious'>, Wishes {
  readonly scope?: OpenPlan['kind'];
}

/** Starts a solo or a channel game on a drawn code. */
export async function startDrawn(request: Request, plan: OpenPlan): HandlerResult {
  return showStarted(request, await startGame(request, { ...plan, code: drawCode(plan.rules, request.random) }));
}

async function begin(
  request: Request,
  { mode, scope = 'solo', difficulty, language, ...flags }: Choices,
): HandlerResult {
  const terms = await presetHere(request, { mode, difficulty, language }, scope === 'solo' ? 'alone' : 'together');
  return startDrawn(request, { kind: scope, ...terms, ...flags });
}

/**
 * Starts another game of the same kind and rules. It copies the privacy setting only for the player who started the
 * first.
 */
async function beginLike(request: Request, game: Game): HandlerResult {
  const control = kindOf(game).again?.(request, game);
  if (control) return request.press(control);
  const { mode, rules, limit, difficulty, practice, strict, devious } = game;
  const hidden = startedBy(game, request.caller) ? game.private : undefined;
  const kind = isShared(game) ? 'channel' : 'solo';
  return startDrawn(request, { kind, mode, rules, limit, difficulty, practice, strict, devious, private: hidden });
}

async function adjust(request: Request, game: Game, mode: string, difficulty: number | undefined): HandlerResult {
  if (!isMode(mode) || !isMode(game.mode)) return FORGED;
  const words = mode === game.mode ? game.rules.language : request.language;
  return showGame(
    request,
    await changeRules(request, game, presetOf(mode, difficulty, words)),
    deliveryFor(request, game),
  );
}

export const start = defineCommand({
  name: 'mastermind start',
  description: 'command-start',
  options: {
    mode: MODE,
    scope: SCOPE,
    difficulty: DIFFICULTY,
    private: PRIVATE,
    practice: flag('option-practice'),
    strict: flag('option-strict'),
    devious: flag('option-devious'),
    language: WORD_LANGUAGE,
  },
  run: begin,
  controls: {
    async start(request, [mode, like]) {
      const model = like === undefined ? undefined : await loadGame(request, like);
      return model ? beginLike(request, model) : begin(request, { mode: isMode(mode) ? mode : undefined });
    },
    together: (request) => begin(request, { scope: 'channel' }),
    again: onGame(beginLike),
    mode: onRunningGame((request, game, _, mode) => adjust(request, game, mode, game.difficulty)),
    difficulty: onRunningGame(async (request, game, _, value) => {
      const level = [...DIFFICULTY_LIMITS.keys()].find((known) => String(known) === value);
      return level === undefined && value !== USUAL_DIFFICULTY ? FORGED : adjust(request, game, game.mode, level);
    }),
  },
});
