import { DiscordCommand } from '@skyra/discord-components-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { rowsOf } from '../components.ts';
import type { SharedFile, Shown } from '../demo-api.ts';
import { act } from './actions.ts';
import { rowView } from './controls.ts';
import { embedView, isImageOf, pictureView } from './embed.ts';
import { markdown } from './markdown.ts';

// The library has no light theme for a command's name.
DiscordCommand.elementStyles.push(css`
  :host([light-theme]) .discord-slash-command-name { background: #e7e9fd; color: #3c45a5 !important; }
`);

/** Drawn here, since the library's default avatars are on Discord's servers. */
function avatarOf(name: string): string {
  const hue = [...name].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 360;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M0 0h16v16H0z" fill="hsl(${hue} 55% 50%)"/><g fill="#fff"><circle cx="8" cy="6" r="2.6"/><circle cx="8" cy="15" r="5.2"/></g></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

function fileView(file: SharedFile): TemplateResult {
  const { name, type, url } = file;
  if (type.startsWith('image/')) return pictureView(file, 'attachments');
  return type.startsWith('audio/')
    ? html`<audio slot="attachments" controls src=${url} aria-label=${name}></audio>`
    : html`<a slot="attachments" class="file" href=${url} download>📄 ${name}</a>`;
}

export function messageView({ id, seat, command, ephemeral, thinking, body, files }: Shown): TemplateResult {
  const { embeds = [] } = body;
  const loose = files.filter((file) => !embeds.some((embed) => isImageOf(embed, file)));
  return html`<discord-message
    author="Mastermind"
    avatar="icon.svg"
    timestamp=""
    bot
    ?ephemeral=${ephemeral}
    .dismissMessageClicked=${() => act({ do: 'dismiss', messageId: id })}
  >
    ${
      command && seat
        ? html`<discord-command slot="reply" type="slash_command" author=${seat.player} avatar=${avatarOf(seat.player)} command=${command}></discord-command>`
        : nothing
    }
    ${thinking ? html`<em>Mastermind is thinking…</em>` : markdown(body.content ?? '', 'content')}
    ${loose.map(fileView)} ${embeds.map((embed) => embedView(embed, files))}
    <discord-attachments slot="components">${rowsOf(body).map((row) => rowView(id, row))}</discord-attachments>
  </discord-message>`;
}
