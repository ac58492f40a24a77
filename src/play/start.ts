import { drawCode } from '../game/codes.ts';
import { advance, type Game, isShared, type Setup } from '../game/game.ts';
import { type Code, DIFFICULTY_LIMITS, MODES, type Mode, type Preset } from '../game/rules.ts';
import { channelGame, runningSeats } from './find.ts';
import { createGame, loadGame, saveGame } from './games.ts';
import { loadPlace } from './places.ts';
import { takeSeat } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { personOf, type Visit } from './visit.ts';

/** How many solo games a player may have running, and as many cracks. */
const MOST_GAMES = 5;

/** The choices that make a game. The code is drawn unless one is given. */
export type Plan = Pick<
  Setup,
  'kind' | 'mode' | 'rules' | 'limit' | 'private' | 'practice' | 'strict' | 'devious' | 'asking'
> & {
  readonly code?: Code;
};

export interface Started {
  readonly game: Game;
  /** False when a game was already running, and is shown instead. */
  readonly fresh: boolean;
}

export function presetOf(mode: Mode, difficulty?: number): Preset & { readonly mode: Mode } {
  const { rules, limit } = MODES[mode];
  return { mode, rules, limit: difficulty === undefined ? limit : (DIFFICULTY_LIMITS[difficulty] ?? limit) };
}

/** The game that stands in the way of a new one of this kind, or the reason why none can start. */
async function gameInTheWay(visit: Visit, plan: Pick<Plan, 'kind'>): Promise<Game | Refusal | undefined> {
  if (isShared(plan)) return channelGame(visit);
  const seats = await runningSeats(visit, ({ kind }) => kind === plan.kind);
  const here = seats.find(({ channel }) => channel === visit.caller.channel);
  if (here) return loadGame(visit, here.game);
  return seats.length < MOST_GAMES ? undefined : { refused: 'too-many-games', kind: plan.kind, seats };
}

export function beginGame(visit: Visit, plan: Plan): Game {
  const { id, caller, random } = visit;
  const code = plan.code ?? drawCode(plan.rules, random);
  return createGame(visit, {
    ...plan,
    id,
    code,
    place: caller.place,
    channel: caller.channel,
    players: [personOf(caller)],
  });
}

/** Seats the caller at a new game, or at the running one that it would have overwritten. */
export async function startGame(visit: Visit, plan: Plan): Promise<Started | Refusal> {
  if (plan.private && isShared(plan)) return { refused: 'private-channel' };
  if (plan.devious && plan.practice) return { refused: 'devious-practice' };
  const running = await gameInTheWay(visit, plan);
  if (isRefusal(running)) return running;
  const hidden = plan.private ?? (!isShared(plan) && (await loadPlace(visit, visit.caller.place)).defaults.private);
  const game = running ?? beginGame(visit, { ...plan, private: hidden });
  await takeSeat(visit, game);
  return { game, fresh: !running };
}

/** The plan for another game like a finished one. What cannot be had again gives way to its ordinary kind. */
export function planLike(game: Game): Plan {
  const { mode, rules, limit, practice, strict, devious } = game;
  const kind = isShared(game) ? 'channel' : 'solo';
  return { kind, mode, rules, limit, practice, strict, devious, private: game.private };
}

/** Gives a solo game that has had no guess other rules, and with them a new code. */
export async function replanGame(visit: Visit, game: Game, changes: Partial<Plan>): Promise<Game | Refusal> {
  if (game.kind !== 'solo' || game.turns.length > 0) return { refused: 'already-guessed' };
  const code = drawCode(changes.rules ?? game.rules, visit.random);
  await takeSeat(visit, game);
  return saveGame(visit, advance(game, { ...changes, code }, visit.now));
}
