import { z } from 'zod';
import { DAY } from '../game/calendar.ts';
import { gameSchema } from '../game/game.ts';
import type { Code, Mode, Rules } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import { forbiddenHint, hintCosts, positionOf } from '../service/coach.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { runningGames, saveMove } from '../service/games.ts';
import type { Kind } from '../service/kind.ts';
import { kindOf } from '../service/kind.ts';
import type { Refusal } from '../service/refusal.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Started } from '../service/start.ts';
import { parseSecret, presetOf, startGame } from '../service/start.ts';
import type { Solver } from '../solver/solver.ts';
import type { Game } from './list.ts';

const schema = gameSchema.extend({
  kind: z.literal('crack'),
  /** The guess that awaits its score. Absent when the scores contradict each other. */
  asking: z.string().optional(),
  /** The player's code, once the bot has found it or been told. */
  code: z.string().optional(),
});
export type Crack = Readonly<z.infer<typeof schema>>;

/** The player thinks of a code, and the bot guesses. */
export const crack: Kind<Crack> = {
  schema,
  guessers: 'bot',
  idleLimit: 7 * DAY,
  again: (_, { mode }) => controlId('crack', mode),
};

/** The bot's next guess, or undefined when no code fits the scores. */
async function nextGuess(solver: Solver, game: Pick<Crack, 'rules' | 'turns'>): Promise<Code | Refusal | undefined> {
  const hint = await solver.hint(positionOf(game));
  return hint === 'busy' ? { refused: 'solver-busy' } : hint.guess;
}

export async function startCrack(ctx: PlayerContext, solver: Solver, mode: Mode): Promise<Started | Refusal> {
  const { rules } = presetOf(mode);
  const asking = await nextGuess(solver, { rules, turns: [] });
  return isRefusal(asking)
    ? asking
    : startGame(ctx, { kind: 'crack', mode, rules, limit: null, private: false, asking });
}

/**
 * The bot's guesses could be copied into any ranked game of the caller's on the same symbols. These are the games in
 * which a crack would therefore count as a hint. While one of them allows none, the crack waits.
 */
export async function gamesHelpedBy(ctx: PlayerContext, { symbols }: Rules): Promise<Game[] | Refusal> {
  const running = await runningGames(ctx, (game) => kindOf(game).ranked === true);
  const helped = running.filter((game) => game.rules.symbols === symbols && hintCosts(game));
  const strict = helped.find((game) => forbiddenHint(ctx, game));
  return strict ? { refused: 'crack-waits', game: strict } : helped;
}

/** Takes the player's score for the bot's guess, and guesses again. */
export async function takeScore(
  ctx: Context,
  solver: Solver,
  game: Crack,
  feedback: Feedback,
): Promise<Crack | Refusal> {
  if (game.asking === undefined) return { refused: 'outdated' };
  const turns = [...game.turns, { guess: game.asking, ...feedback }];
  if (feedback.exact === game.rules.length)
    return saveMove(ctx, game, { turns, code: game.asking, asking: undefined }, 'won');
  const asking = await nextGuess(solver, { rules: game.rules, turns });
  return isRefusal(asking) ? asking : saveMove(ctx, game, { turns, asking });
}

export async function undoScore(ctx: Context, game: Crack): Promise<Crack> {
  const last = game.turns.at(-1);
  return last ? saveMove(ctx, game, { turns: game.turns.slice(0, -1), asking: last.guess }) : game;
}

/** Ends a crack whose scores contradict each other. With the code, the board can point to the wrong ones. */
export async function revealCode(ctx: Context, game: Crack, typed: string): Promise<Crack | Refusal> {
  if (game.asking !== undefined) return { refused: 'cracking' };
  const code = parseSecret(game.rules, typed);
  return isRefusal(code) ? code : saveMove(ctx, game, { code }, 'lost');
}
