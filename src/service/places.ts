import { z } from 'zod';
import { DEFAULT_MODE, isMode, type Mode } from '../game/rules.ts';
import type { DocumentOf } from '../store/tables.ts';
import { table } from '../store/tables.ts';
import { type Context, DM, GLOBAL, type PlayerContext } from './context.ts';
import type { Refusal } from './refusal.ts';

/** A server's settings. */
export const places = table(
  'place',
  z.object({
    /** How often it has been reset. */
    epoch: z.int(),
    defaults: z.object({
      mode: z.string().optional(),
      difficulty: z.int().optional(),
      private: z.boolean().optional(),
      tidy: z.boolean().optional(),
    }),
  }),
);
export type Place = DocumentOf<typeof places>;
export type Defaults = Place['defaults'];

const UNTOUCHED: Place = { epoch: 0, defaults: {} };

export async function loadPlace({ tx }: Context, id: string): Promise<Place> {
  return id === DM || id === GLOBAL ? UNTOUCHED : ((await tx.get(places, id)) ?? UNTOUCHED);
}

/** The mode that was asked for, or else the default of the caller's server. */
export async function modeOrDefault(ctx: PlayerContext, asked: string | undefined): Promise<Mode> {
  const mode = asked ?? (await loadPlace(ctx, ctx.caller.place)).defaults.mode;
  return isMode(mode) ? mode : DEFAULT_MODE;
}

export async function changeDefaults(ctx: PlayerContext, change: (defaults: Defaults) => Defaults): Promise<Defaults> {
  const place = await loadPlace(ctx, ctx.caller.place);
  const defaults = change(place.defaults);
  ctx.tx.put(places, ctx.caller.place, { ...place, defaults });
  return defaults;
}

/**
 * Empties this server's records and leaderboards in one small write: both belong to an epoch, and this begins the next.
 * It names the epoch to end, so that a confirmation works once.
 */
export async function resetPlace(ctx: PlayerContext, epoch: number): Promise<Refusal | undefined> {
  const place = await loadPlace(ctx, ctx.caller.place);
  if (place.epoch !== epoch) return { refused: 'already-reset' };
  ctx.tx.put(places, ctx.caller.place, { ...place, epoch: epoch + 1 });
  return undefined;
}
