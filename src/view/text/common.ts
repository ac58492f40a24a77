import { colorsOf } from '../../game/colors.ts';
import { formatCode } from '../../game/notation.ts';
import type { Code, Rules } from '../../game/rules.ts';
import type { Feedback } from '../../game/score.ts';
import type { Tally } from '../../game/tally.ts';
import { bestOf } from '../../game/tally.ts';
import type { Translate } from '../catalogues.ts';
import { escapeText } from '../escape.ts';

export const MEDALS = ['🥇', '🥈', '🥉'];

export function nameOf(t: Translate, person: { readonly name: string } | null | undefined, most?: number): string {
  return (person && escapeText(person.name, most)) || t(person ? 'player-unnamed' : 'player-former');
}

/** A code as it is typed. */
export function typed(t: Translate, rules: Rules, code: Code): string {
  return `\`${formatCode(rules, code, t.language)}\``;
}

export function colorName(t: Translate, symbol: string): string {
  const [color] = colorsOf(symbol);
  return color ? t(`color-${color.name}`) : symbol;
}

export function colorNames(t: Translate, code: Iterable<string>): string[] {
  return [...code].map((symbol) => colorName(t, symbol));
}

export function feedbackInWords(t: Translate, rules: Rules, { exact, near }: Feedback): string {
  return t(rules.feedback === 'bulls' ? 'feedback-bulls' : 'feedback', { exact, near });
}

export function recordLine(t: Translate, tally: Tally): string {
  const best = bestOf(tally);
  return [
    t('record-wins', { count: tally.wins }),
    t('record-losses', { count: tally.losses }),
    best === undefined ? t('record-no-best') : t('record-best', { count: best }),
  ].join(' · ');
}
