import { DEFAULT_MODE, isMode, type Mode } from '../game/rules.ts';
import { places, type Row } from '../store/tables.ts';
import { DM, GLOBAL, type Moment, type Visit } from './visit.ts';

export type Place = Row<typeof places>;
export type Defaults = Place['defaults'];

const UNTOUCHED: Place = { epoch: 0, defaults: {} };

export async function loadPlace({ tx }: Moment, id: string): Promise<Place> {
  return id === DM || id === GLOBAL ? UNTOUCHED : ((await tx.get(places, id)) ?? UNTOUCHED);
}

/** The mode that was asked for, or else the default of the caller's server. */
export async function modeOrDefault(visit: Visit, asked: string | undefined): Promise<Mode> {
  const mode = asked ?? (await loadPlace(visit, visit.caller.place)).defaults.mode;
  return isMode(mode) ? mode : DEFAULT_MODE;
}
