import { parse } from 'discord-markdown-parser';
import { html } from 'lit';
import { formatTimestamp } from '../timestamps.ts';
import { state } from './state.ts';

type Node = ReturnType<typeof parse>[number];

function draw(node: Node, embed: boolean): unknown {
  const inner = Array.isArray(node.content) ? node.content.map((child) => draw(child, embed)) : node.content;
  switch (node.type) {
    case 'text':
      return html`<span class="words">${inner}</span>`;
    case 'br':
    case 'newline':
      return html`<br />`;
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
    case 'codeBlock':
      return html`<discord-code ?embed=${embed} ?multiline=${node.type === 'codeBlock'}>${inner}</discord-code>`;
    case 'spoiler':
      return html`<discord-spoiler><span role="button" tabindex="0">${inner}</span></discord-spoiler>`;
    case 'heading':
      return html`<discord-header level=${node.level}>${inner}</discord-header>`;
    case 'subtext':
      return html`<discord-subscript>${inner}</discord-subscript>`;
    case 'blockQuote':
      return html`<discord-quote>${inner}</discord-quote>`;
    case 'user':
    case 'channel':
      return html`<discord-mention type=${node.type}>${state.screen?.names[node.id] ?? 'unknown'}</discord-mention>`;
    case 'everyone':
    case 'here':
      return `@${node.type}`;
    case 'timestamp':
      return html`<discord-time>${formatTimestamp(Number(node.timestamp), node.format)}</discord-time>`;
    case 'twemoji':
      return html`<span class="emoji">${node.name}</span>`;
    default:
      return inner;
  }
}

/** Text only ever becomes text nodes, and a link is drawn as its words: nothing here can load or run anything. */
export function markdown(text: string, place: 'content' | 'embed'): unknown {
  // The parser knows no lists.
  const nodes = parse(text.replace(/^- /gm, '• '), 'extended');
  return html`<span class="markdown">${nodes.map((node) => draw(node, place === 'embed'))}</span>`;
}

function words({ type, content, name }: Node): string {
  if (type === 'everyone' || type === 'here') return `@${type}`;
  return Array.isArray(content) ? content.map(words).join('') : (content ?? name ?? '');
}

/** The components would fetch `<:name:id>` in a heading from Discord, as an emoji. A word joiner keeps it text. */
export function inert(heading: string): string {
  return heading.replaceAll('<:', '<\u2060:').replaceAll('<a:', '<\u2060a:');
}

/** The components take a title as a plain string. */
export function titleText(text: string | undefined): string | undefined {
  return text && inert(parse(text).map(words).join(''));
}
