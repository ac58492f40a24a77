import { z } from 'zod';
import { isShared, kindSchema } from './game.ts';
import { streakSchema } from './streak.ts';

/** How many channel games, and how many finished games, a player is remembered in. */
const RECENT = 10;

/** A player's part in a game, and the channel in which their commands reach it. */
const seatSchema = z.object({
  game: z.string(),
  kind: kindSchema,
  channel: z.string(),
  /** The channel game about which the player has been asked "which game do you mean?". */
  asked: z.string().optional(),
  /** The game began without the player, who has not looked at it yet. */
  unseen: z.boolean().optional(),
});
export type Seat = z.infer<typeof seatSchema>;

export const settingsSchema = z.object({
  display: z.enum(['colors', 'text']),
  sound: z.boolean(),
  global: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const playerSchema = z.object({
  /** Running games, the one last started, joined or played first. A channel game may have ended since. */
  seats: z.array(seatSchema),
  /** The player's own last finished game in each recent channel, latest first. */
  finished: z.array(seatSchema),
  /** Running duels, and the invitations that the player has sent. */
  duels: z.array(z.string()),
  settings: settingsSchema,
  /** Has been told that sound exists. */
  toldOfSound: z.boolean().optional(),
  /** By mode. The daily is the same everywhere, so its streak follows the player from place to place. */
  streaks: z.record(z.string(), streakSchema),
  /** The duel rating over all places. */
  rating: z.number().optional(),
});
export type Player = Readonly<z.infer<typeof playerSchema>>;

export const NEW_PLAYER: Player = {
  seats: [],
  finished: [],
  duels: [],
  settings: { display: 'colors', sound: false, global: false },
  streaks: {},
};

/** Puts a seat first. Returns the same player when that changes nothing. */
export function sitFirst(player: Player, seat: Seat): Player {
  const current = player.seats.find(({ channel }) => channel === seat.channel);
  if (current?.game === seat.game && !current.unseen && (seat.asked ?? current.asked) === current.asked) return player;
  const others = player.seats.filter(
    (other) => other.game !== seat.game && !(isShared(seat) && isShared(other) && other.channel === seat.channel),
  );
  const forgotten = others.filter(isShared).slice(RECENT);
  return { ...player, seats: [seat, ...others.filter((other) => !forgotten.includes(other))] };
}

export function leaveSeat(player: Player, gameId: string): Player {
  const seat = player.seats.find(({ game }) => game === gameId);
  if (!seat) return player;
  const seats = player.seats.filter((other) => other !== seat);
  // A channel remembers its own last game.
  if (isShared(seat)) return { ...player, seats };
  const earlier = player.finished.filter(({ channel }) => channel !== seat.channel);
  return { ...player, seats, finished: [seat, ...earlier].slice(0, RECENT) };
}
