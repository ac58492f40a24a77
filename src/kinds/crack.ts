import * as z from 'zod';
import { DAY } from '../game/calendar.ts';
import { seriesOf } from '../game/daily.ts';
import { gameSchema } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import { forbiddenHint, hintCosts, positionOf } from '../service/coach.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { runningGames, saveMove } from '../service/games.ts';
import type { Kind } from '../service/kind.ts';
import { kindOf } from '../service/kind.ts';
import type { Refusal } from '../service/refusal.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Started, Terms } from '../service/start.ts';
import { parseSecret, startGame } from '../service/start.ts';
import type { Solver } from '../solver/solver.ts';
import type { Game } from './list.ts';

const schema = gameSchema.extend({
  kind: z.literal('crack'),
  /** The guess that awaits its score. Absent when the scores contradict each other. */
  asking: z.string().optional(),
  /** Set while no code fits: the answers that could be the wrong one, and whether a rare word fits them all. */
  doubt: z.object({ suspects: z.array(z.int()), mayAllBeTrue: z.boolean() }).optional(),
  /** The index of the answer that the player is giving again. */
  correcting: z.int().optional(),
  /** The player's code, once the bot has found it or been told. */
  code: z.string().optional(),
});
export type Crack = Readonly<z.infer<typeof schema>>;

/** The player thinks of a code, and the bot guesses. */
export const crack: Kind<Crack> = {
  schema,
  guessers: 'bot',
  idleLimit: 7 * DAY,
  again: (_, game) => controlId('crack', seriesOf(game)),
};

type Question = Pick<Crack, 'asking' | 'doubt'>;

const NO_DOUBT = { doubt: undefined, correcting: undefined } as const;
const BUSY: Refusal = { refused: 'solver-busy' };

/** The bot's next guess or, when no code fits the scores, its doubts about them. */
async function nextQuestion(solver: Solver, game: Pick<Crack, 'rules' | 'turns'>): Promise<Question | Refusal> {
  const hint = await solver.hint(positionOf(game));
  if (hint === 'busy') return BUSY;
  if (hint.guess !== undefined) return { asking: hint.guess, doubt: undefined };
  const slips = await solver.slips(positionOf(game));
  if (slips === 'busy') return BUSY;
  const suspects = slips.mayAllBeTrue ? [] : [...slips.suspects];
  return { asking: undefined, doubt: { suspects, mayAllBeTrue: slips.mayAllBeTrue } };
}

async function opening(
  solver: Solver,
  { mode, rules }: Terms,
): Promise<(Question & Pick<Crack, 'mode' | 'rules'>) | Refusal> {
  const question = await nextQuestion(solver, { rules, turns: [] });
  return isRefusal(question) ? question : { mode, rules, ...question };
}

export async function startCrack(ctx: PlayerContext, solver: Solver, terms: Terms): Promise<Started | Refusal> {
  const first = await opening(solver, terms);
  return isRefusal(first) ? first : startGame(ctx, { kind: 'crack', limit: null, private: false, ...first });
}

/** For a crack that has had no answer. */
export async function changeMode(ctx: Context, solver: Solver, game: Crack, terms: Terms): Promise<Crack | Refusal> {
  const first = await opening(solver, terms);
  return isRefusal(first) ? first : saveMove(ctx, game, first);
}

/**
 * The bot's guesses could be copied into any ranked game of the caller's on the same symbols. So a crack counts as a
 * hint in each of those games. If one of them allows no hints, the crack is refused until that game ends.
 */
export async function gamesHelpedBy(ctx: PlayerContext, { symbols }: Rules): Promise<Game[] | Refusal> {
  const running = await runningGames(ctx, (game) => kindOf(game).ranked === true);
  const helped = running.filter((game) => game.rules.symbols === symbols && hintCosts(game));
  const strict = helped.find((game) => forbiddenHint(ctx, game));
  return strict ? { refused: 'crack-waits', game: strict } : helped;
}

/** Takes the player's score for the bot's guess, or for the one that they are correcting, and guesses again. */
export async function takeScore(
  ctx: Context,
  solver: Solver,
  game: Crack,
  feedback: Feedback,
): Promise<Crack | Refusal> {
  const index = game.correcting ?? game.turns.length;
  const guess = game.turns[index]?.guess ?? game.asking;
  if (guess === undefined) return { refused: 'outdated' };
  const answered = [...game.turns.slice(0, index), { guess, ...feedback }];
  if (feedback.exact === game.rules.length)
    return saveMove(ctx, game, { ...NO_DOUBT, turns: answered, code: guess, asking: undefined }, 'won');
  const turns = [...answered, ...game.turns.slice(index + 1)];
  const question = await nextQuestion(solver, { rules: game.rules, turns });
  return isRefusal(question) ? question : saveMove(ctx, game, { ...NO_DOUBT, turns, ...question });
}

/** Asks again for one of the answers that no code fits. */
export async function reopenAnswer(ctx: Context, game: Crack, index: number): Promise<Crack | Refusal> {
  if (game.asking !== undefined || index >= game.turns.length) return { refused: 'outdated' };
  return saveMove(ctx, game, { correcting: index });
}

/** Cancels a correction, or else takes back the last answer. */
export async function stepBack(ctx: Context, game: Crack): Promise<Crack> {
  if (game.correcting !== undefined) return saveMove(ctx, game, { correcting: undefined });
  const last = game.turns.at(-1);
  return last ? saveMove(ctx, game, { ...NO_DOUBT, turns: game.turns.slice(0, -1), asking: last.guess }) : game;
}

/** Ends a crack whose scores contradict each other. With the code, the board can point to the wrong ones. */
export async function revealCode(ctx: PlayerContext, game: Crack, typed: string): Promise<Crack | Refusal> {
  if (game.asking !== undefined) return { refused: 'cracking' };
  const code = parseSecret(ctx, game.rules, typed);
  return isRefusal(code) ? code : saveMove(ctx, game, { code }, 'lost');
}
