import * as z from 'zod';
import { MEASURES, PERIODS, SCOPES } from '../game/leaderboard.ts';

const text = z.string();
const optional = text.optional();
const count = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);
const [game, match, race, mode, series, draft] = [text, text, text, text, text, text];

/**
 * Every button, select and form, with what its id carries after its name. Ids stay in channels for good and come back
 * from the client: never rename one, and never put a secret in one.
 */
const CONTROLS = {
  start: [optional, optional],
  together: [],
  again: [game],
  mode: [game],
  difficulty: [game],

  type: [game],
  typed: [game, optional],
  pick: [game, text.regex(/^\d+$/), text],
  pad: [game],
  peg: [game, draft, text],
  undo: [game, draft],
  submit: [game, draft, count],

  more: [game, draft.optional()],
  resume: [game, draft.optional()],
  page: [game, count],
  notes: [game, text, draft.optional()],
  cross: [game, text, draft.optional()],
  uncross: [game, text, draft.optional()],
  unnote: [game, draft.optional()],
  share: [game],
  rules: [game],
  teach: [],
  hint: [game],
  playhint: [game, count, text],
  history: [],
  review: [game],
  reviewpage: [game, count],
  quit: [game],
  end: [game],
  cancel: [],

  daily: [optional],
  newdaily: [series],
  yesterday: [series],
  challenge: [optional],
  secret: [series],
  crack: [optional],
  answer: [game, count, count],
  agreed: [game, count, count, count],
  back: [game, count],
  fix: [game, count, count],
  crackmode: [game, count, optional],
  tell: [game],
  told: [game],

  accept: [match],
  decline: [match],
  play: [match],
  result: [match],
  rematch: [match],

  race: [],
  raceplay: [race],
  racenext: [race, count],
  raceend: [race, count],
  standings: [match],
  racereview: [match],

  stats: [text, text, text, z.enum(MEASURES), z.enum(PERIODS), z.enum(SCOPES), mode, count],
  setting: [text, text],
  language: [],
  privacy: [],
  delete: [text],
  cleardefaults: [],
  reset: [count],
} as const satisfies Record<string, readonly z.ZodType[]>;

export type ControlName = keyof typeof CONTROLS;
export const CONTROL_NAMES = Object.keys(CONTROLS) as ControlName[];

type Outputs<T> = { -readonly [I in keyof T]: z.output<T[I]> };
export type ControlArgs<N extends ControlName> = Outputs<(typeof CONTROLS)[N]>;

/** Only `controlId` makes one. */
export type ControlId = string & { readonly control: unique symbol };

export function controlId<N extends ControlName>(name: N, ...args: ControlArgs<N>): ControlId {
  return [name, ...args.filter((arg) => arg !== undefined)].join(':') as ControlId;
}

export function controlName(id: ControlId): ControlName {
  return id.split(':', 1)[0] as ControlName;
}

/** Undefined for an id that no message of ours could have had. Parts after those of the control are ignored. */
export function parseControlId(id: string): { readonly name: ControlName; readonly args: unknown[] } | undefined {
  const [name, ...parts] = id.split(':') as [ControlName, ...string[]];
  if (!Object.hasOwn(CONTROLS, name)) return undefined;
  const read = (CONTROLS[name] as readonly z.ZodType[]).map((schema, index) => schema.safeParse(parts[index]));
  return read.every(({ success }) => success) ? { name, args: read.map(({ data }) => data) } : undefined;
}
