import * as z from 'zod';
import { DAY, MINUTE } from '../game/calendar.ts';
import { parseCode } from '../game/notation.ts';
import { table } from '../store/tables.ts';
import type { PlayerContext } from './context.ts';
import { boardOf, channelGame, latestChannelGame, loadGame, runningGames } from './games.ts';
import { loadHistory } from './history.ts';
import type { Game } from './kind.ts';
import { forbiddenGuess, isShared, takesGuesses } from './kind.ts';
import { focusOn, loadPlayer } from './players.ts';
import type { Refusal } from './refusal.ts';
import { isRefusal } from './refusal.ts';

export const GAME_CHOICES = ['mine', 'channel'] as const;
export type GameChoice = (typeof GAME_CHOICES)[number];

/** For this long after a game ends, a guess may still be meant for it. */
const JUST_ENDED = 10 * MINUTE;
const MOST_OFFERED = 5;
/** Games in other channels that a refusal names. More might not fit in a message. */
const MOST_LISTED = 20;

const answeredQuestions = table('answered', z.object({}), DAY);

/** The game that a command means. It is `sure` when the player chose it. Otherwise a command asks before it spends a turn, takes a hint or quits. */
export interface Found {
  readonly game: Game;
  readonly sure: boolean;
}

/** A guess that is not played until the player picks one of these games. */
export interface Doubt {
  readonly offered: readonly Game[];
  /** The game that they were playing, if it is over. */
  readonly ended: Game | undefined;
}

interface Search {
  readonly choice: GameChoice | undefined;
  /** Leaves out a game in which the bot guesses, as it takes no guess and no hint. */
  readonly guessing: boolean;
}

function matches({ choice, guessing }: Search, game: Pick<Game, 'kind'>): boolean {
  return (choice === undefined || isShared(game) === (choice === 'channel')) && (!guessing || takesGuesses(game));
}

/** The game whose board the caller was last shown in this channel, running or not. */
async function lastShown(ctx: PlayerContext, search: Search): Promise<Found | undefined> {
  for (const focus of (await loadPlayer(ctx, ctx.caller.id)).focus) {
    if (focus.channel !== ctx.caller.channel || !matches(search, focus)) continue;
    const game = await loadGame(ctx, focus.id);
    if (!takesGuesses(focus) && (!game || game.end)) continue;
    // A command that was sent before this board was shown may be meant for an earlier board.
    return game && { game, sure: focus.since <= ctx.now };
  }
  return undefined;
}

/** The running games here that the command could mean: the channel's, then the caller's own. */
async function gamesHere(ctx: PlayerContext, search: Search): Promise<Game[]> {
  const shared = await channelGame(ctx);
  const own = await runningGames(ctx, (game) => !isShared(game) && game.channel === ctx.caller.channel);
  return [...(shared ? [shared] : []), ...own].filter((game) => matches(search, game));
}

/** The latest game here to have ended, of the caller's and the channel's. */
export async function lastFinishedGame(ctx: PlayerContext, choice: GameChoice | undefined): Promise<Game | undefined> {
  const { id, channel } = ctx.caller;
  const [shared, history, { focus }] = await Promise.all([
    latestChannelGame(ctx),
    loadHistory(ctx, id),
    loadPlayer(ctx, id),
  ]);
  const own = history.filter((past) => past.channel === channel && !isShared(past)).slice(0, 1);
  const found = [shared];
  for (const ref of [...own, ...focus]) if (ref.channel === channel) found.push(await loadGame(ctx, ref.id));
  return found
    .filter((game) => game?.end && matches({ choice, guessing: false }, game))
    .sort((a, b) => (b?.end?.at ?? 0) - (a?.end?.at ?? 0))[0];
}

async function noGame(ctx: PlayerContext, choice: GameChoice | undefined): Promise<Refusal> {
  const own = await runningGames(ctx, (game) => !isShared(game));
  // A game of theirs that runs here and was not found is one in which the bot guesses.
  if (choice !== 'channel' && own.some(({ channel }) => channel === ctx.caller.channel)) return { refused: 'cracking' };
  const elsewhere = own.filter(({ channel }) => channel !== ctx.caller.channel).slice(0, MOST_LISTED);
  const last = await lastFinishedGame(ctx, choice);
  return { refused: 'no-game', elsewhere, last: last && (await boardOf(ctx, last)), choice };
}

/** Whether the caller may not know yet that the game is over. */
function justEnded({ now }: PlayerContext, { end, kind }: Game): boolean {
  return end !== undefined && (now - end.at < JUST_ENDED || (end.outcome === 'lapsed' && !isShared({ kind })));
}

/** The game whose board the caller was last shown here or, if that is not running, the channel's or another of theirs. */
export async function findGame(
  ctx: PlayerContext,
  choice: GameChoice | undefined,
  guessing = false,
): Promise<Found | Refusal> {
  const search = { choice, guessing };
  const last = await lastShown(ctx, search);
  if (last && !last.game.end) return last;
  const [game, other] = await gamesHere(ctx, search);
  if (!game) return noGame(ctx, choice);
  const named = isShared(game) || (choice === 'mine' && !other);
  return { game, sure: named && !(last && justEnded(ctx, last.game)) };
}

/** Routes a guess like any command, but spends no turn in a game that the caller has not chosen. */
export async function routeGuess(
  ctx: PlayerContext,
  choice: GameChoice | undefined,
  typed: string,
): Promise<Game | Doubt | Refusal> {
  const search = { choice, guessing: true };
  const last = await lastShown(ctx, search);
  if (last?.sure && !last.game.end) return last.game;
  const found = await findGame(ctx, choice, true);
  if (isRefusal(found)) return found;

  const ended = last?.game.end ? last.game : undefined;
  const guess = ended?.private && parseCode(ended.rules, typed, ctx.reader);
  const resent = choice !== 'channel' && ended?.turns.some((turn) => turn.guess === guess);
  // The guess may be for a private game in another channel, and playing it here would make it public.
  const privateGames =
    choice === undefined ? (await runningGames(ctx, (game) => !isShared(game))).filter((game) => game.private) : [];
  if (found.sure && !resent && privateGames.length === 0) return found.game;

  const all = [found.game, ...(await gamesHere(ctx, search)), ...privateGames];
  const offered = all.filter(
    (game, index) => all.findIndex(({ id }) => id === game.id) === index && !forbiddenGuess(game, ctx.caller),
  );
  return offered.length === 0 ? { refused: 'setter' } : { offered: offered.slice(0, MOST_OFFERED), ended };
}

/** Takes the caller's answer to "which game?", once for each question. Their next commands follow it. */
export async function chooseGame(ctx: PlayerContext, questionId: string, game: Game): Promise<Refusal | undefined> {
  if (await ctx.tx.get(answeredQuestions, questionId)) return { refused: 'already-chosen' };
  ctx.tx.put(answeredQuestions, questionId, {});
  await focusOn(ctx, game);
  return undefined;
}
