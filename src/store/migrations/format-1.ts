// The shapes that release 1.0.0 stored. They never change. A document that does not fit them is damaged.
import * as z from 'zod';

const flag = z.boolean().optional();
const kind = z.enum(['solo', 'crack', 'daily', 'duel', 'channel', 'challenge']);
const person = z.object({ id: z.string(), name: z.string() }).nullable();

/** A game fits this after its conversion too, since histories and cards are made from either. */
export const game = z
  .object({
    id: z.string(),
    kind,
    mode: z.string(),
    rules: z.object({
      symbols: z.enum(['digits', 'colors', 'letters']),
      alphabet: z.string().min(2),
      length: z.int().positive(),
      repeats: z.boolean(),
      extra: z.enum(['no-leading-zero', 'word']).optional(),
      feedback: z.enum(['numbers', 'pegs', 'bulls']),
    }),
    limit: z.int().positive().nullable(),
    code: z.string().optional(),
    place: z.string(),
    channel: z.string(),
    players: z.array(person).min(1),
    turns: z.array(z.object({ guess: z.string(), exact: z.int(), near: z.int(), by: z.int().optional() })),
    version: z.int(),
    private: flag,
    practice: flag,
    strict: flag,
    devious: flag,
    hinted: flag,
    asking: z.string().optional(),
    duel: z.string().optional(),
    startedAt: z.number(),
    movedAt: z.number(),
    deadline: z.number(),
    end: z.object({ outcome: z.enum(['won', 'lost', 'quit', 'lapsed']), at: z.number() }).optional(),
  })
  .refine((stored) => stored.kind === 'crack' || stored.code?.length === stored.rules.length);
export type Game = z.infer<typeof game>;

const side = z.object({
  player: person,
  result: z.object({ guesses: z.int(), solved: z.boolean() }).optional(),
  rating: z.object({ before: z.number(), after: z.number() }).optional(),
});

export const duel = z.object({
  id: z.string(),
  mode: z.string(),
  place: z.string(),
  sides: z.tuple([side, side]),
  accepted: z.boolean(),
  deadline: z.number(),
  end: z.enum(['declined', 'withdrawn', 'lapsed', 'void', 'played']).optional(),
});
export type Duel = z.infer<typeof duel>;

const seats = z.array(
  z.object({ game: z.string(), kind, channel: z.string(), asked: z.string().optional(), unseen: flag }),
);

export const player = z.object({
  seats,
  finished: seats,
  duels: z.array(z.string()),
  settings: z.object({ display: z.enum(['colors', 'text']), sound: z.boolean(), global: z.boolean() }),
  toldOfSound: flag,
  streaks: z.record(z.string(), z.object({ runs: z.array(z.object({ from: z.int(), to: z.int() })), best: z.int() })),
  rating: z.number().optional(),
});
export type Player = z.infer<typeof player>;

export const daily = z.object({ code: z.string(), deadline: z.number() });

/** The value itself, with any further fields, if it has this shape. */
export function fitting<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape | undefined {
  return schema.safeParse(value).success ? (value as Shape) : undefined;
}
