import { captionOf, isButton, isLink, rowsOf } from './components.ts';
import { Mistake } from './mistake.ts';
import type { Posted } from './posted.ts';

/** A button, or one choice of a select. */
interface Target {
  readonly messageId: string;
  readonly customId: string;
  readonly value?: string;
  /** Where a link leads. It has no custom id. */
  readonly url?: string;
  /** The names that select it, with its label first. */
  readonly names: readonly string[];
}

function targetsOf({ id: messageId, body }: Posted, kind: 'button' | 'choice'): Target[] {
  return rowsOf(body)
    .flat()
    .flatMap((control): Target[] => {
      const at = {
        messageId,
        ...(isLink(control) ? { customId: '', url: control.url } : { customId: control.custom_id }),
      };
      if (isLink(control) || isButton(control)) {
        return kind === 'button' ? [{ ...at, names: [control.label ?? captionOf(control), captionOf(control)] }] : [];
      }
      return kind === 'choice'
        ? control.options.map(({ label, value }) => ({ ...at, value, names: [label, value] }))
        : [];
    });
}

/** Looks from the newest message back, for the whole of a name or else its start. */
export function findTarget(messages: readonly Posted[], kind: 'button' | 'choice', text: string): Target {
  const typed = text.trim().toLowerCase();
  const offers = messages.map((posted) => targetsOf(posted, kind)).filter((targets) => targets.length > 0);
  for (const targets of offers.toReversed()) {
    const whole = targets.filter(({ names }) => names.some((name) => name.toLowerCase() === typed));
    const begun = targets.filter(({ names }) => typed && names[0]?.toLowerCase().startsWith(typed));
    const [target, ...others] = whole.length > 0 ? whole : begun;
    if (target && others.length > 0) throw new Mistake(`Which ${kind}: ${labels([target, ...others])}?`);
    if (target) return target;
  }
  const newest = offers.at(-1);
  throw new Mistake(newest ? `There is no such ${kind}. Try ${labels(newest)}.` : `There is no ${kind} here.`);
}

function labels(targets: readonly Target[]): string {
  return targets.map(({ names }) => names[0]).join(', ');
}
