import { DiscordButton } from '@skyra/discord-components-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Button, type Control, captionOf, isButton, type Select } from '../components.ts';
import { act } from './actions.ts';

// Discord's least width of 60 pixels includes the padding. The library's does not, which wraps rows too early.
DiscordButton.elementStyles.push(css`
  :host > button:first-child { box-sizing: border-box; min-height: 34px; }
  @media (width < 385px) { :host > button:first-child { padding-inline: 8px; } }
`);

const BUTTON_TYPES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'destructive' } as const;

function buttonView(messageId: string, button: Button): TemplateResult {
  const press = (): unknown => button.disabled || act({ do: 'use', messageId, customId: button.custom_id });
  return html`<discord-button type=${BUTTON_TYPES[button.style]} ?disabled=${button.disabled} @click=${press}
    >${button.emoji ? html`<span aria-hidden="true">${button.emoji.name} </span>` : nothing}${button.label}</discord-button
  >`;
}

/** The browser's own select, because the library's cannot be worked by keyboard or show a chosen value. */
function selectView(
  messageId: string,
  { custom_id: customId, placeholder, options, disabled }: Select,
): TemplateResult {
  const pick = ({ target }: Event): unknown =>
    act({ do: 'use', messageId, customId, value: (target as HTMLSelectElement).value });
  const prompt = placeholder ?? 'Make a selection';
  return html`<select aria-label=${prompt} ?disabled=${disabled} @change=${pick}>
    <option value="" hidden .selected=${live(!options.some((option) => option.default))}>${prompt}</option>
    ${options.map(
      (option) =>
        html`<option value=${option.value} .selected=${live(Boolean(option.default))}>
          ${captionOf(option)}${option.description && !option.default ? ` – ${option.description}` : ''}
        </option>`,
    )}
  </select>`;
}

export function rowView(messageId: string, row: readonly Control[]): TemplateResult {
  return html`<discord-action-row>
    ${row.map((control) => (isButton(control) ? buttonView(messageId, control) : selectView(messageId, control)))}
  </discord-action-row>`;
}
