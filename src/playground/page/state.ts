import type { Form } from '../components.ts';
import type { Screen } from '../demo-api.ts';
import type { Suggestion } from '../suggestions.ts';
import { prefersLight } from './theme.ts';

export interface State {
  readonly screen: Screen | undefined;
  readonly light: boolean;
  readonly form: Form | undefined;
  /** The text in the command box. */
  readonly line: string;
  readonly suggestions: readonly Suggestion[];
  /** The line has changed since the suggestions were made. */
  readonly outdated: boolean;
  /** Off once a suggestion has finished a word, so that the next Tab leaves the box. */
  readonly tabCompletes: boolean;
  /** The suggestion reached with the arrow keys, or -1. */
  readonly highlighted: number;
  readonly mistake: string | undefined;
  /** Actions that the bot has yet to answer. */
  readonly pending: number;
}

export let state: State = {
  screen: undefined,
  light: prefersLight(),
  form: undefined,
  line: '',
  suggestions: [],
  outdated: false,
  tabCompletes: false,
  highlighted: -1,
  mistake: undefined,
  pending: 0,
};

export const changes = new EventTarget();

export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  changes.dispatchEvent(new Event('change'));
}
