import { styleText } from 'node:util';
import type { APIEmbed } from 'discord-api-types/v10';
import { parse } from 'discord-markdown-parser';
import type { Names } from './client.ts';
import { type Control, captionOf, isButton, isLink, type Link, rowsOf } from './components.ts';
import type { Posted, PostedFile } from './posted.ts';
import { formatTimestamp } from './timestamps.ts';

type Node = ReturnType<typeof parse>[number];

/** What mentions and times need to be written out. */
export interface Viewer {
  readonly names: Names;
  readonly language?: string | undefined;
}

const COLORED = process.stdout.isTTY && process.stdout.hasColors();
const MOST_CHOICES_ON_A_LINE = 6;

export function styled(style: 'bold' | 'dim' | 'italic' | 'cyan' | 'yellow', text: string): string {
  return COLORED ? text.replace(/.+/g, (line) => styleText(style, line)) : text;
}

/** Replaces control characters, with which text could send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

function nodeText(node: Node, viewer: Viewer): string {
  const inner: string = Array.isArray(node.content)
    ? node.content.map((child) => nodeText(child, viewer)).join('')
    : (node.content ?? '');
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'strong':
      return styled('bold', inner);
    case 'em':
      return styled('italic', inner);
    case 'inlineCode':
      return COLORED ? styled('cyan', inner) : `\`${inner}\``;
    case 'heading':
      return `${styled('bold', inner)}\n`;
    case 'subtext':
      return `${styled('dim', inner)}\n`;
    case 'spoiler':
      return `||${inner}||`;
    case 'user':
    case 'role':
      return `@${viewer.names[node.id] ?? node.id}`;
    case 'channel':
      return `#${viewer.names[node.id] ?? node.id}`;
    case 'everyone':
    case 'here':
      return `@${node.type}`;
    case 'timestamp':
      return formatTimestamp(Number(node.timestamp), node.format, viewer.language);
    case 'emoji':
      return `:${node.name}:`;
    case 'twemoji':
      return node.name;
    default:
      return inner;
  }
}

function markdown(text: string | undefined, viewer: Viewer): string {
  return nodeText({ type: 'root', content: parse(printable(text ?? ''), 'extended') }, viewer).trimEnd();
}

function embedText({ author, title, description, fields = [], footer }: APIEmbed, viewer: Viewer): string {
  const heading = [printable(author?.name ?? ''), styled('bold', markdown(title, viewer))];
  const blocks = [
    [...heading, markdown(description, viewer)],
    ...fields.map(({ name, value }) => [styled('bold', markdown(name, viewer)), markdown(value, viewer)]),
    [styled('dim', printable(footer?.text ?? ''))],
  ];
  return blocks
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')
    .replace(/^/gm, '│ ');
}

function controlText(control: Control | Link): string {
  if (isLink(control)) return `[${captionOf(control)} ↗] ${control.url}`;
  if (isButton(control)) return control.disabled ? styled('dim', `(${captionOf(control)})`) : `[${captionOf(control)}]`;
  const options = control.options.map((option) => (option.default ? `${option.label} ✓` : option.label));
  const heading = `${control.placeholder ?? 'Pick'} ▾`;
  if (options.length <= MOST_CHOICES_ON_A_LINE) return `${heading} ${options.join(' | ')}`;
  return [
    heading,
    ...control.options.map(({ value }, at) => `  ${styled('dim', `/pick ${value}`)}  ${options[at]}`),
  ].join('\n');
}

function fileText(file: PostedFile): string {
  if ('text' in file) return `Attached ${file.name}:\n${printable(file.text)}`;
  return `Attached ${file.name}: ${'path' in file ? file.path : printable(file.description ?? file.type)}`;
}

/** A terminal cannot erase a printed message, so this names the deleted one by its title or its first line. */
export function deletionText({ body: { content, embeds: [embed] = [] } }: Posted, viewer: Viewer): string {
  const [name] = markdown(embed?.title ?? content, viewer).split('\n');
  return styled('dim', name ? `Deleted a message: ${name}` : 'Deleted a message.');
}

export function messageText({ body, files, ephemeral, thinking, seat }: Posted, viewer: Viewer): string {
  if (thinking) return styled('dim', 'Thinking…');
  return [
    markdown(body.content, viewer),
    ...(body.embeds ?? []).map((embed) => embedText(embed, viewer)),
    ...files.map(fileText),
    ...rowsOf(body).map((row) => row.map(controlText).join(row.some(isLink) ? '\n' : ' ')),
    ephemeral && styled('dim', `Only ${seat?.player} can see this.`),
  ]
    .filter(Boolean)
    .join('\n');
}
