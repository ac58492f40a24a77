import type { ImpossibleRules } from '../game/custom.ts';
import type { Person } from '../game/game.ts';
import type { IllegalMove } from '../game/moves.ts';
import type { Unreadable } from '../game/notation.ts';
import type { Mode, Rules } from '../game/rules.ts';
import type { Board } from './games.ts';
import type { Game } from './kind.ts';
import type { GameRef } from './players.ts';

/** Refusals that need nothing but their name to be explained. */
type PlainReason =
  | 'gone'
  | 'race-over'
  | 'race-left'
  | 'not-host'
  | 'not-racer'
  | 'setter'
  | 'unknown'
  | 'private-channel'
  | 'devious-practice'
  | 'already-guessed'
  | 'not-starter'
  | 'not-manager'
  | 'server-only'
  | 'alone'
  | 'forced-private'
  | 'already-shared'
  | 'offensive'
  | 'no-hints'
  | 'hint-starter'
  | 'no-code-fits'
  | 'solver-busy'
  | 'nothing-to-review'
  | 'review-withheld'
  | 'cracking'
  | 'outdated'
  | 'already-chosen'
  | 'double-press'
  | 'duel-self'
  | 'duel-bot'
  | 'not-invitee'
  | 'not-duelist'
  | 'duel-closed'
  | 'duel-running'
  | 'daily-used'
  | 'yesterday-used'
  | 'already-reset';

/** What an option takes. */
export type Allowed =
  { readonly values: readonly string[] } | { readonly min: number; readonly max: number } | 'text-channel';

/** Why something that a player asked for was not done. */
export type Refusal =
  | Unreadable
  | IllegalMove
  | ImpossibleRules
  | { readonly refused: PlainReason }
  | { readonly refused: 'bad-option'; readonly option: string; readonly allowed: Allowed | undefined }
  | {
      readonly refused: 'no-game';
      readonly elsewhere: readonly GameRef[];
      readonly last: Board | undefined;
      readonly choice: 'mine' | 'channel' | undefined;
    }
  | { readonly refused: 'guess'; readonly fault: Refusal; readonly board: Board }
  | { readonly refused: 'challenge'; readonly fault: Refusal; readonly mode: Mode; readonly rules: Rules }
  | { readonly refused: 'crack-waits'; readonly game: GameRef }
  | { readonly refused: 'over'; readonly board: Board }
  | { readonly refused: 'not-yours'; readonly owner: Person | null; readonly game: Pick<Board, 'id' | 'mode'> }
  | { readonly refused: 'too-many-games'; readonly kind: Game['kind']; readonly games: readonly GameRef[] }
  | { readonly refused: 'race-full'; readonly most: number }
  | { readonly refused: 'host-first'; readonly until: number }
  | { readonly refused: 'too-many-duels'; readonly most: number };

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
