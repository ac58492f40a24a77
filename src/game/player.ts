import { z } from 'zod';
import { isShared, kindSchema } from './game.ts';
import { padSchema } from './pad.ts';
import { streakSchema } from './streak.ts';

/** How many channel games, and how many finished games, a player is remembered in. */
const RECENT = 10;

/** In how many channels, about, a player's last board is remembered. */
const BOARDS_REMEMBERED = 20;

/** A player's part in a game, and the channel in which it began. */
const seatSchema = z.object({
  game: z.string(),
  kind: kindSchema,
  channel: z.string(),
  /** The game began without the player looking at it. */
  unseen: z.boolean().optional(),
});
export type Seat = z.infer<typeof seatSchema>;

/** A board that the player was shown in a channel, and since when their commands there go to it. */
const focusSchema = seatSchema.extend({ since: z.number() });
export type Focus = z.infer<typeof focusSchema>;

export const settingsSchema = z.object({
  display: z.enum(['colors', 'text']),
  sound: z.boolean(),
  global: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const playerSchema = z.object({
  /** The running games that the player is in. A channel game may have ended since. */
  seats: z.array(seatSchema),
  /** Latest first. A channel has at most three: for its own game, for the player's, and for a crack. */
  focus: z.array(focusSchema).optional(),
  pad: padSchema.optional(),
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

/** A player stored without a focus has their seats in the order of their last moves. */
export function focusOf({ focus, seats }: Player): readonly Focus[] {
  return focus ?? seats.filter(({ unseen }) => !unseen).map((seat) => ({ ...seat, since: 0 }));
}

function sameSort(a: Seat, b: Seat): boolean {
  return a.channel === b.channel && isShared(a) === isShared(b) && (a.kind === 'crack') === (b.kind === 'crack');
}

/** Returns the same player when the game has the focus already, or when a later event has moved it. */
export function withFocus(player: Player, focus: Focus): Player {
  const before = focusOf(player);
  const current = before.find(({ channel }) => channel === focus.channel);
  if (current && (current.game === focus.game || current.since > focus.since)) return player;
  return {
    ...player,
    focus: [focus, ...before.filter((other) => !sameSort(other, focus))].slice(0, BOARDS_REMEMBERED),
  };
}

export function withSeat(player: Player, seat: Seat): Player {
  const others = player.seats.filter((other) => other.game !== seat.game && !(isShared(seat) && sameSort(seat, other)));
  const forgotten = others.filter(isShared).slice(RECENT);
  const seats = [seat, ...others.filter((other) => !forgotten.includes(other))];
  return { ...player, focus: [...focusOf(player)], seats };
}

export function leaveSeat(player: Player, gameId: string): Player {
  const seat = player.seats.find(({ game }) => game === gameId);
  if (!seat) return player;
  const seats = player.seats.filter((other) => other !== seat);
  // A channel remembers its own last game.
  const focus = [...focusOf(player)];
  if (isShared(seat)) return { ...player, focus, seats };
  const earlier = player.finished.filter(({ channel }) => channel !== seat.channel);
  return { ...player, focus, seats, finished: [seat, ...earlier].slice(0, RECENT) };
}
