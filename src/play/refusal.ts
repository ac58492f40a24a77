import type { ImpossibleRules } from '../game/custom.ts';
import type { Board, Kind, Person } from '../game/game.ts';
import type { IllegalMove } from '../game/moves.ts';
import type { Unreadable } from '../game/notation.ts';
import type { Seat } from '../game/player.ts';
import type { Mode } from '../game/rules.ts';

/** Refusals that need nothing but their name to be explained. */
export type PlainReason =
  | 'gone'
  | 'unknown'
  | 'private-channel'
  | 'devious-practice'
  | 'already-guessed'
  | 'not-starter'
  | 'not-manager'
  | 'server-only'
  | 'alone'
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
  | 'relayed'
  | 'duel-self'
  | 'duel-bot'
  | 'not-invitee'
  | 'not-duelist'
  | 'duel-closed'
  | 'duel-running'
  | 'daily-used'
  | 'already-reset';

/** Why something that a player asked for was not done. */
export type Refusal =
  | Unreadable
  | IllegalMove
  | ImpossibleRules
  | { readonly refused: PlainReason }
  | { readonly refused: 'bad-option'; readonly option: string; readonly allowed: string | undefined }
  | { readonly refused: 'no-game'; readonly elsewhere: readonly Seat[]; readonly last: Board | undefined }
  | { readonly refused: 'guess'; readonly fault: Refusal; readonly board: Board }
  | { readonly refused: 'challenge'; readonly fault: Unreadable; readonly mode: Mode }
  | { readonly refused: 'over'; readonly board: Board }
  | { readonly refused: 'not-yours'; readonly owner: Person | null; readonly mode: string }
  | { readonly refused: 'too-many-games'; readonly kind: Kind; readonly seats: readonly Seat[] }
  | { readonly refused: 'too-many-duels'; readonly most: number };

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
