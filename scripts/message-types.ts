import { readFileSync } from 'node:fs';
import { Identifier, Message, parse, type SelectExpression, VariableReference, Visitor } from '@fluent/syntax';

export const MESSAGE_TYPES = new URL('../src/view/messages.ts', import.meta.url);

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

interface Selector {
  readonly argument: string;
  /** The keys of its variants, except exact numbers such as `[0]`. */
  readonly keys: readonly string[];
  readonly plural: boolean;
}

/** What one message does with its arguments. */
export class Usage extends Visitor {
  readonly shown = new Set<string>();
  readonly selectors: Selector[] = [];

  get arguments(): string[] {
    return [...new Set([...this.shown, ...this.selectors.map(({ argument }) => argument)])].sort();
  }

  visitVariableReference({ id }: VariableReference): void {
    this.shown.add(id.name);
  }

  visitSelectExpression({ selector, variants }: SelectExpression): void {
    const keys = variants.flatMap(({ key }) => (key instanceof Identifier ? key.name : []));
    if (selector instanceof VariableReference)
      this.selectors.push({ argument: selector.id.name, keys, plural: keys.every((key) => PLURALS.includes(key)) });
    for (const variant of variants) this.visit(variant);
  }
}

export function sourceOf(language: string): string {
  return readFileSync(new URL(`../locales/${language}.ftl`, import.meta.url), 'utf8');
}

/** By id, in the order of the catalogue. */
export function usagesIn(source: string): Map<string, Usage> {
  const usages = new Map<string, Usage>();
  for (const entry of parse(source, { withSpans: false }).body) {
    if (!(entry instanceof Message)) continue;
    const usage = new Usage();
    usage.visit(entry);
    usages.set(entry.id.name, usage);
  }
  return usages;
}

function typeOf({ selectors }: Usage, name: string): string {
  const selector = selectors.find(({ argument }) => argument === name);
  if (!selector) return 'string | number';
  if (selector.plural) return 'number';
  return selector.keys.includes('other') ? 'string' : selector.keys.map((key) => `'${key}'`).join(' | ');
}

/** The text of `messages.ts`, with which the compiler checks every use of a message against the English catalogue. */
export function messageTypes(): string {
  const lines = [...usagesIn(sourceOf('en'))].map(([id, usage]) => {
    const fields = usage.arguments.map((name) => `${name}: ${typeOf(usage, name)}`);
    return `  '${id}': [${fields.length > 0 ? `{ ${fields.join('; ')} }` : ''}];`;
  });
  return [
    '// Written by `npm run messages` from locales/en.ftl.',
    '',
    '/** The arguments of each message. */',
    'export interface Messages {',
    ...lines,
    '}',
    '',
  ].join('\n');
}
