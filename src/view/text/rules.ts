import type { Example } from '../../game/example.ts';
import { CUSTOM } from '../../game/game.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_NAMES, languageOf } from '../../game/languages.ts';
import { formatCode } from '../../game/notation.ts';
import type { Mode, Rules, WordLanguage } from '../../game/rules.ts';
import { DIFFICULTY_LIMITS, isMode, MODES } from '../../game/rules.ts';
import type { Game } from '../../kinds/list.ts';
import type { Board } from '../../service/games.ts';
import { takesGuesses } from '../../service/kind.ts';
import type { Translate } from '../catalogues.ts';
import { capitalize, list } from '../formats.ts';
import { colorName, typed } from './common.ts';
import { KIND_WORDS } from './kinds.ts';

/** `words` is the language of a game's words, where it is not English. */
export function modeName(t: Translate, mode: string, words?: WordLanguage): string {
  const name = t(isMode(mode) ? `mode-${mode}` : 'mode-custom');
  const language = languageOf(words);
  return language ? `${name} (${LANGUAGE_NAMES[language]})` : name;
}

/** What a code is, and so what a valid guess is. */
export function describeCode(t: Translate, rules: Rules): string {
  const { symbols, alphabet, length, extra, language = DEFAULT_LANGUAGE } = rules;
  const repeats = rules.repeats ? 'yes' : 'no';
  if (symbols === 'colors') return t('shape-colors', { length, repeats, count: alphabet.length });
  if (symbols === 'letters') return t('shape-word', { length, language });
  if (extra === 'no-leading-zero') return t('shape-digits-no-zero', { length });
  if (alphabet === MODES.digits.rules.alphabet) return t('shape-digits', { length, repeats });
  return t('shape-digits-range', { length, repeats, first: alphabet.slice(0, 1), last: alphabet.slice(-1) });
}

/** The same for a mode, whose words may be in any language. */
export function describeMode(t: Translate, mode: Mode): string {
  const { rules } = MODES[mode];
  return rules.symbols === 'letters' ? t('shape-any-word', { length: rules.length }) : describeCode(t, rules);
}

export function listColors(t: Translate, rules: Rules): string {
  return list(
    t,
    [...rules.alphabet].map((symbol) => `**${formatCode(rules, symbol, t.language)}**\u00a0${colorName(t, symbol)}`),
  );
}

export function modeChoice(t: Translate, mode: Mode): string {
  return t('choice-mode', { mode: modeName(t, mode), shape: describeMode(t, mode) });
}

export function difficultyChoice(t: Translate, level: number): string {
  const isEasiest = level === DIFFICULTY_LIMITS.length - 1;
  const id = level === 0 ? 'difficulty-hardest' : isEasiest ? 'difficulty-easiest' : 'difficulty';
  return t(id, { level, count: DIFFICULTY_LIMITS[level] ?? 0 });
}

export function usualLimit(t: Translate, limit: number | null): string {
  return limit === null ? t('difficulty-usual-unlimited') : t('difficulty-usual', { count: limit });
}

/** What the two marks of the rules' feedback are called. */
export function markNames(t: Translate, { feedback }: Rules): readonly [rightPlace: string, wrongPlace: string] {
  return [t(`mark-${feedback}-exact`), t(`mark-${feedback}-near`)];
}

/** A game, or a mode if `kind` is undefined. */
export type RulesSubject = Pick<Board, 'mode' | 'rules' | 'limit' | 'strict' | 'devious' | 'practice'> & {
  readonly kind: Game['kind'] | undefined;
};

/** What sets a game apart from a plain solo one. */
export function specialRules(t: Translate, { kind, mode, strict, devious, practice }: RulesSubject): string[] {
  const ids = [
    kind && KIND_WORDS[kind].rule,
    strict && 'rules-strict',
    devious && 'rules-devious',
    practice && 'rules-practice',
    mode === CUSTOM && 'rules-custom',
  ] as const;
  return ids.flatMap((id) => (id ? t(id) : []));
}

export function aimOf(t: Translate, subject: RulesSubject): string[] {
  const { kind, rules, limit } = subject;
  const allowed = limit === null ? t('rules-unlimited') : t('rules-limit', { count: limit });
  return [
    t((kind && KIND_WORDS[kind].aim) ?? 'rules-aim', { shape: describeCode(t, rules) }),
    ...(kind && !takesGuesses({ kind }) ? [] : [allowed]),
    ...(rules.symbols === 'colors' ? [t('rules-colors', { list: listColors(t, rules) })] : []),
    ...specialRules(t, subject),
  ];
}

export function scoringText(t: Translate, rules: Rules, marks: readonly [string, string], inTiles: boolean): string[] {
  const { symbols, feedback } = rules;
  const [exact, near] = markNames(t, rules);
  const mark = (shown: string, name: string): string => {
    if (shown === name) return `**${name}**:`;
    return feedback === 'bulls' || (feedback === 'pegs' && inTiles) ? `${shown} (${name})` : shown;
  };
  return [
    t('rules-scoring'),
    t('rules-exact', { symbols, mark: mark(marks[0], exact) }),
    t('rules-near', { symbols, mark: mark(marks[1], near) }),
    t('rules-once', { symbols }),
  ];
}

/** Says of each symbol of the guess what it earned. */
export function explainExample(t: Translate, rules: Rules, { code, clue }: Example): string[] {
  const unmatched = [...code].filter((symbol, place) => clue.guess[place] !== symbol);
  const earned = (symbol: string, place: number): 'exact' | 'near' | 'surplus' | 'absent' => {
    if (code[place] === symbol) return 'exact';
    if (!unmatched.includes(symbol)) return code.includes(symbol) ? 'surplus' : 'absent';
    unmatched.splice(unmatched.indexOf(symbol), 1);
    return 'near';
  };
  return [...clue.guess].map((symbol, place) => {
    const name = rules.symbols === 'colors' ? capitalize(colorName(t, symbol)) : typed(t, rules, symbol);
    return `- ${t(`rules-example-${earned(symbol, place)}`, { symbol: name })}`;
  });
}

export function exampleLines(t: Translate, code: string, guess: string): string[] {
  return [t('rules-example'), t('rules-example-code', { code }), t('rules-example-guess', { guess })];
}

export function howToType(t: Translate, rules: Rules, { clue }: Example): string {
  return `\`/guess ${formatCode(rules, clue.guess, t.language)}\``;
}

export function rulesFootnote(t: Translate, { kind, mode, rules }: RulesSubject, example: Example): string {
  const command = howToType(t, rules, example);
  if (!kind) return t('rules-how-to-begin', { start: `\`/mastermind start mode:${mode}\``, command });
  return takesGuesses({ kind }) ? t('rules-how', { command }) : t('rules-how-crack');
}
