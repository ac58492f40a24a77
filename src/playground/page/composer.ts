import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Suggestion } from '../suggestions.ts';
import { act, ask } from './actions.ts';
import { state, update } from './state.ts';

/** Autocomplete counts toward a player's limit of interactions, so it waits for a pause in the typing. */
const PAUSE_MS = 150;
const CLOSED = { suggestions: [], highlighted: -1 };

let pause: number | undefined;

function edit(line: string): void {
  update({ line, highlighted: -1, mistake: undefined });
  clearTimeout(pause);
  pause = window.setTimeout(async () => {
    const { suggestions = [] } = await ask({ do: 'suggest', line });
    if (state.line === line && document.activeElement?.id === 'line') update({ suggestions });
  }, PAUSE_MS);
}

/** Puts a line in the box, to be finished there. */
export function begin(line: string): void {
  update(CLOSED);
  edit(line);
  document.getElementById('line')?.focus();
}

async function send(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const { line } = state;
  if (line.trim() === '') return;
  clearTimeout(pause);
  update({ ...CLOSED, line: '' });
  if (!(await act({ do: 'type', line })) && state.line === '') update({ line });
}

function onKey(event: KeyboardEvent): void {
  const { suggestions, highlighted } = state;
  const count = suggestions.length;
  const picked = suggestions[event.key === 'Tab' && !event.shiftKey ? Math.max(0, highlighted) : highlighted];
  if (count === 0) return;
  if (event.key === 'ArrowDown') update({ highlighted: (highlighted + 1) % count });
  else if (event.key === 'ArrowUp') update({ highlighted: (Math.max(0, highlighted) + count - 1) % count });
  else if (event.key === 'Escape') update(CLOSED);
  else if (picked && (event.key === 'Tab' || event.key === 'Enter')) begin(picked.line);
  else return;
  event.preventDefault();
  document.getElementById(`suggestion-${state.highlighted}`)?.scrollIntoView({ block: 'nearest' });
}

function suggestionView({ label, detail, line }: Suggestion, at: number): TemplateResult {
  return html`<li id="suggestion-${at}" role="option" aria-selected=${at === state.highlighted} @click=${() => begin(line)}>
    <strong>${label}</strong> <small>${detail}</small>
  </li>`;
}

export function composerView(): TemplateResult {
  const { line, suggestions, highlighted, mistake } = state;
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<form class="composer" @submit=${send}>
    <ul id="suggestions" role="listbox" aria-label="Suggestions" ?hidden=${suggestions.length === 0} @mousedown=${keepFocus}>
      ${suggestions.map(suggestionView)}
    </ul>
    ${mistake ? html`<p role="alert">${mistake}</p>` : nothing}
    <div class="box">
      <button type="button" aria-label="List the commands" @mousedown=${keepFocus} @click=${() => begin('/')}>☰</button>
      <input
        id="line"
        role="combobox"
        aria-label="Command or guess"
        aria-controls="suggestions"
        aria-expanded=${suggestions.length > 0}
        aria-activedescendant=${highlighted < 0 ? nothing : `suggestion-${highlighted}`}
        placeholder="Type a guess, or / for commands"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(line)}
        @input=${({ target }: Event) => edit((target as HTMLInputElement).value)}
        @keydown=${onKey}
        @blur=${() => queueMicrotask(() => update(CLOSED))}
      />
      <button class="primary">Send</button>
    </div>
  </form>`;
}
