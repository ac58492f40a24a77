import { parse } from 'discord-markdown-parser';
import { html } from 'lit';
import { emojiView } from './emoji.ts';
import { state } from './state.ts';
import { timeView } from './time.ts';

type Node = ReturnType<typeof parse>[number];

const MOST_JUMBO_EMOJI = 30;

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
    case 'role':
    case 'channel':
      return html`<discord-mention type=${node.type}>${state.screen?.names[node.id] ?? 'unknown'}</discord-mention>`;
    case 'everyone':
    case 'here':
      return `@${node.type}`;
    case 'timestamp':
      return timeView(node.timestamp, node.format);
    case 'emoji':
    case 'twemoji':
      return emojiView({ id: node.id, name: node.name });
    default:
      return inner;
  }
}

/** After other text, the parser breaks a keycap emoji into its three characters. */
function joinKeycaps(nodes: Node[]): Node[] {
  nodes.forEach((node, index) => {
    const [before, after] = [nodes[index - 1], nodes[index + 1]];
    if (node.name !== '\ufe0f' || before?.type !== 'text' || after?.content?.[0] !== '\u20e3') return;
    node.name = `${before.content.at(-1)}\ufe0f\u20e3`;
    before.content = before.content.slice(0, -1);
    after.content = after.content.slice(1);
  });
  return nodes;
}

/** Discord enlarges a message of nothing but a few emoji. */
function isJumbo(nodes: readonly Node[]): boolean {
  const emoji = nodes.filter(({ type }) => type === 'emoji' || type === 'twemoji');
  const gaps = nodes.filter(({ type, content }) => type === 'br' || (type === 'text' && content.trim() === ''));
  return emoji.length <= MOST_JUMBO_EMOJI && emoji.length + gaps.length === nodes.length;
}

/**
 * Users' text becomes only text nodes, and a link is drawn as plain words. So a message can run no script and load
 * nothing but tiles.
 */
export function markdown(text: string, place: 'content' | 'embed'): unknown {
  // The parser knows no lists.
  const nodes = joinKeycaps(parse(text.replace(/^- /gm, '• '), 'extended'));
  const size = place === 'content' && isJumbo(nodes) ? 'jumbo' : '';
  return html`<span class="markdown ${size}">${nodes.map((node) => draw(node, place === 'embed'))}</span>`;
}
