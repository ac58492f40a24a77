import * as z from 'zod';
import type { GameBase, Person } from '../game/game.ts';
import { CUSTOM } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
// biome-ignore lint/style/noRestrictedImports: only the union of the kinds' shapes comes down, and none of their code.
import type { Game } from '../kinds/list.ts';
import { type Table, table } from '../store/tables.ts';
import type { CallerContext, Context, PlayerContext } from './context.ts';
import type { ControlId } from './controls.ts';
import type { Placing } from './daily-results.ts';
import type { GameRef } from './players.ts';
import type { Refusal } from './refusal.ts';

export type { Game };

/** A game in which players do the guessing. */
export type Puzzle = Extract<Game, { readonly code: Code }>;

/** How a finished game turned out for its player. In a match that waits for the others. */
export type Verdict = 'win' | 'loss' | 'draw' | 'undecided';

export interface CodeStanding {
  readonly verdict?: Verdict;
  readonly codeInPlay: boolean;
}

/** What a player is told after a daily game: their streak, their rank and what to play next. */
export interface Epilogue {
  readonly streak: number;
  readonly placing: Placing | undefined;
  /** It was begun after its day. */
  readonly late: boolean;
  /** The guesses that the solver takes for its code. */
  readonly par: number | undefined;
  /** When the next one opens, unless it is open. */
  readonly next: number | undefined;
  /** The button for another day's game that the player can still play. */
  readonly offer: ControlId | undefined;
  /** Solving that game would mend their streak. */
  readonly savesStreak: boolean;
}

/** What quitting a game now would do. The catalogue has a sentence for each. */
export type Stake =
  | 'ends-for-all'
  | 'loss'
  | 'no-loss'
  | 'ends-streak'
  | 'no-second-attempt'
  | `duel-${'undecided' | 'lost' | 'drawn' | 'void' | 'rated' | 'unrated'}`;

/** All that sets one kind of game apart. Shared code asks these, and never tests a kind's name. */
export interface Kind<G extends GameBase = Game> {
  /** Its stored shape. */
  readonly schema: z.ZodObject & z.ZodType<G>;
  /** Who makes the guesses: its one player, anyone in its channel, or the bot. */
  readonly guessers: 'player' | 'channel' | 'bot';
  /** How long it runs after its last move. A kind without it gives each game a deadline at the start. */
  readonly idleLimit?: number;
  /** It can count toward records. */
  readonly ranked?: boolean;
  /** Others play the same code, so it has no hints, asks before a quit, and is shared without its guesses. */
  readonly contested?: boolean;
  /** Its results are public already, so it has no Share. */
  readonly announced?: boolean;
  /** Its mode and difficulty can be changed until the first guess. */
  readonly adjustable?: boolean;
  /** Why this player may not guess. */
  forbidsGuess?(game: G, player: Person): Refusal | undefined;
  /** Brings a running game up to date with changes in other documents, such as a round that has ended early. */
  refresh?(ctx: Context, game: G): Promise<G>;
  /** Runs after a move that does not end the game, in the same commit. */
  onMove?(ctx: Context, game: G): void;
  /** Runs when the game ends, in the same commit. */
  onEnd?(ctx: Context, game: G): Promise<void>;
  /** For a finished game: its verdict, if solving does not settle that, and whether others can still play its code. */
  standing?(ctx: Context, game: G): Promise<CodeStanding>;
  quitStakes?(ctx: PlayerContext, game: G): Promise<Stake[]>;
  /** What it adds to the board of the move that ends it, in that move's commit. */
  epilogue?(ctx: PlayerContext, game: G): Promise<Epilogue>;
  /** The number in its title, if it is one of a series. */
  number?(game: Omit<G, 'code'>): number;
  /** It ends a contest of several games, so Play again begins an ordinary one. */
  isFinal?(game: Omit<G, 'code'>): boolean;
  /** The id of the duel that its player has open while it runs. */
  duelOf?(game: G): string;
  /** Buttons that it adds to a board. */
  buttons?(game: Omit<G, 'code'>): ControlId[];
  /** The control that Play again stands for, when that is not a plain game with the same rules. */
  again?(ctx: PlayerContext, game: G): ControlId | undefined;
  /** The button that invites others to play, under a shared result. */
  invitation?(game: Omit<G, 'code'>): ControlId;
  /** The documents that it keeps besides its games. */
  readonly documents?: readonly Documents[];
  readonly fetch?: Fetches;
}

/** What a kind fetches early on a cold cache, when only the ids of its games are known. See prefetch.ts. */
interface Fetches {
  /** What `refresh` and `standing` read for the game with this id. */
  game?(ctx: Context, id: string): Promise<unknown>;
  /** What `onEnd` and `epilogue` would read for this running game of the caller's. */
  ending?(ctx: CallerContext, game: GameRef): Promise<unknown>;
  /** What it keeps for a channel. */
  channel?(ctx: Context, channel: string): Promise<unknown>;
}

/** Stored documents with a deadline, and what a player's export and deletion do with those that name them. */
export interface Documents<T = { readonly deadline: number }> {
  readonly table: Table<T>;
  /** The document as it stands now, after whatever was due to it. */
  load(ctx: Context, id: string): Promise<T | undefined>;
  /** The part that is this player's to see. */
  export?(ctx: PlayerContext, document: T): Promise<object> | object;
  erase?(ctx: PlayerContext, document: T): Promise<void>;
}

let kinds: Readonly<Record<string, Kind>> = {};

/** The kinds import this folder, so it cannot import them. They are passed in at the start. */
export function useKinds(all: { readonly [G in Game as G['kind']]: Kind<G> }): void {
  kinds = all as unknown as typeof kinds;
}

export function allKinds(): Kind[] {
  return Object.values(kinds);
}

export function kindOf({ kind }: { readonly kind: string }): Kind {
  return kinds[kind] as Kind;
}

export const kindNameSchema = z.custom<Game['kind']>((name) => Object.hasOwn(kinds, String(name)));

export const games: Table<Game> = table(
  'game',
  z.lazy(() => z.discriminatedUnion('kind', allKinds().map(({ schema }) => schema) as [Kind['schema']])),
);

export function isShared(game: { readonly kind: string }): boolean {
  return kindOf(game).guessers === 'channel';
}

export function takesGuesses<G extends { readonly kind: string }>(game: G): game is G & Pick<Puzzle, 'kind'> {
  return kindOf(game).guessers !== 'bot';
}

export function isRanked(game: GameBase): boolean {
  return kindOf(game).ranked === true && game.mode !== CUSTOM && !game.practice && !game.devious;
}

export function forbiddenGuess(game: Game, player: Person): Refusal | undefined {
  return kindOf(game).forbidsGuess?.(game, player);
}
