import * as z from 'zod';
import { RESPONSE_TIME } from './calendar.ts';
import type { GameBase } from './game.ts';
import type { Code } from './rules.ts';

export const UNDO = 'undo';

const tapSchema = z.object({ id: z.string(), at: z.number(), key: z.string() });
export type Tap = z.infer<typeof tapSchema>;

/**
 * A pad's buttons carry its draft, but the message lags behind quick taps. So the taps of the last `RESPONSE_TIME` are
 * stored here. An older tap is either on the message already, or Discord has told the player that it failed.
 */
export const padSchema = z.object({
  message: z.string(),
  at: z.number(),
  before: z.string(),
  /** When its last guess was sent. Earlier taps belong to that guess. */
  sentAt: z.number().optional(),
  taps: z.array(tapSchema),
});
export type Pad = z.infer<typeof padSchema>;

/**
 * The stored pad while the message may still lag behind it. Otherwise a new pad with the draft that the buttons carry.
 */
export function padOn(stored: Pad | undefined, message: string, shown: Code, now: number): Pad {
  const live = stored?.message === message && now - stored.at < RESPONSE_TIME;
  return live ? stored : { message, at: now, before: shown, taps: [] };
}

export function wasPlayed({ turns }: GameBase, draft: Code): boolean {
  return turns.some(({ guess }) => guess === draft);
}

/** As much of a draft as this game can hold: the mode may have changed since the pad was drawn. */
function usable({ rules }: GameBase, draft: string): Code {
  return [...draft]
    .filter((symbol) => rules.alphabet.includes(symbol))
    .slice(0, rules.length)
    .join('');
}

export function draftOf(game: GameBase, { before, taps }: Pad): Code {
  const press = (draft: Code, { key }: Tap): Code => {
    if (key === UNDO) return draft.slice(0, -1);
    // A private pad for a public game still shows the guess that it sent, and the next colour begins a new one.
    return usable(game, wasPlayed(game, draft) ? key : draft + key);
  };
  return taps.reduce(press, usable(game, before));
}

/** Taps may arrive twice or out of order. Each counts once, in the order in which it was made. */
export function withTap(game: GameBase, pad: Pad, tap: Tap): Pad {
  const at = Math.max(pad.at, tap.at);
  const settled = (made: Tap): boolean => at - made.at >= RESPONSE_TIME;
  if (settled(tap) || tap.at < (pad.sentAt ?? 0) || pad.taps.some(({ id }) => id === tap.id)) return pad;
  const taps = [...pad.taps, tap].sort((a, b) => a.at - b.at);
  const before = draftOf(game, { ...pad, taps: taps.filter(settled) });
  return { ...pad, at, before, taps: taps.filter((made) => !settled(made)) };
}
