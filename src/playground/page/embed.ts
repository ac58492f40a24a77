import type { APIEmbed, APIEmbedField } from 'discord.js';
import { html, nothing, type TemplateResult } from 'lit';
import { inert, markdown, titleText } from './markdown.ts';

function fieldsView(fields: readonly APIEmbedField[]): TemplateResult {
  return html`<discord-embed-fields slot="fields">
    ${fields.map(
      ({ name, value, inline }) =>
        html`<discord-embed-field class=${inline ? 'inline' : 'wide'} .fieldTitle=${titleText(name)}
          >${markdown(value, 'embed')}</discord-embed-field
        >`,
    )}
  </discord-embed-fields>`;
}

export function embedView({ color, author, title, description, fields, footer }: APIEmbed): TemplateResult {
  return html`<discord-embed
    slot="embeds"
    .color=${color === undefined ? undefined : `#${color.toString(16).padStart(6, '0')}`}
    .authorName=${author && inert(author.name)}
    .embedTitle=${titleText(title)}
  >
    ${
      description
        ? html`<discord-embed-description slot="description">${markdown(description, 'embed')}</discord-embed-description>`
        : nothing
    }
    ${fields?.length ? fieldsView(fields) : nothing}
    ${footer ? html`<discord-embed-footer slot="footer">${footer.text}</discord-embed-footer>` : nothing}
  </discord-embed>`;
}
