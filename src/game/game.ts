import * as z from 'zod';
import { DAY } from './calendar.ts';
import { languageSchema } from './languages.ts';
import { rulesSchema } from './rules.ts';
import { clueSchema } from './score.ts';

/** How long a finished game or match is kept. */
export const KEPT_FOR = 30 * DAY;

/** The mode of a game with rules of the player's own. */
export const CUSTOM = 'custom';

export const personSchema = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof personSchema>;

/** A channel, and perhaps one of the bot's messages in it, with what is needed to reach them later. */
export const addressSchema = z.object({
  channel: z.string(),
  /** What the bot may do there with its own token. */
  access: z.enum(['none', 'edit', 'post']),
  /** The interaction that was answered with the message. Its token reaches the message for 15 minutes. */
  interaction: z.object({ id: z.string(), at: z.number() }).optional(),
  message: z.string().optional(),
});
export type Address = z.infer<typeof addressSchema>;

const flag = z.boolean().optional();

/** What games of every kind have. Each kind extends it. */
export const gameSchema = z.object({
  id: z.string(),
  kind: z.string(),
  mode: z.string(),
  rules: rulesSchema,
  limit: z.int().positive().nullable(),
  /** The level that set the limit, unless it is the mode's own. */
  difficulty: z.int().optional(),
  /** The language of a board that a channel shares. Other boards use their reader's language. */
  language: languageSchema.optional(),
  place: z.string(),
  channel: z.string(),
  /** The starter, then everyone else who has guessed. Null for a player who has deleted their data. */
  players: z.array(personSchema.nullable()).min(1),
  /** `by` is an index into `players`, and the starter when it is left out. */
  turns: z.array(clueSchema.extend({ by: z.int().optional() })),
  /** Grows with every change that outdates a board. */
  version: z.int(),
  /** Its latest board, which the next one replaces. */
  board: addressSchema.optional(),
  private: flag,
  practice: flag,
  strict: flag,
  devious: flag,
  hinted: flag,
  /** A private game has been posted with Share. */
  posted: flag,
  startedAt: z.number(),
  movedAt: z.number(),
  /** When a running game lapses, or a finished one is forgotten. */
  deadline: z.number(),
  end: z.object({ outcome: z.enum(['won', 'lost', 'quit', 'lapsed']), at: z.number() }).optional(),
});
export type GameBase = Readonly<z.infer<typeof gameSchema>>;

/** A game in which players guess a code. In a devious game, that is one code that fits every answer so far. */
export const puzzleSchema = gameSchema
  .extend({ code: z.string() })
  .refine(({ code, rules }) => code.length === rules.length);
export type PuzzleBase = Readonly<z.infer<typeof puzzleSchema>>;

export type Turn = GameBase['turns'][number];
export type Outcome = NonNullable<GameBase['end']>['outcome'];

export function endGame<G extends GameBase>(game: G, outcome: Outcome, now: number): G {
  const at = Math.max(now, game.movedAt);
  return { ...game, end: { outcome, at }, deadline: at + KEPT_FOR };
}

export function isSolved({ end }: GameBase): boolean {
  return end?.outcome === 'won';
}

export function startedBy(game: GameBase, player: Person): boolean {
  return game.players[0]?.id === player.id;
}

/** Who made this guess, unless they have deleted their data. */
export function guesserOf(game: GameBase, turn: Turn | undefined): Person | null {
  return game.players[turn?.by ?? 0] ?? null;
}
