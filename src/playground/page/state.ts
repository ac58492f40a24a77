import type { Modal } from '../components.ts';
import type { Screen } from '../demo-api.ts';
import type { Suggestion } from '../suggestions.ts';

export interface State {
  readonly screen: Screen | undefined;
  readonly light: boolean;
  readonly modal: Modal | undefined;
  /** The text in the command box. */
  readonly line: string;
  readonly suggestions: readonly Suggestion[];
  /** The suggestion reached with the arrow keys, or -1. */
  readonly highlighted: number;
  readonly mistake: string | undefined;
  /** Actions that the bot has yet to answer. */
  readonly pending: number;
}

export let state: State = {
  screen: undefined,
  light: matchMedia('(prefers-color-scheme: light)').matches,
  modal: undefined,
  line: '',
  suggestions: [],
  highlighted: -1,
  mistake: undefined,
  pending: 0,
};

export const changes = new EventTarget();

export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  changes.dispatchEvent(new Event('change'));
}
