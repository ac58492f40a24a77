import { DiscordButton } from '@skyra/discord-components-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Button, type Control, isButton, isLink, type Link, type Select } from '../components.ts';
import { act } from './actions.ts';
import { emojiView } from './emoji.ts';

// Discord's least width of 60 pixels includes the padding. The library's does not, which wraps rows too early.
DiscordButton.elementStyles.push(css`
  :host > button:first-child { box-sizing: border-box; min-height: 34px; }
  :host > a:first-child { box-sizing: border-box; min-height: 34px; gap: 6px; }
  @media (width < 385px) { :host > button:first-child { padding-inline: 8px; } }
`);

const BUTTON_TYPES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'destructive' } as const;

const MOVING_KEYS = /^(Arrow\w+|Page\w+|Home|End|\S)$/;

function captionView({ emoji, label }: Pick<Button, 'emoji' | 'label'>): TemplateResult {
  return html`<span class="caption"
    >${emoji ? html`<span aria-hidden=${Boolean(label)}>${emojiView(emoji)}</span>` : nothing}${label}</span
  >`;
}

function buttonView(messageId: string, button: Button): TemplateResult {
  const press = (): unknown => button.disabled || act({ do: 'use', messageId, customId: button.custom_id });
  return html`<discord-button type=${BUTTON_TYPES[button.style]} ?disabled=${button.disabled} @click=${press}
    >${captionView(button)}</discord-button
  >`;
}

function linkView(link: Link): TemplateResult {
  return html`<discord-button type="secondary" url=${link.url} ?disabled=${link.disabled}>${captionView(link)}</discord-button>`;
}

/** On a closed select, an arrow or a letter would choose at once. It opens the list instead. */
export function openOnKey(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey } = event;
  if (!(target instanceof HTMLSelectElement) || ctrlKey || metaKey || !MOVING_KEYS.test(key)) return;
  target.showPicker();
  event.preventDefault();
}

/** The browser's own select, because the library's cannot be worked by keyboard or show a chosen value. */
function selectView(
  messageId: string,
  { custom_id: customId, placeholder, options, disabled }: Select,
): TemplateResult {
  const chosen = options.find((option) => option.default);
  const prompt = placeholder ?? 'Make a selection';
  const pick = (event: Event): void => {
    const select = event.target as HTMLSelectElement;
    void act({ do: 'use', messageId, customId, value: select.value });
    // Only the bot's answer changes what is chosen, and it may refuse.
    select.value = chosen?.value ?? '';
  };
  return html`<select aria-label=${prompt} ?disabled=${disabled} @keydown=${openOnKey} @change=${pick}>
    ${html`<button class="face">${captionView(chosen ?? { label: prompt })}</button>`}
    <option value="" hidden .selected=${live(!chosen)}>${prompt}</option>
    ${options.map(
      (option) =>
        html`<option value=${option.value} .selected=${live(option === chosen)}>
          ${captionView(option)} ${option.description ? html`<small>${option.description}</small>` : nothing}
        </option>`,
    )}
  </select>`;
}

function itemView(messageId: string, item: Control | Link): TemplateResult {
  if (isLink(item)) return linkView(item);
  return isButton(item) ? buttonView(messageId, item) : selectView(messageId, item);
}

export function rowView(messageId: string, row: readonly (Control | Link)[]): TemplateResult {
  return html`<discord-action-row>${row.map((item) => itemView(messageId, item))}</discord-action-row>`;
}
