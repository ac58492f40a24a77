import { styleText } from 'node:util';
import type { APIEmbed } from 'discord-api-types/v10';
import { parse } from 'discord-markdown-parser';
import type { Names } from './client.ts';
import { type Control, captionOf, isButton, isLink, type Link, rowsOf } from './components.ts';
import type { Posted, PostedFile } from './posted.ts';
import { formatTimestamp } from './timestamps.ts';

type Node = ReturnType<typeof parse>[number];

const COLORED = process.stdout.isTTY && process.stdout.hasColors();
const MOST_CHOICES_ON_A_LINE = 6;

export function styled(style: 'bold' | 'dim' | 'italic' | 'cyan' | 'yellow', text: string): string {
  return COLORED ? text.replace(/.+/g, (line) => styleText(style, line)) : text;
}

/** Without the control characters by which text could drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

function nodeText(node: Node, names: Names): string {
  const inner: string = Array.isArray(node.content)
    ? node.content.map((child) => nodeText(child, names)).join('')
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
      return `@${names[node.id] ?? node.id}`;
    case 'channel':
      return `#${names[node.id] ?? node.id}`;
    case 'everyone':
    case 'here':
      return `@${node.type}`;
    case 'timestamp':
      return formatTimestamp(Number(node.timestamp), node.format);
    case 'emoji':
      return `:${node.name}:`;
    case 'twemoji':
      return node.name;
    default:
      return inner;
  }
}

function markdown(text: string | undefined, names: Names): string {
  return nodeText({ type: 'root', content: parse(printable(text ?? ''), 'extended') }, names).trimEnd();
}

function embedText({ author, title, description, fields = [], footer }: APIEmbed, names: Names): string {
  const heading = [printable(author?.name ?? ''), styled('bold', markdown(title, names))];
  const blocks = [
    [...heading, markdown(description, names)],
    ...fields.map(({ name, value }) => [styled('bold', markdown(name, names)), markdown(value, names)]),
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

/** What is printed cannot be taken back, so a deleted message is named: by its footer, its title or its first line. */
export function deletionText({ body: { content, embeds: [embed] = [] } }: Posted, names: Names): string {
  const [name] = markdown(embed?.title ?? content, names).split('\n');
  return styled('dim', name ? `Deleted a message: ${name}` : 'Deleted a message.');
}

export function messageText({ body, files, ephemeral, thinking, seat }: Posted, names: Names): string {
  if (thinking) return styled('dim', 'Thinking…');
  return [
    markdown(body.content, names),
    ...(body.embeds ?? []).map((embed) => embedText(embed, names)),
    ...files.map(fileText),
    ...rowsOf(body).map((row) => row.map(controlText).join(row.some(isLink) ? '\n' : ' ')),
    ephemeral && styled('dim', `Only ${seat?.player} can see this.`),
  ]
    .filter(Boolean)
    .join('\n');
}
