import * as z from 'zod';
import { languageSchema } from '../game/languages.ts';
import { padSchema } from '../game/pad.ts';
import { recordSchema } from '../game/record.ts';
import { streakSchema } from '../game/streak.ts';
import { idIn, keyOf, type Table, table } from '../store/tables.ts';
import type { Context, PlayerContext } from './context.ts';
import { GLOBAL } from './context.ts';
import type { Game } from './kind.ts';
import { games, isShared, kindNameSchema, kindOf } from './kind.ts';
import { newsSchema } from './outbox.ts';

/** How many channel games a player is remembered in, and how many boards. */
const MOST_SHARED = 10;
const MOST_BOARDS = 20;

const gameRefSchema = z.object({ id: z.string(), kind: kindNameSchema, channel: z.string() });
const runningSchema = gameRefSchema.extend({
  /** The other player of a duel, and the duel's place. It is only used to fetch their records early. */
  rival: z.object({ id: z.string(), place: z.string() }).optional(),
});
export type GameRef = z.infer<typeof runningSchema>;

export const settingsSchema = z.object({
  display: z.enum(['colors', 'text']),
  sound: z.boolean(),
  global: z.boolean(),
  /** Without it, the player's Discord decides. */
  language: languageSchema.optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

const playerSchema = z.object({
  /** The games that the player is in, latest first. A channel game may have ended since. */
  running: z.array(runningSchema),
  /** The boards last shown to the player, latest first: in each channel, one for each value of `Kind.guessers`. */
  focus: z.array(gameRefSchema.extend({ since: z.number() })),
  pad: padSchema.optional(),
  /** The symbols that the player has crossed out in running games. */
  notes: z.array(z.object({ game: z.string(), mode: z.string(), crossed: z.string() })).optional(),
  /** Running duels, and the invitations that the player has sent. */
  duels: z.array(z.string()),
  news: newsSchema.optional(),
  settings: settingsSchema,
  /** Has been told that sound exists. */
  toldOfSound: z.boolean().optional(),
  /** By series. The daily is the same everywhere, so its streak follows the player from place to place. */
  streaks: z.record(z.string(), streakSchema),
  /** The duel rating over all places. */
  rating: z.number().optional(),
});
export type Player = Readonly<z.infer<typeof playerSchema>>;

export const players = table('player', playerSchema);

/** By `place:player`. */
export const records = table('record', recordSchema);

/** The sorted set of the documents that name a player, by key, for export and deletion. */
export function indexOf(playerId: string): string {
  return `index:${playerId}`;
}

/** In an index, records score lower than all other documents, so that they can be listed alone. */
export const RECORD_SCORE = 0;

export function addToIndex({ tx }: Context, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), table === records ? RECORD_SCORE : RECORD_SCORE + 1);
}

export function removeFromIndex({ tx }: Context, playerId: string, table: Table<unknown>, id: string): void {
  tx.rank(indexOf(playerId), keyOf(table, id), null);
}

export async function indexedIds({ tx }: Context, playerId: string, table: Table<unknown>): Promise<string[]> {
  return (await tx.members(indexOf(playerId))).flatMap((key) => idIn(table, key) ?? []);
}

function refOf({ id, kind, channel }: GameRef): GameRef {
  return { id, kind, channel };
}

/** Makes a player's document from the others that name them. It is missing when they are new, or when it was damaged. */
async function rebuildPlayer(ctx: Context, id: string): Promise<Player> {
  const isNew = await ctx.tx.wasEmpty(indexOf(id));
  const [gameIds, recordIds] = isNew
    ? [[], []]
    : [await indexedIds(ctx, id, games), await indexedIds(ctx, id, records)];
  const [played, kept] = await Promise.all([ctx.tx.peek(games, gameIds), ctx.tx.peek(records, recordIds)]);
  const running = played.flatMap((game) => (game && !game.end ? game : []));
  return {
    running: running.map(refOf),
    focus: [],
    duels: running.flatMap((game) => kindOf(game).duelOf?.(game) ?? []),
    settings: { display: 'colors', sound: false, global: recordIds.some((record) => record.startsWith(`${GLOBAL}:`)) },
    streaks: kept.find((record) => record !== undefined)?.streaks ?? {},
  };
}

export function loadPlayer(ctx: Context, id: string): Promise<Player> {
  return ctx.tx.getOr(players, id, () => rebuildPlayer(ctx, id));
}

/** A change that returns undefined writes nothing. */
export async function updatePlayer(
  ctx: Context,
  id: string,
  change: (player: Player) => Partial<Player> | undefined,
): Promise<Player> {
  const player = await loadPlayer(ctx, id);
  const changes = change(player);
  if (!changes) return player;
  const changed = { ...player, ...changes };
  ctx.tx.put(players, id, changed);
  return changed;
}

/** Adds a game to a player's running ones. Their commands go to it only after `focusOn`. */
export async function joinGame(ctx: Context, playerId: string, game: Game): Promise<void> {
  await updatePlayer(ctx, playerId, ({ running }) => {
    const forgotten = running.filter(isShared).slice(MOST_SHARED);
    return { running: [refOf(game), ...running.filter((other) => other.id !== game.id && !forgotten.includes(other))] };
  });
  addToIndex(ctx, playerId, games, game.id);
}

/** Makes this the game that the caller's commands mean in this channel, unless a later interaction has chosen another. */
export function focusOn(ctx: PlayerContext, game: Game): Promise<Player> {
  const { id, channel } = ctx.caller;
  return updatePlayer(ctx, id, ({ focus }) => {
    const current = focus.find((other) => other.channel === channel);
    if (current && (current.id === game.id || current.since > ctx.now)) return undefined;
    const others = focus.filter(
      (other) => other.channel !== channel || kindOf(other).guessers !== kindOf(game).guessers,
    );
    return { focus: [{ id: game.id, kind: game.kind, channel, since: ctx.now }, ...others].slice(0, MOST_BOARDS) };
  });
}
