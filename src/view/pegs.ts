import { colorsOf } from '../game/colors.ts';
import { formatCode } from '../game/notation.ts';
import type { Code, Rules } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import { count, typed } from '../locales/common.ts';
import { FEEDBACK_NAMES, legend, NO_PEGS } from '../locales/rules.ts';
import type { Settings } from '../service/players.ts';

export type Display = Settings['display'];

/** Right place, then wrong place. The black peg has a frame, since a plain black square vanishes on a dark theme. */
const MARKS = { numbers: ['✅', '🔄'], pegs: ['🔳', '⬜'], bulls: ['🐂', '🐄'] } as const;

export function marksOf(rules: Rules, display: Display): readonly [string, string] {
  return (display === 'text' ? FEEDBACK_NAMES : MARKS)[rules.feedback];
}

/** The coloured circles of a code, where it has any to show. */
function circles(rules: Rules, code: Code, display: Display): string {
  if (rules.symbols !== 'colors' || display === 'text') return '';
  let shown = '';
  for (const { emoji } of colorsOf(code)) shown += emoji[0];
  return shown;
}

export function showCode(rules: Rules, code: Code, display: Display): string {
  const pegs = circles(rules, code, display);
  return pegs === '' ? typed(rules, code) : `${pegs} ${typed(rules, code)}`;
}

/** A half-entered guess, with a blank for each peg to come. */
export function showDraft(rules: Rules, draft: Code, display: Display): string {
  return `${circles(rules, draft, display)} \`${formatCode(rules, draft).padEnd(rules.length, '_')}\``.trim();
}

export function showFeedback(rules: Rules, { exact, near }: Feedback, display: Display): string {
  const [right, wrong] = marksOf(rules, display);
  if (display === 'text') {
    return rules.feedback === 'bulls'
      ? `${count(exact, right)}, ${count(near, wrong)}`
      : `${exact} ${right}, ${near} ${wrong}`;
  }
  if (rules.feedback === 'pegs') return right.repeat(exact) + wrong.repeat(near) || NO_PEGS;
  return `${right} \`${exact}\` ${wrong} \`${near}\``;
}

export function showLegend(rules: Rules, display: Display): string {
  const [right, wrong] = marksOf(rules, display);
  return display === 'text' ? legend(`${right}:`, `${wrong}:`) : legend(right, wrong);
}
