import { colorsOf } from '../game/colors.ts';
import type { Example } from '../game/example.ts';
import { formatCode } from '../game/notation.ts';
import { DIFFICULTY_LIMITS, MODES, type Mode, type Rules } from '../game/rules.ts';
import { capitalize, colorName, guesses, typed } from './common.ts';

export function modeName(mode: string): string {
  return capitalize(mode);
}

/** What a code is, and so what a valid guess is. */
export function describeCode({ symbols, alphabet, length, repeats, extra }: Rules): string {
  const different = repeats ? '' : 'different ';
  const repeating = repeats ? ', repeats allowed' : '';
  if (symbols === 'colors') return `${length} ${different}pegs of ${alphabet.length} colours${repeating}`;
  if (symbols === 'letters')
    return `${extra === 'word' ? 'an English word of ' : ''}${length} ${different}letters${repeating}`;
  const range = alphabet.length < 10 ? ` from ${alphabet[0]} to ${alphabet.at(-1)}` : '';
  const zero = extra === 'no-leading-zero' ? ', the first not 0' : ', a leading 0 allowed';
  return `${length} ${different}digits${range}${repeating}${zero}`;
}

export function listColors(rules: Rules): string {
  return colorsOf(rules.alphabet)
    .map(({ letter, name }) => `**${letter}**\u00a0${name}`)
    .join(', ');
}

export function modeChoice(mode: Mode): string {
  return `${modeName(mode)}: ${describeCode(MODES[mode].rules)}`;
}

export function limitName(limit: number | null): string {
  return limit === null ? 'no limit on guesses' : guesses(limit);
}

export function difficultyChoice(level: number): string {
  const extreme = level === 0 ? ' (hardest)' : level === DIFFICULTY_LIMITS.length - 1 ? ' (easiest)' : '';
  return `${level}: ${limitName(DIFFICULTY_LIMITS[level] ?? null)}${extreme}`;
}

export function usualLimit(limit: number | null): string {
  return `Usual: ${limitName(limit)}`;
}

/** What the two marks of each kind of feedback are called: right place, then wrong place. */
export const FEEDBACK_NAMES = {
  numbers: ['right', 'misplaced'],
  pegs: ['black', 'white'],
  bulls: ['bull', 'cow'],
} as const;

export const NO_PEGS = '(none)';

export function legend(exact: string, near: string): string {
  return `${exact} right place · ${near} wrong place`;
}

export function rulesTitle(mode: string): string {
  return `How to play · ${modeName(mode)}`;
}

export function rulesText(rules: Rules, limit: number | null, marks: readonly [string, string]): string[] {
  const symbol = { digits: 'digit', colors: 'peg', letters: 'letter' }[rules.symbols];
  const [exact, near] = FEEDBACK_NAMES[rules.feedback];
  const mark = (shown: string, name: string): string => {
    if (shown === name) return `**${name}**:`;
    return rules.feedback === 'numbers' ? shown : `${shown} (${name})`;
  };
  return [
    `I pick a secret code: **${describeCode(rules)}**. You have ${limitName(limit)}, and each guess obeys the same rules.`,
    ...(rules.symbols === 'colors' ? [`The colours are ${listColors(rules)}.`] : []),
    '',
    'Each guess scores two counts:',
    `${mark(marks[0], exact)} a right ${symbol} in the right place`,
    `${mark(marks[1], near)} a right ${symbol} in the wrong place`,
    `No ${symbol} counts twice, and you are not told which earned what.`,
  ];
}

/** Says of each symbol of the guess what it earned. */
export function explainExample(rules: Rules, { code, clue }: Example): string[] {
  const unmatched = [...code].filter((symbol, place) => clue.guess[place] !== symbol);
  return [...clue.guess].map((symbol, place) => {
    const name = rules.symbols === 'colors' ? capitalize(colorName(symbol)) : typed(rules, symbol);
    if (code[place] === symbol) return `- ${name} is in the right place.`;
    if (!unmatched.includes(symbol))
      return `- ${name} ${code.includes(symbol) ? 'is one too many' : 'is not in the code'}.`;
    unmatched.splice(unmatched.indexOf(symbol), 1);
    return `- ${name} is in the code, but elsewhere.`;
  });
}

/** The labels come last, so that the guess lines up under the code. */
export function exampleLines(shownCode: string, shownGuess: string): string[] {
  return ['**Example**', `${shownCode} is the code`, `${shownGuess} is your guess`];
}

export function exampleScore(shownFeedback: string): string {
  return `So it scores ${shownFeedback}`;
}

export function howToType(rules: Rules, { clue }: Example): string {
  return `\`/guess ${formatCode(rules, clue.guess)}\``;
}

export function rulesFootnote(rules: Rules, example: Example): string {
  return `Begin with \`/mastermind start\`, then type ${howToType(rules, example)} or use the buttons. An invalid or repeated guess costs no turn.`;
}
