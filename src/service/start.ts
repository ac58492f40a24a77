import { drawCode, isOffensive } from '../game/codes.ts';
import type { Language } from '../game/languages.ts';
import { parseCode } from '../game/notation.ts';
import type { Mode, Rules } from '../game/rules.ts';
import { type Code, DIFFICULTY_LIMITS, MODES, rulesOf } from '../game/rules.ts';
import type { PlayerContext } from './context.ts';
import type { ControlId } from './controls.ts';
import type { Plan } from './games.ts';
import { channelGame, createGame, runningGames, saveMove } from './games.ts';
import type { Game } from './kind.ts';
import { isShared, kindOf } from './kind.ts';
import { loadPlace, modeOrDefault, sharedLanguage } from './places.ts';
import type { Refusal } from './refusal.ts';
import { isRefusal } from './refusal.ts';

/** How many games of one kind a player may have running. */
const MOST_GAMES = 5;

/** A mode with its rules and its limit. */
export type Terms = Pick<Game, 'rules' | 'limit' | 'difficulty'> & { readonly mode: Mode };

export interface Started {
  readonly game: Game;
  /** False when a game was already running, and is shown instead. */
  readonly fresh: boolean;
  /** The caller asked for a private game, and the one that is running is public. */
  readonly discreet?: boolean;
  /** The button for another day's game that the player could start instead. */
  readonly newer?: ControlId;
}

/** `words` is the language of the words, if the mode has any. */
export function presetOf(mode: Mode, difficulty?: number, words?: string): Terms {
  return {
    mode,
    rules: rulesOf(mode, words),
    difficulty,
    limit: DIFFICULTY_LIMITS[difficulty ?? -1] ?? MODES[mode].limit,
  };
}

/** What a player may ask of a new game. */
export interface Wishes {
  readonly mode?: string | undefined;
  readonly difficulty?: number | undefined;
  /** The language of the words. Without a mode, it also chooses `words`. */
  readonly language?: Language | undefined;
}

/** The rules and limit of a new game: as asked, or else by the defaults of the caller and their server. */
export async function presetHere(ctx: PlayerContext, wishes: Wishes, players: 'alone' | 'together'): Promise<Terms> {
  const { defaults } = await loadPlace(ctx, ctx.caller.place);
  const mode = await modeOrDefault(ctx, wishes.mode ?? (wishes.language && 'words'));
  const words = wishes.language ?? (players === 'together' ? await sharedLanguage(ctx) : ctx.language);
  return presetOf(mode, wishes.difficulty ?? defaults.difficulty, words);
}

/** The game that stands in the way of a new one of this kind, or the reason why none can start. */
async function gameInTheWay(ctx: PlayerContext, plan: Plan): Promise<Game | Refusal | undefined> {
  if (isShared(plan)) return channelGame(ctx);
  const running = await runningGames(ctx, ({ kind }) => kind === plan.kind);
  const here = running.find(({ channel }) => channel === ctx.caller.channel);
  if (here || running.length < MOST_GAMES) return here;
  return { refused: 'too-many-games', kind: plan.kind, games: running };
}

export function beginGame(ctx: PlayerContext, plan: Plan): Promise<Game> {
  const { id, caller } = ctx;
  return createGame(ctx, plan, { id, place: caller.place, channel: caller.channel, player: caller });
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
  const language = isShared(plan) ? await sharedLanguage(ctx) : undefined;
  return { game: await beginGame(ctx, { ...plan, private: hidden, language }), fresh: true };
}

/** Gives a game that has had no guess other rules, and with them a new code. */
export async function changeRules(ctx: PlayerContext, game: Game, preset: Terms): Promise<Game | Refusal> {
  if (!kindOf(game).adjustable || game.turns.length > 0) return { refused: 'already-guessed' };
  return saveMove(ctx, game, { ...preset, code: drawCode(preset.rules, ctx.random) });
}

/** Reads a code that a player sets, and that the bot will print in public. */
export function parseSecret({ reader }: PlayerContext, rules: Rules, typed: string): Code | Refusal {
  const code = parseCode(rules, typed, reader);
  return typeof code === 'string' && isOffensive(rules, code) ? { refused: 'offensive' } : code;
}
