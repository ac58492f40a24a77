import { SECOND } from './calendar.ts';
import { advance, type Board, endGame, type Game, isShared, type Person, startedBy } from './game.ts';
import type { Code, Rules } from './rules.ts';
import { type Clue, firstContradiction, score } from './score.ts';

const TURN_GAP = 15 * SECOND;

/** An earlier guess that stands in the way of this one, and its number on the board. */
interface Obstacle {
  readonly rules: Rules;
  readonly clue: Clue;
  readonly number: number;
}

export type WastedGuess = ({ readonly refused: 'tried' } & Obstacle) | ({ readonly refused: 'strict' } & Obstacle);

export type IllegalMove =
  WastedGuess | { readonly refused: 'setter' } | { readonly refused: 'too-soon'; readonly seconds: number };

/** Why the board alone rules this guess out. */
export function wastedGuess({ rules, turns, strict }: Board, guess: Code): WastedGuess | undefined {
  const obstacle = (index: number): Obstacle => ({ rules, clue: turns[index] as Clue, number: index + 1 });
  const tried = turns.findIndex((turn) => turn.guess === guess);
  if (tried >= 0) return { refused: 'tried', ...obstacle(tried) };
  const contradicted = strict ? firstContradiction(guess, turns) : -1;
  return contradicted < 0 ? undefined : { refused: 'strict', ...obstacle(contradicted) };
}

export function isSetter(game: Board, player: Person): boolean {
  return game.kind === 'challenge' && startedBy(game, player);
}

/** Keeps one player from using up the guesses that all share. Only a starter who plays alone need not wait. */
function tooSoon(game: Game, by: number, now: number): IllegalMove | undefined {
  if (game.limit === null || game.turns.at(-1)?.by !== by || game.turns.every((turn) => turn.by === 0))
    return undefined;
  const wait = Math.min(game.movedAt - now, 0) + TURN_GAP;
  return wait > 0 ? { refused: 'too-soon', seconds: Math.ceil(wait / SECOND) } : undefined;
}

/** Plays a valid guess in a running game, which it may end. */
export function playGuess(game: Game, player: Person, guess: Code, now: number): Game | IllegalMove {
  if (isSetter(game, player)) return { refused: 'setter' };
  const known = game.players.findIndex((other) => other?.id === player.id);
  const by = known < 0 ? game.players.length : known;
  const illegal = wastedGuess(game, guess) ?? tooSoon(game, by, now);
  if (illegal) return illegal;

  const { exact, near } = score(game.code, guess);
  const turns = [...game.turns, isShared(game) ? { guess, exact, near, by } : { guess, exact, near }];
  const players = known < 0 ? [...game.players, { id: player.id, name: player.name }] : game.players;
  const next = advance(game, { turns, players }, now);
  if (exact === game.rules.length) return endGame(next, 'won', now);
  return turns.length === game.limit ? endGame(next, 'lost', now) : next;
}
