import type { Code, Rules } from './rules.ts';
import { wordsOf } from './word-lists.ts';

/** Returns a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export type BrokenRule =
  | { readonly refused: 'symbol'; readonly rules: Rules; readonly symbol: string }
  | { readonly refused: 'length'; readonly rules: Rules; readonly found: number }
  | { readonly refused: 'repeat'; readonly rules: Rules; readonly symbol: string }
  | { readonly refused: 'leading-zero' }
  | { readonly refused: 'not-a-word'; readonly word: string };

/** Whether a code is an obscenity or a slur in the language of its rules. */
export function isOffensive(rules: Rules, code: Code): boolean {
  return rules.extra === 'word' && wordsOf(rules).offensive.has(code);
}

/** The first rule that the symbols break. Codes and guesses obey the same rules. */
export function brokenRule(rules: Rules, code: string): BrokenRule | undefined {
  const symbols = [...code];
  const foreign = symbols.find((symbol) => !rules.alphabet.includes(symbol));
  if (foreign !== undefined) return { refused: 'symbol', rules, symbol: foreign };
  const wrongLength = { refused: 'length', rules, found: symbols.length } as const;
  // "Too short" is checked late, so that a half-typed guess first shows the faults that more typing cannot fix.
  if (symbols.length > rules.length) return wrongLength;
  const repeated = rules.repeats ? undefined : symbols.find((symbol, place) => symbols.indexOf(symbol) < place);
  if (repeated !== undefined) return { refused: 'repeat', rules, symbol: repeated };
  if (rules.extra === 'no-leading-zero' && code.startsWith('0')) return { refused: 'leading-zero' };
  if (symbols.length < rules.length) return wrongLength;
  if (rules.extra === 'word' && !wordsOf(rules).guesses.has(code)) return { refused: 'not-a-word', word: code };
  return undefined;
}

/** Draws whole candidates until one obeys the rules, so every valid code is equally likely. */
export function drawCode(rules: Rules, random: Random): Code {
  if (rules.extra === 'word') {
    const { codes } = wordsOf(rules);
    return codes[random(codes.length)] as Code;
  }
  for (;;) {
    const code = Array.from({ length: rules.length }, () => rules.alphabet[random(rules.alphabet.length)]).join('');
    if (!brokenRule(rules, code)) return code;
  }
}

/** Every code that can be drawn, in alphabetical order. */
export function allCodes(rules: Rules): readonly Code[] {
  if (rules.extra === 'word') return wordsOf(rules).codes;
  let codes = [''];
  for (let place = 0; place < rules.length; place++) {
    codes = codes.flatMap((start) => [...rules.alphabet].map((symbol) => start + symbol));
  }
  return codes.filter((code) => !brokenRule(rules, code));
}
