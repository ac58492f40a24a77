import type { APIMessageComponentEmoji } from 'discord-api-types/v10';
import { html, nothing } from 'lit';

/** An emoji with an id is one of the application's, and its picture is the tile of that name. */
export function emojiView({ id, name }: APIMessageComponentEmoji = {}): unknown {
  if (!name) return nothing;
  return id
    ? html`<img class="emoji" src="tiles/${encodeURIComponent(name)}.png" alt=${name} draggable="false" />`
    : html`<span class="emoji">${name}</span>`;
}
