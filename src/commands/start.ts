import { dayOf } from '../game/calendar.ts';
import type { Game } from '../game/game.ts';
import { difficultyOf, startedBy } from '../game/game.ts';
import type { Mode } from '../game/rules.ts';
import { DIFFICULTY_LIMITS, isMode } from '../game/rules.ts';
import { duelOf } from '../service/boards.ts';
import { loadGame } from '../service/games.ts';
import { type Plan, planLike, presetHere, presetOf, replanGame, startGame } from '../service/start.ts';
import { USUAL_DIFFICULTY } from '../view/board-controls.ts';
import { askForCode } from './challenge.ts';
import { beginCrack } from './crack.ts';
import { beginDaily } from './daily.ts';
import { countIn, defineCommand, FORGED, type HandlerResult, type Request } from './dispatch/command.ts';
import { onGame, onRunningGame } from './dispatch/game-control.ts';
import { DIFFICULTY, flag, MODE, PRIVATE, SCOPE } from './dispatch/options.ts';
import { deliveryFor, showGame, showStarted } from './dispatch/present.ts';
import { sendInvitation } from './duel.ts';

interface Choices extends Pick<Plan, 'private' | 'practice' | 'strict' | 'devious'> {
  readonly mode?: string;
  readonly scope?: 'solo' | 'channel';
  readonly difficulty?: number;
}

async function begin(request: Request, { mode, scope = 'solo', difficulty, ...flags }: Choices): HandlerResult {
  const preset = await presetHere(request, mode, difficulty);
  return showStarted(request, await startGame(request, { kind: scope, ...preset, ...flags }));
}

/** Another game of the same kind and rules. After today's daily, that is a solo game. */
async function beginLike(request: Request, game: Game): HandlerResult {
  const own = startedBy(game, request.caller);
  if (game.kind === 'crack') return beginCrack(request, game.mode);
  if (game.kind === 'challenge') return askForCode(request, game.mode);
  if (game.kind === 'daily' && dayOf(game.startedAt) < dayOf(request.now)) return beginDaily(request, game.mode);
  const duel = own ? await duelOf(request, game) : undefined;
  const opponent = duel?.sides.find(({ player }) => player?.id !== request.caller.id)?.player;
  if (duel && opponent) return sendInvitation(request, opponent, duel);
  return showStarted(request, await startGame(request, planLike(game, request.caller)));
}

async function replan(request: Request, game: Game, mode: Mode, difficulty: number | undefined): HandlerResult {
  return showGame(request, await replanGame(request, game, presetOf(mode, difficulty)), deliveryFor(request, game));
}

export const start = defineCommand({
  name: 'mastermind start',
  description: 'Start a game',
  options: {
    mode: MODE,
    scope: SCOPE,
    difficulty: DIFFICULTY,
    private: PRIVATE,
    practice: flag('Show the code behind a spoiler from the start. Counts toward no record'),
    strict: flag('Every guess must fit all the feedback so far'),
    devious: flag('The bot keeps changing its code, but never lies. Unranked'),
  },
  run: begin,
  controls: {
    async start(request, [mode, like]) {
      const model = like === undefined ? undefined : await loadGame(request, like);
      return model ? beginLike(request, model) : begin(request, { mode: isMode(mode) ? mode : undefined });
    },
    together: (request) => begin(request, { scope: 'channel' }),
    again: onGame(beginLike),
    mode: onRunningGame(async (request, game, _, mode) =>
      isMode(mode) && isMode(game.mode) ? replan(request, game, mode, difficultyOf(game)) : FORGED,
    ),
    difficulty: onRunningGame(async (request, game, _, value) => {
      const level = countIn(value);
      const known = level === undefined ? value === USUAL_DIFFICULTY : level < DIFFICULTY_LIMITS.length;
      if (!known || !isMode(game.mode)) return FORGED;
      return replan(request, game, game.mode, level);
    }),
  },
});
