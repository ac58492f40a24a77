import { DEFAULT_MODE, isMode, type Mode } from '../game/rules.ts';
import { places, type Row } from '../store/tables.ts';
import { type Context, DM, GLOBAL, type PlayerContext } from './context.ts';

export type Place = Row<typeof places>;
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
