import * as z from 'zod';
import type { Language } from '../game/languages.ts';
import { languageSchema } from '../game/languages.ts';
import { DEFAULT_MODE, isMode, type Mode } from '../game/rules.ts';
import { streakSchema } from '../game/streak.ts';
import type { DocumentOf } from '../store/tables.ts';
import { table } from '../store/tables.ts';
import { type Context, DM, GLOBAL, type PlayerContext } from './context.ts';
import { newsSchema } from './outbox.ts';

/** A server's settings. */
export const places = table(
  'place',
  z.object({
    /** How often it has been reset. */
    epoch: z.int(),
    resetAt: z.number().optional(),
    /** By series of dailies: the consecutive days on which someone here solved it. */
    streaks: z.record(z.string(), streakSchema).optional(),
    /** Told to the first of its managers who uses the bot. */
    news: newsSchema.optional(),
    defaults: z.object({
      mode: z.string().optional(),
      difficulty: z.int().optional(),
      private: z.boolean().optional(),
      tidy: z.boolean().optional(),
      language: languageSchema.optional(),
    }),
  }),
);
export type Place = DocumentOf<typeof places>;
export type Defaults = Place['defaults'];

export const UNTOUCHED: Place = { epoch: 0, defaults: {} };

export function loadPlace({ tx }: Context, id: string): Promise<Place> {
  return id === DM || id === GLOBAL ? Promise.resolve(UNTOUCHED) : tx.getOr(places, id, () => UNTOUCHED);
}

/** A change that returns undefined writes nothing. */
export async function updatePlace(
  ctx: Context,
  id: string,
  change: (place: Place) => Partial<Place> | undefined,
): Promise<void> {
  const place = await loadPlace(ctx, id);
  const changes = change(place);
  if (changes) ctx.tx.put(places, id, { ...place, ...changes });
}

export function defaultModeOf({ defaults }: Place): Mode {
  return isMode(defaults.mode) ? defaults.mode : DEFAULT_MODE;
}

/** The mode that was asked for, or else the default of the caller's server. */
export async function modeOrDefault(ctx: PlayerContext, asked: string | undefined): Promise<Mode> {
  return isMode(asked) ? asked : defaultModeOf(await loadPlace(ctx, ctx.caller.place));
}

/** The language of a game or card that the caller begins and others will see. */
export async function sharedLanguage(ctx: PlayerContext): Promise<Language> {
  return (await loadPlace(ctx, ctx.caller.place)).defaults.language ?? ctx.language;
}

export async function changeDefaults(ctx: PlayerContext, change: (defaults: Defaults) => Defaults): Promise<Defaults> {
  await updatePlace(ctx, ctx.caller.place, ({ defaults }) => ({ defaults: change(defaults) }));
  return (await loadPlace(ctx, ctx.caller.place)).defaults;
}
