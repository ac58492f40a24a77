import { advance, endGame, type Game, KINDS } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import { type Code, MODES, type Mode } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import type { Solver } from '../solver/solver.ts';
import { forbiddenHint, hintCosts, positionOf } from './coach.ts';
import { runningGames } from './find.ts';
import { saveGame } from './games.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { parseSecret, type Started, startGame } from './start.ts';
import type { Visit } from './visit.ts';

/** The bot's next guess, or undefined when no code fits the answers. */
async function nextGuess(solver: Solver, game: Pick<Game, 'rules' | 'turns'>): Promise<Code | Refusal | undefined> {
  const hint = await solver.hint(positionOf(game));
  return hint === 'busy' ? { refused: 'solver-busy' } : hint.guess;
}

export async function startCrack(visit: Visit, solver: Solver, mode: Mode): Promise<Started | Refusal> {
  const { rules } = MODES[mode];
  const asking = await nextGuess(solver, { rules, turns: [] });
  if (isRefusal(asking)) return asking;
  return startGame(visit, { kind: 'crack', mode, rules, limit: null, code: '', private: false, asking });
}

async function move(visit: Visit, game: Game, changes: Partial<Game>, outcome?: 'won' | 'lost'): Promise<Game> {
  const moved = advance(game, changes, visit.now);
  return saveGame(visit, outcome ? endGame(moved, outcome, visit.now) : moved);
}

/**
 * The bot's guesses could be copied into any ranked game of the caller's on the same symbols. These are the games in
 * which a crack would therefore count as a hint. While one of them allows none, the crack waits.
 */
export async function gamesHelpedBy(visit: Visit, { symbols }: Rules): Promise<Game[] | Refusal> {
  const running = await runningGames(visit, ({ kind }) => KINDS[kind].ranked);
  const helped = running.filter((game) => game.rules.symbols === symbols && hintCosts(game));
  const strict = helped.find((game) => forbiddenHint(visit, game));
  return strict ? { refused: 'crack-waits', game: strict } : helped;
}

/** Takes the player's feedback on the bot's guess, and guesses again. */
export async function answerGuess(
  visit: Visit,
  solver: Solver,
  game: Game,
  feedback: Feedback,
): Promise<Game | Refusal> {
  if (game.asking === undefined) return { refused: 'outdated' };
  const turns = [...game.turns, { guess: game.asking, ...feedback }];
  if (feedback.exact === game.rules.length)
    return move(visit, game, { turns, code: game.asking, asking: undefined }, 'won');
  const asking = await nextGuess(solver, { rules: game.rules, turns });
  return isRefusal(asking) ? asking : move(visit, game, { turns, asking });
}

export async function undoAnswer(visit: Visit, game: Game): Promise<Game | Refusal> {
  const last = game.turns.at(-1);
  if (game.kind !== 'crack' || !last) return { refused: 'outdated' };
  return move(visit, game, { turns: game.turns.slice(0, -1), asking: last.guess });
}

/** Ends a crack whose answers contradict each other. With the code, the board can point to the wrong ones. */
export async function revealCode(visit: Visit, game: Game, typed: string): Promise<Game | Refusal> {
  if (game.asking !== undefined) return { refused: 'cracking' };
  const code = parseSecret(game.rules, typed);
  return isRefusal(code) ? code : move(visit, game, { code }, 'lost');
}
