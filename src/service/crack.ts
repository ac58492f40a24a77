import { advance, endGame, type Game, KINDS } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import { type Code, MODES, type Mode } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import type { Solver } from '../solver/solver.ts';
import { forbiddenHint, hintCosts, positionOf } from './coach.ts';
import type { PlayerContext } from './context.ts';
import { runningGames } from './find.ts';
import { saveGame } from './games.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { parseSecret, type Started, startGame } from './start.ts';

/** The bot's next guess, or undefined when no code fits the answers. */
async function nextGuess(solver: Solver, game: Pick<Game, 'rules' | 'turns'>): Promise<Code | Refusal | undefined> {
  const hint = await solver.hint(positionOf(game));
  return hint === 'busy' ? { refused: 'solver-busy' } : hint.guess;
}

export async function startCrack(ctx: PlayerContext, solver: Solver, mode: Mode): Promise<Started | Refusal> {
  const { rules } = MODES[mode];
  const asking = await nextGuess(solver, { rules, turns: [] });
  if (isRefusal(asking)) return asking;
  return startGame(ctx, { kind: 'crack', mode, rules, limit: null, code: '', private: false, asking });
}

async function move(ctx: PlayerContext, game: Game, changes: Partial<Game>, outcome?: 'won' | 'lost'): Promise<Game> {
  const moved = advance(game, changes, ctx.now);
  return saveGame(ctx, outcome ? endGame(moved, outcome, ctx.now) : moved);
}

/**
 * The bot's guesses could be copied into any ranked game of the caller's on the same symbols. These are the games in
 * which a crack would therefore count as a hint. While one of them allows none, the crack waits.
 */
export async function gamesHelpedBy(ctx: PlayerContext, { symbols }: Rules): Promise<Game[] | Refusal> {
  const running = await runningGames(ctx, ({ kind }) => KINDS[kind].ranked);
  const helped = running.filter((game) => game.rules.symbols === symbols && hintCosts(game));
  const strict = helped.find((game) => forbiddenHint(ctx, game));
  return strict ? { refused: 'crack-waits', game: strict } : helped;
}

/** Takes the player's feedback on the bot's guess, and guesses again. */
export async function answerGuess(
  ctx: PlayerContext,
  solver: Solver,
  game: Game,
  feedback: Feedback,
): Promise<Game | Refusal> {
  if (game.asking === undefined) return { refused: 'outdated' };
  const turns = [...game.turns, { guess: game.asking, ...feedback }];
  if (feedback.exact === game.rules.length)
    return move(ctx, game, { turns, code: game.asking, asking: undefined }, 'won');
  const asking = await nextGuess(solver, { rules: game.rules, turns });
  return isRefusal(asking) ? asking : move(ctx, game, { turns, asking });
}

export async function undoAnswer(ctx: PlayerContext, game: Game): Promise<Game | Refusal> {
  const last = game.turns.at(-1);
  if (game.kind !== 'crack' || !last) return { refused: 'outdated' };
  return move(ctx, game, { turns: game.turns.slice(0, -1), asking: last.guess });
}

/** Ends a crack whose answers contradict each other. With the code, the board can point to the wrong ones. */
export async function revealCode(ctx: PlayerContext, game: Game, typed: string): Promise<Game | Refusal> {
  if (game.asking !== undefined) return { refused: 'cracking' };
  const code = parseSecret(game.rules, typed);
  return isRefusal(code) ? code : move(ctx, game, { code }, 'lost');
}
