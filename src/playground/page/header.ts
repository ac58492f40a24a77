import { html, type TemplateResult } from 'lit';
import type { Screen } from '../demo-api.ts';
import type { Seat } from '../seat.ts';
import { moveTo } from './actions.ts';
import { openOnKey } from './controls.ts';
import { state, update } from './state.ts';
import { rememberTheme } from './theme.ts';

function switchTheme(): void {
  update({ light: !state.light });
  rememberTheme(state.light);
}

export function channelName(channel: string): string {
  return channel === 'dm' ? 'DM' : `#${channel}`;
}

export function headerView({ seat, players, channels, languages }: Screen): TemplateResult {
  return html`<header>
    <span class="brand"><img src="icon.svg" alt="" width="28" height="28" />Mastermind</span>
    <nav aria-label="Channels">
      ${channels.map(
        (channel) =>
          html`<button aria-current=${channel === seat.channel} @click=${() => moveTo({ channel })}>
            ${channelName(channel)}
          </button>`,
      )}
    </nav>
    <label>
      <span>Playing as</span>
      <select aria-label="Playing as" @keydown=${openOnKey} @change=${({ target }: Event) => moveTo({ player: (target as HTMLSelectElement).value })}>
        ${players.map((name) => html`<option value=${name} .selected=${name === seat.player}>${name}</option>`)}
      </select>
    </label>
    <select aria-label="Language" class="language" @keydown=${openOnKey} @change=${({ target }: Event) => moveTo({ language: (target as HTMLSelectElement).value as Seat['language'] })}>
      ${Object.entries(languages).map(([tag, name]) => html`<option value=${tag} .selected=${tag === seat.language}>${name}</option>`)}
    </select>
    <button aria-label=${state.light ? 'Dark theme' : 'Light theme'} @click=${switchTheme}>◐</button>
  </header>`;
}
