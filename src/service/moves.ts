import { startedBy } from '../game/game.ts';
import { playGuess } from '../game/moves.ts';
import { parseCode } from '../game/notation.ts';
import { tallyOf } from '../game/record.ts';
import { isMode } from '../game/rules.ts';
import type { Tally } from '../game/tally.ts';
import { mostEvasiveCode } from '../solver/devious.ts';
import type { PlayerContext } from './context.ts';
import { finishGame, saveMove, withCurrentName } from './games.ts';
import type { Epilogue, Game, Puzzle, Stake } from './kind.ts';
import { forbiddenGuess, isRanked, isShared, kindOf, takesGuesses } from './kind.ts';
import { joinGame, loadPlayer, updatePlayer } from './players.ts';
import { loadRecord, rename } from './records.ts';
import type { Refusal } from './refusal.ts';
import { isRefusal } from './refusal.ts';

/** Plays what the caller typed in a running game. */
export async function makeGuess(ctx: PlayerContext, game: Game, typed: string): Promise<Game | Refusal> {
  if (!takesGuesses(game)) return { refused: 'cracking' };
  const guess = forbiddenGuess(game, ctx.caller) ?? parseCode(game.rules, typed, ctx.reader);
  if (isRefusal(guess)) return guess;
  const named = withCurrentName(ctx, game);
  const before = game.devious ? { ...named, code: mostEvasiveCode(game.rules, game.turns, guess, game.code) } : named;
  const move = playGuess(before, ctx.caller, guess, ctx.now);
  if (isRefusal(move)) return move;
  if (move.changes.players.length > game.players.length) await joinGame(ctx, ctx.caller.id, game);
  return saveMove<Puzzle>(ctx, before, move.changes, move.outcome);
}

export function forbiddenQuit({ caller }: PlayerContext, game: Game): Refusal | undefined {
  return startedBy(game, caller) || (isShared(game) && caller.moderator) ? undefined : { refused: 'not-starter' };
}

export function ownStake(game: Game): Stake {
  return isRanked(game) && game.turns.length > 0 ? 'loss' : 'no-loss';
}

export async function quitStakes(ctx: PlayerContext, game: Game): Promise<Stake[]> {
  return (await kindOf(game).quitStakes?.(ctx, game)) ?? [isShared(game) ? 'ends-for-all' : ownStake(game)];
}

export async function quitGame(ctx: PlayerContext, game: Game): Promise<Game | Refusal> {
  return forbiddenQuit(ctx, game) ?? finishGame(ctx, withCurrentName(ctx, game), 'quit');
}

/** What the player who ended a game is told besides its board. */
export interface Ending {
  /** Their record here, in the game's mode. */
  readonly tally: Tally;
  readonly epilogue: Epilogue | undefined;
  /** The game was begun in another place, and counts there. */
  readonly away: boolean;
  /** True once for each player, after their first game. */
  readonly mentionSound: boolean;
}

export async function endingOf(ctx: PlayerContext, game: Game): Promise<Ending> {
  const { id, place } = ctx.caller;
  const { toldOfSound, settings } = await loadPlayer(ctx, id);
  if (!toldOfSound) await updatePlayer(ctx, id, () => ({ toldOfSound: true }));
  await rename(ctx, ctx.caller);
  const record = await loadRecord(ctx, place, id);
  return {
    tally: tallyOf(record?.all ?? {}, isMode(game.mode) ? game.mode : undefined),
    epilogue: await kindOf(game).epilogue?.(ctx, game),
    away: game.place !== place,
    mentionSound: !toldOfSound && !settings.sound,
  };
}
