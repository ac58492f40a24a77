import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Suggestion } from '../suggestions.ts';
import { act, ask } from './actions.ts';
import { state, update } from './state.ts';

/** Autocomplete counts toward a player's limit of interactions, so it waits for a pause in the typing. */
const PAUSE_MS = 150;
const CLOSED = { suggestions: [], outdated: false, highlighted: -1 };

let pause: number | undefined;

export function focusBox(): void {
  document.getElementById('line')?.focus();
}

/** Lists the suggestions for `about`, unless the line is changed or the list closed while they are on their way. */
async function refresh(about = state.line): Promise<void> {
  clearTimeout(pause);
  const { line, outdated } = state;
  if (!outdated) return;
  const { suggestions = [] } = await ask({ do: 'suggest', line: about });
  if (state.line !== line || !state.outdated) return;
  update({ suggestions, outdated: false, highlighted: Math.min(state.highlighted, suggestions.length - 1) });
}

function edit(line: string, tabCompletes: boolean): void {
  update({ line, tabCompletes, outdated: true, highlighted: -1, mistake: undefined });
  clearTimeout(pause);
  pause = window.setTimeout(() => refresh(), PAUSE_MS);
}

function pick(line: string): void {
  update(CLOSED);
  edit(line, /[/:]$/.test(line));
  void refresh();
}

/** Lists the ways to finish `start`. What is half typed stays in the box until one of them is picked. */
export function offer(start: string): void {
  focusBox();
  const half = state.line.trim() !== '';
  update({ ...CLOSED, outdated: true, tabCompletes: !half, line: half ? state.line : start });
  void refresh(start);
}

function toggleMenu(): void {
  if (state.suggestions[0]?.label.startsWith('/')) update(CLOSED);
  else offer('/');
}

async function send(): Promise<void> {
  const { line } = state;
  if (line.trim() === '') return;
  update({ ...CLOSED, line: '' });
  if (!(await act({ do: 'type', line })) && state.line === '') update({ line });
}

/** The suggestion that Tab picks: the highlighted one, or else the first if it adds something to a half-typed word. */
function tabChoice(): Suggestion | undefined {
  const { suggestions, highlighted, tabCompletes, line } = state;
  return suggestions[highlighted] ?? (tabCompletes && suggestions[0]?.line !== line ? suggestions[0] : undefined);
}

/** Fetches the suggestions for the current line first, because those on the screen may be for an earlier one. */
async function complete(otherwise: () => unknown): Promise<void> {
  const { line } = state;
  await refresh();
  if (state.line !== line) return;
  const choice = tabChoice();
  if (choice) pick(choice.line);
  else otherwise();
}

function highlight(step: 1 | -1): void {
  const { suggestions, highlighted, outdated } = state;
  const from = step < 0 ? Math.max(0, highlighted) : highlighted;
  update({ highlighted: outdated ? from + step : (from + step + suggestions.length) % suggestions.length });
  document.getElementById(`suggestion-${state.highlighted}`)?.scrollIntoView({ block: 'nearest' });
}

function onKey(event: KeyboardEvent): void {
  const { suggestions, highlighted, outdated, tabCompletes } = state;
  const { key, shiftKey, isComposing } = event;
  const open = outdated || suggestions.length > 0;
  if (isComposing) return;
  if (key === 'Enter') void (highlighted < 0 ? send() : complete(send));
  else if (key === 'Tab' && !shiftKey && (outdated ? tabCompletes || highlighted >= 0 : tabChoice())) {
    void complete(() => document.getElementById('send')?.focus());
  } else if (open && key === 'ArrowDown') highlight(1);
  else if (open && key === 'ArrowUp') highlight(-1);
  else if (open && key === 'Escape') update(CLOSED);
  else return;
  event.preventDefault();
}

function suggestionView(suggestion: Suggestion, at: number): TemplateResult {
  const { label, detail, line } = suggestion;
  return html`<li id="suggestion-${at}" role="option" aria-selected=${at === state.highlighted} @click=${() => pick(line)}>
    ${suggestion === tabChoice() ? html`<kbd aria-hidden="true">Tab</kbd>` : nothing}
    <strong>${label}</strong> <small>${detail}</small>
  </li>`;
}

function keepFocus(event: Event): void {
  event.preventDefault();
}

/** Each list is a new element, so that it starts at its top. */
function suggestionsView(suggestions: readonly Suggestion[]): unknown {
  return keyed(
    suggestions,
    html`<ul id="suggestions" role="listbox" aria-label="Suggestions" tabindex="-1" ?hidden=${suggestions.length === 0} @mousedown=${keepFocus}>
      ${suggestions.map(suggestionView)}
    </ul>`,
  );
}

/** The box is a text area that grows, so that a phone shows the whole of a long command. */
export function composerView(): TemplateResult {
  const { line, suggestions, highlighted, mistake } = state;
  return html`<div class="composer">
    ${suggestionsView(suggestions)}
    ${mistake ? html`<p role="alert">${mistake}</p>` : nothing}
    <div class="box">
      <button aria-label="List the commands" @mousedown=${keepFocus} @click=${toggleMenu}>☰</button>
      <textarea
        id="line"
        rows="1"
        role="combobox"
        aria-label="Command or guess"
        aria-controls="suggestions"
        aria-expanded=${suggestions.length > 0}
        aria-activedescendant=${highlighted < 0 ? nothing : `suggestion-${highlighted}`}
        placeholder="A guess, or / for commands"
        enterkeyhint="send"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(line)}
        @input=${({ target }: Event) => edit((target as HTMLTextAreaElement).value, true)}
        @keydown=${onKey}
        @blur=${() => queueMicrotask(() => update(CLOSED))}
      ></textarea>
      <button id="send" class="primary" @mousedown=${keepFocus} @click=${send}>Send</button>
    </div>
  </div>`;
}
