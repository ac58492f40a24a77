import type { Example } from '../game/example.ts';
import { CUSTOM } from '../game/game.ts';
import { formatCode } from '../game/notation.ts';
import { DIFFICULTY_LIMITS, MODES, type Mode, type Rules } from '../game/rules.ts';
import type { Board } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { takesGuesses } from '../service/kind.ts';
import { capitalize, colorName, guesses, typed } from './common.ts';
import { KIND_WORDS } from './kinds.ts';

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
  return [...rules.alphabet].map((symbol) => `**${formatCode(rules, symbol)}**\u00a0${colorName(symbol)}`).join(', ');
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

export function legend(exact: string, near: string): string {
  return `${exact} right place · ${near} wrong place`;
}

export function rulesTitle(mode: string): string {
  return `How to play · ${modeName(mode)}`;
}

/** A game, or without a kind a mode. */
export type RulesSubject = Pick<Board, 'mode' | 'rules' | 'limit' | 'strict' | 'devious' | 'practice'> & {
  readonly kind: Game['kind'] | undefined;
};

/** What sets a game apart from a plain solo one. */
export function specialRules({ kind, mode, strict, devious, practice }: RulesSubject): string[] {
  return [
    kind && KIND_WORDS[kind].rule,
    strict && 'Strict: every guess must fit all the feedback so far.',
    devious && 'Devious: I keep changing the code, but never lie. Unranked.',
    practice && 'Practice: you may peek at the code, and it counts for nothing.',
    mode === CUSTOM && 'Custom rules are unranked.',
  ].filter((line) => typeof line === 'string');
}

export function aimOf(subject: RulesSubject): string[] {
  const { kind, rules, limit } = subject;
  const code = `a secret code: **${describeCode(rules)}**`;
  return [
    (kind && KIND_WORDS[kind].aim?.(code)) ?? `I pick ${code}.`,
    ...(kind && !takesGuesses({ kind }) ? [] : [`You have ${limitName(limit)}, and each guess obeys the same rules.`]),
    ...(rules.symbols === 'colors' ? [`The colours are ${listColors(rules)}.`] : []),
    ...specialRules(subject),
  ];
}

export function scoringText(rules: Rules, marks: readonly [string, string], inTiles: boolean): string[] {
  const symbol = { digits: 'digit', colors: 'peg', letters: 'letter' }[rules.symbols];
  const [exact, near] = FEEDBACK_NAMES[rules.feedback];
  const mark = (shown: string, name: string): string => {
    if (shown === name) return `**${name}**:`;
    return rules.feedback === 'bulls' || (rules.feedback === 'pegs' && inTiles) ? `${shown} (${name})` : shown;
  };
  return [
    'Each guess scores two counts:',
    `${mark(marks[0], exact)} a right ${symbol} in the right place`,
    `${mark(marks[1], near)} a right ${symbol} in the wrong place`,
    `No ${symbol} counts twice, and a score does not tell which earned what.`,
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
  return ['**Example**', `${shownCode} is the code`, `${shownGuess} is the guess`];
}

export function exampleScore(shownFeedback: string): string {
  return `So it scores ${shownFeedback}`;
}

export function howToType(rules: Rules, { clue }: Example): string {
  return `\`/guess ${formatCode(rules, clue.guess)}\``;
}

export function rulesFootnote({ kind, mode, rules }: RulesSubject, example: Example): string {
  if (kind && !takesGuesses({ kind })) return 'Score my guess with the menu on the board. **Undo** takes back a score.';
  const begin = kind ? 'Type' : `Begin with \`/mastermind start mode:${mode}\`, then type`;
  return `${begin} ${howToType(rules, example)} or use the buttons. An invalid or repeated guess costs no turn.`;
}
