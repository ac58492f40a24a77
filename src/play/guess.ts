import { type Game, isShared } from '../game/game.ts';
import { isSetter, playGuess } from '../game/moves.ts';
import { parseCode } from '../game/notation.ts';
import { mostEvasiveCode } from '../solver/devious.ts';
import { channels, games } from '../store/tables.ts';
import { revealCode } from './crack.ts';
import { channelGame } from './find.ts';
import { saveGame } from './games.ts';
import { addToIndex, loadPlayer, takeSeat } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import type { Visit } from './visit.ts';

/** Plays what the caller typed in a running game. */
export async function makeGuess(visit: Visit, game: Game, typed: string): Promise<Game | Refusal> {
  if (game.kind === 'crack') return revealCode(visit, game, typed);
  const guess = parseCode(game.rules, typed);
  if (isRefusal(guess)) return guess;
  const dodged = game.devious ? { ...game, code: mostEvasiveCode(game.rules, game.turns, guess) } : game;
  const played = playGuess(dodged, visit.caller, guess, visit.now);
  if (isRefusal(played)) return played;
  if (played.players.length > game.players.length) addToIndex(visit, visit.caller.id, games, game.id);
  await takeSeat(visit, played);
  return saveGame(visit, played);
}

/**
 * The channel game that a guess routed to the caller's own game may have been meant for: one begun since their last
 * move. It is returned once, so that they are asked once.
 */
export async function rivalGame(visit: Visit, own: Game): Promise<Game | undefined> {
  if (isShared(own)) return undefined;
  const latest = await visit.tx.get(channels, visit.caller.channel);
  if (!latest || latest.startedAt <= own.movedAt) return undefined;
  const { seats } = await loadPlayer(visit, visit.caller.id);
  if (seats.some(({ game, asked }) => game === own.id && asked === latest.game)) return undefined;
  const rival = await channelGame(visit);
  if (!rival || isSetter(rival, visit.caller)) return undefined;
  await takeSeat(visit, own, rival.id);
  return rival;
}
