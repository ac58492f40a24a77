import { SECOND } from './calendar.ts';
import type { GameBase, Outcome, Person, PuzzleBase } from './game.ts';
import type { Code, Rules } from './rules.ts';
import { type Clue, firstContradiction, score } from './score.ts';

const TURN_GAP = 15 * SECOND;

/** The earlier guess that forbids this one, and its number on the board. */
interface Obstacle {
  readonly rules: Rules;
  readonly clue: Clue;
  readonly number: number;
}

export type WastedGuess = ({ readonly refused: 'tried' } & Obstacle) | ({ readonly refused: 'strict' } & Obstacle);

export type IllegalMove = WastedGuess | { readonly refused: 'too-soon'; readonly seconds: number };

interface Move {
  readonly changes: Pick<GameBase, 'turns' | 'players'>;
  readonly outcome: Outcome | undefined;
}

/** Refuses a guess that was already tried or, in a strict game, contradicts a clue. */
export function wastedGuess({ rules, turns, strict }: GameBase, guess: Code): WastedGuess | undefined {
  const obstacle = (index: number): Obstacle => ({ rules, clue: turns[index] as Clue, number: index + 1 });
  const tried = turns.findIndex((turn) => turn.guess === guess);
  if (tried >= 0) return { refused: 'tried', ...obstacle(tried) };
  const contradicted = strict ? firstContradiction(guess, turns) : -1;
  return contradicted < 0 ? undefined : { refused: 'strict', ...obstacle(contradicted) };
}

/**
 * Makes a player wait between two guesses in a row, so that they cannot use up the guesses that all share. It does not
 * apply while only the starter has guessed.
 */
function tooSoon(game: GameBase, by: number, now: number): IllegalMove | undefined {
  if (game.limit === null || (game.turns.at(-1)?.by ?? 0) !== by || game.turns.every((turn) => !turn.by))
    return undefined;
  const wait = Math.min(game.movedAt - now, 0) + TURN_GAP;
  return wait > 0 ? { refused: 'too-soon', seconds: Math.ceil(wait / SECOND) } : undefined;
}

/** The turns and the players after a valid guess in a running game, and how it ends the game if it does. */
export function playGuess(game: PuzzleBase, player: Person, guess: Code, now: number): Move | IllegalMove {
  const known = game.players.findIndex((other) => other?.id === player.id);
  const by = known < 0 ? game.players.length : known;
  const illegal = wastedGuess(game, guess) ?? tooSoon(game, by, now);
  if (illegal) return illegal;

  const { exact, near } = score(game.code, guess);
  const turns = game.turns.concat(by === 0 ? { guess, exact, near } : { guess, exact, near, by });
  const players = known < 0 ? [...game.players, { id: player.id, name: player.name }] : game.players;
  const outcome = exact === game.rules.length ? 'won' : turns.length === game.limit ? 'lost' : undefined;
  return { changes: { turns, players }, outcome };
}
