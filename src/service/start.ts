import { drawCode, isOffensive } from '../game/codes.ts';
import type { Person } from '../game/game.ts';
import { advance, difficultyOf, type Game, isShared, type Setup, startedBy } from '../game/game.ts';
import { parseCode } from '../game/notation.ts';
import type { Rules } from '../game/rules.ts';
import { type Code, DIFFICULTY_LIMITS, MODES, type Mode } from '../game/rules.ts';
import { type PlayerContext, personOf } from './context.ts';
import { channelGame, runningGames } from './find.ts';
import { createGame, saveGame } from './games.ts';
import { loadPlace, modeOrDefault } from './places.ts';
import { isRefusal, type Refusal } from './refusal.ts';

/** How many solo games a player may have running, and as many cracks. */
const MOST_GAMES = 5;

/** The choices that make a game. The code is drawn unless one is given. */
export type Plan = Pick<
  Setup,
  'kind' | 'mode' | 'rules' | 'limit' | 'difficulty' | 'private' | 'practice' | 'strict' | 'devious' | 'asking'
> & {
  readonly code?: Code;
};

export interface Started {
  readonly game: Game;
  /** False when a game was already running, and is shown instead. */
  readonly fresh: boolean;
  /** The caller asked for privacy, which a running public game does not have. */
  readonly discreet?: boolean;
  /** Today's daily is still to be played, after this one. */
  readonly newerDaily?: boolean;
}

export function presetOf(
  mode: Mode,
  difficulty?: number,
): Pick<Plan, 'rules' | 'limit' | 'difficulty'> & { readonly mode: Mode } {
  const { rules, limit } = MODES[mode];
  return {
    mode,
    rules,
    difficulty,
    limit: difficulty === undefined ? limit : (DIFFICULTY_LIMITS[difficulty] ?? limit),
  };
}

/** The game that stands in the way of a new one of this kind, or the reason why none can start. */
async function gameInTheWay(ctx: PlayerContext, plan: Pick<Plan, 'kind'>): Promise<Game | Refusal | undefined> {
  if (isShared(plan)) return channelGame(ctx);
  const running = await runningGames(ctx, ({ kind }) => kind === plan.kind);
  const here = running.find(({ channel }) => channel === ctx.caller.channel);
  if (here || running.length < MOST_GAMES) return here;
  return { refused: 'too-many-games', kind: plan.kind, games: running };
}

/** The rules and limit of a new game: as asked, or else by the defaults of the caller's server. */
export async function presetHere(
  ctx: PlayerContext,
  mode?: string,
  difficulty?: number,
): Promise<ReturnType<typeof presetOf>> {
  const { defaults } = await loadPlace(ctx, ctx.caller.place);
  return presetOf(await modeOrDefault(ctx, mode), difficulty ?? defaults.difficulty);
}

export function beginGame(ctx: PlayerContext, plan: Plan): Promise<Game> {
  const { id, caller, random } = ctx;
  const code = plan.code ?? drawCode(plan.rules, random);
  return createGame(ctx, {
    ...plan,
    id,
    code,
    place: caller.place,
    channel: caller.channel,
    players: [personOf(caller)],
  });
}

/** A new game, or the running one that it would have overwritten. */
export async function startGame(ctx: PlayerContext, plan: Plan): Promise<Started | Refusal> {
  if (plan.private && isShared(plan)) return { refused: 'private-channel' };
  if (plan.devious && plan.practice) return { refused: 'devious-practice' };
  const running = await gameInTheWay(ctx, plan);
  if (isRefusal(running)) return running;
  const hidden = plan.private ?? (!isShared(plan) && (await loadPlace(ctx, ctx.caller.place)).defaults.private);
  if (running) return { game: running, fresh: false, discreet: hidden && !running.private };
  if (isShared(plan) && ctx.caller.audience === 'forced-private') return { refused: 'forced-private' };
  return { game: await beginGame(ctx, { ...plan, private: hidden }), fresh: true };
}

/** The plan for a solo or channel game with the rules of another. Only its own player takes over its privacy. */
export function planLike(game: Game, player: Person): Plan {
  const { mode, rules, limit, practice, strict, devious } = game;
  const plan = { mode, rules, limit, difficulty: difficultyOf(game), practice, strict, devious };
  return isShared(game)
    ? { ...plan, kind: 'channel' }
    : { ...plan, kind: 'solo', private: startedBy(game, player) ? game.private : undefined };
}

/** Gives a solo game that has had no guess other rules, and with them a new code. */
export async function replanGame(ctx: PlayerContext, game: Game, changes: Partial<Plan>): Promise<Game | Refusal> {
  if (game.kind !== 'solo' || game.turns.length > 0) return { refused: 'already-guessed' };
  const code = drawCode(changes.rules ?? game.rules, ctx.random);
  return saveGame(ctx, advance(game, { ...changes, code }, ctx.now));
}

/** Reads a code that a player sets, and that the bot will print in public. */
export function parseSecret(rules: Rules, typed: string): Code | Refusal {
  const code = parseCode(rules, typed);
  return typeof code === 'string' && isOffensive(code) ? { refused: 'offensive' } : code;
}
