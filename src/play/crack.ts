import { isDeepStrictEqual } from 'node:util';
import { advance, endGame, type Game, KINDS } from '../game/game.ts';
import { parseCode } from '../game/notation.ts';
import { type Code, MODES, type Mode } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import type { Solver } from '../solver/solver.ts';
import { positionOf } from './coach.ts';
import { runningSeats } from './find.ts';
import { loadGame, saveGame } from './games.ts';
import { takeSeat } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { type Started, startGame } from './start.ts';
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
  await takeSeat(visit, moved);
  return saveGame(visit, outcome ? endGame(moved, outcome, visit.now) : moved);
}

/** Whether these clues are all from the caller's running daily or duel, for which the bot's next guess would be a hint. */
async function isRelayed(visit: Visit, { mode, turns }: Pick<Game, 'mode' | 'turns'>): Promise<boolean> {
  for (const seat of await runningSeats(visit, ({ kind }) => KINDS[kind].contested)) {
    const game = await loadGame(visit, seat.game);
    if (game?.mode === mode && turns.every((clue) => game.turns.some((turn) => isDeepStrictEqual(turn, clue))))
      return true;
  }
  return false;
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
  if (await isRelayed(visit, { mode: game.mode, turns })) return { refused: 'relayed' };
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
  const code = parseCode(game.rules, typed);
  return isRefusal(code) ? code : move(visit, game, { code }, 'lost');
}
