import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import type { SharedFile } from '../demo-api.ts';
import { markdown } from './markdown.ts';

export function isImageOf({ image }: APIEmbed, { name }: SharedFile): boolean {
  return image?.url === `attachment://${name}`;
}

export function pictureView({ name, description, url }: SharedFile, slot: string): TemplateResult {
  return html`<img slot=${slot} class="picture" src=${url} alt=${description ?? name} />`;
}

function fieldsView(fields: readonly APIEmbedField[]): TemplateResult {
  return html`<discord-embed-fields slot="fields">
    ${fields.map(
      ({ name, value, inline }) =>
        html`<discord-embed-field class=${inline ? 'inline' : 'wide'}
          ><div class="heading">${markdown(name, 'embed')}</div>${markdown(value, 'embed')}</discord-embed-field
        >`,
    )}
  </discord-embed-fields>`;
}

/** Headings and the picture are drawn here: the library would fetch a heading's emoji from Discord, and takes no alt text. */
export function embedView(embed: APIEmbed, files: readonly SharedFile[]): TemplateResult {
  const { color, author, title, description, fields, footer } = embed;
  const picture = files.findLast((file) => isImageOf(embed, file));
  return html`<discord-embed
    slot="embeds"
    .color=${color === undefined ? undefined : `#${color.toString(16).padStart(6, '0')}`}
  >
    ${author ? html`<div slot="description" class="heading author">${author.name}</div>` : nothing}
    ${title ? html`<div slot="description" class="heading title">${markdown(title, 'embed')}</div>` : nothing}
    ${
      description
        ? html`<discord-embed-description slot="description">${markdown(description, 'embed')}</discord-embed-description>`
        : nothing
    }
    ${fields?.length ? fieldsView(fields) : nothing}
    ${picture ? pictureView(picture, 'fields') : nothing}
    ${footer ? html`<discord-embed-footer slot="footer">${footer.text}</discord-embed-footer>` : nothing}
  </discord-embed>`;
}
