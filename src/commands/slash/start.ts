import { DIFFICULTY_LIMITS, isMode, MODES } from '../../game/rules.ts';
import { loadPlace, modeOrDefault } from '../../play/places.ts';
import { type Plan, planLike, presetOf, replanGame, startGame } from '../../play/start.ts';
import { USUAL_DIFFICULTY } from '../../view/board-controls.ts';
import { type Answer, countIn, defineCommand, FORGED, type Request } from '../command.ts';
import { onGame, onRunningGame } from '../game-control.ts';
import { DIFFICULTY, flag, MODE, PRIVATE, SCOPE } from '../options.ts';
import { IN_PLACE, showGame, showStarted } from '../present.ts';
import { beginCrack } from './crack.ts';

interface Choices extends Pick<Plan, 'private' | 'practice' | 'strict' | 'devious'> {
  readonly mode?: string;
  readonly scope?: 'solo' | 'channel';
  readonly difficulty?: number;
}

async function begin(request: Request, { mode, scope = 'solo', difficulty, ...flags }: Choices): Answer {
  const { defaults } = await loadPlace(request, request.caller.place);
  const preset = presetOf(await modeOrDefault(request, mode), difficulty ?? defaults.difficulty);
  return showStarted(request, await startGame(request, { kind: scope, ...preset, ...flags }));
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
    start: (request, [mode]) => begin(request, { mode: isMode(mode) ? mode : undefined }),
    again: onGame(async (request, game) =>
      game.kind === 'crack'
        ? beginCrack(request, game.mode)
        : showStarted(request, await startGame(request, planLike(game))),
    ),
    mode: onRunningGame(async (request, game, _, mode) => {
      if (!isMode(mode) || !isMode(game.mode)) return FORGED;
      // A limit that the player chose stays. One that came with the old mode goes with it.
      const { limit } = game.limit === MODES[game.mode].limit ? MODES[mode] : game;
      return showGame(request, await replanGame(request, game, { ...presetOf(mode), limit }), IN_PLACE);
    }),
    difficulty: onRunningGame(async (request, game, _, value) => {
      const level = countIn(value);
      const known = level === undefined ? value === USUAL_DIFFICULTY : level < DIFFICULTY_LIMITS.length;
      if (!known || !isMode(game.mode)) return FORGED;
      return showGame(request, await replanGame(request, game, presetOf(game.mode, level)), IN_PLACE);
    }),
  },
});
