import type { APIEmbed } from 'discord-api-types/v10';
import { type Message, TINTS } from './components.ts';
import type { Display } from './pegs.ts';

/** Discord's apps draw this many markdown elements of one text, and drop all that follows. */
const MOST_ELEMENTS = 199;
export const LONGEST = { embed: 4096, content: 2000 } as const;
const ELEMENT =
  /<[:t@#][^>]*>|`[^`]*`|\*\*[^*]*\*\*|~~[^~]*~~|\|\||^-# |\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/gmu;

/** A reply with an embed. A reader who has turned link previews off sees only its headline. */
export interface Card {
  readonly headline: string;
  readonly title: string;
  readonly body: string;
  readonly color?: number;
  readonly footer?: string;
}

/** How much more a text can hold. */
export interface Room {
  /** Infinity when the text is known to stay under the limit. They are then not counted, which is slow. */
  readonly elements: number;
  readonly characters: number;
}

export function roomAfter({ elements, characters }: Room, text: string): Room {
  let left = elements;
  while (left !== Infinity && ELEMENT.test(text)) left--;
  return { elements: left, characters: characters - text.length - 2 };
}

/**
 * Joins groups of lines, with an empty line between those that have any. A board's strings are made with `join`, as one
 * made with + would put the whole reply on the slow path of `JSON.stringify`.
 */
export function paragraphs(...groups: readonly (readonly string[])[]): string {
  const all: string[] = [];
  for (const lines of groups) {
    const isEmpty = lines.length <= 1 && !lines[0];
    if (isEmpty) continue;
    if (all.length > 0) all.push('');
    all.push(...lines);
  }
  return all.join('\n');
}

function asText({ headline, title, body, footer }: Card): string {
  return paragraphs([`**${title}**`, headline], [body], footer ? [`-# ${footer}`] : []);
}

/** What can still be added to the body of a card. */
export function roomIn(card: Card, display: Display): Room {
  const empty = { elements: MOST_ELEMENTS, characters: display === 'text' ? LONGEST.content : LONGEST.embed };
  return roomAfter(empty, display === 'text' ? asText(card) : card.body);
}

/** Under the text display all of a card is in the message's own content, and the embed keeps only the footer. */
export function cardMessage(card: Card, display: Display): Message {
  const { headline, title, body, color = TINTS.plain } = card;
  const footer: APIEmbed['footer'] = card.footer ? { text: card.footer } : undefined;
  if (display === 'text') return { content: asText(card), embeds: footer ? [{ color, footer }] : [] };
  return { content: headline, embeds: [{ title, description: body || undefined, color, footer }] };
}
