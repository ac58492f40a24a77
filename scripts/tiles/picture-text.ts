import { type BaseNode, Message, parse, type StringLiteral, Term, type TextElement, Visitor } from '@fluent/syntax';

interface Reference {
  readonly id: { readonly name: string };
}

/** Gathers the text of a message, in every variant, and of the messages and terms that it refers to. */
class TextGatherer extends Visitor {
  text = '';
  readonly #unread: Map<string, BaseNode>;

  constructor(entries: ReadonlyMap<string, BaseNode>) {
    super();
    this.#unread = new Map(entries);
  }

  read(id: string): void {
    const entry = this.#unread.get(id);
    this.#unread.delete(id);
    if (entry) this.visit(entry);
  }

  visitTextElement({ value }: TextElement): void {
    this.text += value;
  }

  visitStringLiteral(literal: StringLiteral): void {
    this.text += literal.parse().value;
  }

  visitMessageReference({ id }: Reference): void {
    this.read(id.name);
  }

  visitTermReference({ id }: Reference): void {
    this.read(`-${id.name}`);
  }
}

/** All the text that the `picture-*` messages of a Fluent catalogue can put in a picture. */
export function pictureText(catalogue: string): string {
  const entries = new Map<string, BaseNode>();
  for (const entry of parse(catalogue, { withSpans: false }).body) {
    if (entry instanceof Message) entries.set(entry.id.name, entry);
    if (entry instanceof Term) entries.set(`-${entry.id.name}`, entry);
  }
  const gatherer = new TextGatherer(entries);
  for (const id of entries.keys()) if (id.startsWith('picture-')) gatherer.read(id);
  return gatherer.text.normalize().replace(/\s/g, '');
}
