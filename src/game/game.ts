import { z } from 'zod';
import { DAY } from './calendar.ts';
import { DIFFICULTY_LIMITS, isMode, MODES, rulesSchema } from './rules.ts';
import { clueSchema } from './score.ts';

/** What sets the kinds of game apart, so that the engine need not ask for them by name. */
interface Traits {
  /** Open to everyone in its channel, rather than one player's. */
  readonly shared: boolean;
  /** Counts toward records. */
  readonly ranked: boolean;
  /** Others play the same code, so there are no hints and the code may be withheld at the end. */
  readonly contested: boolean;
  /** How long it runs: since its last move, or for a contested game since its start. */
  readonly lasts: number;
}

export const KINDS = {
  solo: { shared: false, ranked: true, contested: false, lasts: 7 * DAY },
  crack: { shared: false, ranked: false, contested: false, lasts: 7 * DAY },
  daily: { shared: false, ranked: true, contested: true, lasts: DAY },
  duel: { shared: false, ranked: true, contested: true, lasts: DAY },
  channel: { shared: true, ranked: true, contested: false, lasts: DAY },
  challenge: { shared: true, ranked: false, contested: false, lasts: DAY },
} as const satisfies Record<string, Traits>;

export type Kind = keyof typeof KINDS;
export const kindSchema = z.enum(Object.keys(KINDS) as Kind[]);

/** How long a finished game or duel is kept. */
export const KEPT_FOR = 30 * DAY;

/** The mode of a game with rules of the player's own. */
export const CUSTOM = 'custom';

export const personSchema = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof personSchema>;

const flag = z.boolean().optional();

export const gameSchema = z
  .object({
    id: z.string(),
    kind: kindSchema,
    mode: z.string(),
    rules: rulesSchema,
    limit: z.int().positive().nullable(),
    /** The level that set the limit, unless it is the mode's own. */
    difficulty: z.int().optional(),
    /** In a devious game, one code that fits every answer so far. In a crack, empty until it is known. */
    code: z.string(),
    place: z.string(),
    channel: z.string(),
    /** The starter, then everyone else who has guessed. Null for a player who has deleted their data. */
    players: z.array(personSchema.nullable()).min(1),
    /** `by` is an index into `players`, given in shared games. */
    turns: z.array(clueSchema.extend({ by: z.int().optional() })),
    /** Grows with every change that outdates a board. */
    version: z.int(),
    private: flag,
    practice: flag,
    strict: flag,
    devious: flag,
    hinted: flag,
    /** A private game has been posted with Share. */
    posted: flag,
    /** In a crack, the guess that awaits feedback. Absent when the answers contradict each other. */
    asking: z.string().optional(),
    duel: z.string().optional(),
    startedAt: z.number(),
    movedAt: z.number(),
    /** When a running game lapses, or a finished one is forgotten. */
    deadline: z.number(),
    end: z.object({ outcome: z.enum(['won', 'lost', 'quit', 'lapsed']), at: z.number() }).optional(),
  })
  .refine((game) => game.kind === 'crack' || game.code.length === game.rules.length);

export type Game = Readonly<z.infer<typeof gameSchema>>;
export type Turn = Game['turns'][number];
export type Outcome = NonNullable<Game['end']>['outcome'];

/** How a finished game turned out for its player. A solved duel is undecided until the opponent finishes too. */
export type Verdict = 'win' | 'loss' | 'draw' | 'undecided';

/** A game as players may see it: it has a code only when that may be shown. */
export type Board = Omit<Game, 'code'> & { readonly code: string | undefined; readonly verdict?: Verdict };

export type Setup = Omit<Game, 'turns' | 'version' | 'startedAt' | 'movedAt' | 'deadline' | 'end'>;

export function newGame(setup: Setup, now: number): Game {
  return { ...setup, turns: [], version: 0, startedAt: now, movedAt: now, deadline: now + KINDS[setup.kind].lasts };
}

/** The game after a move that makes these changes. */
export function advance(game: Game, changes: Partial<Game>, now: number): Game {
  const { contested, lasts } = KINDS[game.kind];
  // Events may arrive out of order, and the clock of a game never runs backwards.
  const movedAt = Math.max(now, game.movedAt);
  const deadline = contested ? game.deadline : movedAt + lasts;
  return { ...game, ...changes, version: game.version + 1, movedAt, deadline };
}

export function endGame(game: Game, outcome: Outcome, now: number): Game {
  const at = Math.max(now, game.movedAt);
  return { ...game, end: { outcome, at }, deadline: at + KEPT_FOR };
}

export function isShared(game: { readonly kind: Kind }): boolean {
  return KINDS[game.kind].shared;
}

export function isRanked(game: Board): boolean {
  return KINDS[game.kind].ranked && game.mode !== CUSTOM && !game.practice && !game.devious;
}

export function startedBy(game: Board, player: Person): boolean {
  return game.players[0]?.id === player.id;
}

/** Who made this guess, unless they have deleted their data. */
export function guesserOf(game: Board, turn: Turn | undefined): Person | null {
  return game.players[turn?.by ?? 0] ?? null;
}

/** A game stored without its level shows it by its limit. */
export function difficultyOf({ difficulty, mode, limit }: Board): number | undefined {
  if (difficulty !== undefined || !isMode(mode) || limit === null || limit === MODES[mode].limit) return difficulty;
  return DIFFICULTY_LIMITS.indexOf(limit);
}
