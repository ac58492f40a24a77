import * as z from 'zod';
import { isSolved, KEPT_FOR } from '../game/game.ts';
import { table } from '../store/tables.ts';
import type { Context } from './context.ts';
import type { Game } from './kind.ts';
import { isRanked, isShared, kindNameSchema, takesGuesses } from './kind.ts';
import { updatePlayer } from './players.ts';

/** As many as one select can offer. */
const MOST_GAMES = 25;

const pastGameSchema = z.object({
  id: z.string(),
  kind: kindNameSchema,
  mode: z.string(),
  place: z.string(),
  channel: z.string(),
  guesses: z.int(),
  solved: z.boolean(),
  /** Its guesses were all the player's own, without hints, under ranked rules. */
  fair: z.boolean(),
  at: z.number(),
});
export type PastGame = z.infer<typeof pastGameSchema>;

/** By player: their latest finished games that had a guess, latest first. */
export const histories = table('history', z.array(pastGameSchema));

export async function loadHistory({ tx, now }: Context, playerId: string): Promise<PastGame[]> {
  return ((await tx.get(histories, playerId)) ?? []).filter(({ at }) => now < at + KEPT_FOR);
}

/** Takes a game that is over, or gone, out of a player's running ones and into their history. */
export async function leaveGame(ctx: Context, playerId: string, id: string, game: Game | undefined): Promise<void> {
  const [history] = await Promise.all([
    loadHistory(ctx, playerId),
    updatePlayer(ctx, playerId, ({ running, notes }) => ({
      running: running.filter((other) => other.id !== id),
      ...(notes && { notes: notes.filter((note) => note.game !== id) }),
    })),
  ]);
  if (!game?.end || game.turns.length === 0 || !takesGuesses(game)) return;
  const { kind, mode, place, channel, turns, end } = game;
  const fair = isRanked(game) && !isShared(game) && !game.hinted;
  const past = { id, kind, mode, place, channel, guesses: turns.length, solved: isSolved(game), fair, at: end.at };
  const all = [past, ...history.filter((other) => other.id !== id)].sort((a, b) => b.at - a.at);
  ctx.tx.put(histories, playerId, all.slice(0, MOST_GAMES));
}

/** For a game that is being forgotten. A history that has no games left is removed. */
export async function dropFromHistory({ tx }: Context, playerId: string, id: string): Promise<void> {
  const history = await tx.get(histories, playerId);
  const others = history?.filter((past) => past.id !== id);
  if (others?.length !== history?.length) tx.put(histories, playerId, others?.length ? others : undefined);
}
