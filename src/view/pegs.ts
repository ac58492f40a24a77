import type { APIMessageComponentEmoji } from 'discord-api-types/v10';
import { COLORS } from '../game/colors.ts';
import { formatCode, hasNumberedPegs } from '../game/notation.ts';
import { type Code, MODES, type Rules } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import type { Settings } from '../service/players.ts';
import type { Translate } from './catalogues.ts';
import { capitalize } from './formats.ts';
import { colorName, colorNames, typed } from './text/common.ts';
import { markNames } from './text/rules.ts';
import { badgeTile, HOLE_TILE, keyTile } from './tiles.ts';
import type { UploadedTiles } from './uploaded-tiles.ts';

/** Words alone, standard emoji, or tiles for the rules that they cover and standard emoji for the rest. */
export type Display = Settings['display'] | UploadedTiles;

type Marks = readonly [rightPlace: string, wrongPlace: string];

/** No standard emoji looks like a black peg on a dark theme, so peg games use the same marks as digit games. */
const MARKS = { numbers: ['✅', '🔶'], pegs: ['✅', '🔶'], bulls: ['🐂', '🐄'] } as const;
/** Discord shows no custom emoji in a footer, so these replace the tiles there. */
const TILE_LIKENESSES = { numbers: ['🟢', '🔶'], pegs: undefined, bulls: MARKS.bulls } as const;
/** It is as wide as any emoji, so rows line up, but it draws little attention. */
const BLANK = '▫️';
const KEYCAP = '\ufe0f\u20e3';
/** Keeps two lettered emoji from becoming a flag, and two marked spans from becoming one. */
const APART = '\u200b';
export const THIN_GAP = '\u2009';
const LETTER_TO_EMOJI = 0x1f1e6 - 'a'.charCodeAt(0);

export function tilesFor(t: Translate, rules: Rules, display: Display): UploadedTiles | undefined {
  return typeof display === 'object' && display.covers(rules, hasNumberedPegs(t.language)) ? display : undefined;
}

/** Whether a score is written as text. Some languages write bulls and cows in a notation such as 1A2B. */
export function scoresInWords(t: Translate, rules: Rules, display: Display): boolean {
  return display === 'text' || (rules.feedback === 'bulls' && t('bulls-style') === 'notation');
}

export function marksOf(t: Translate, rules: Rules, display: Display): Marks {
  if (scoresInWords(t, rules, display)) return markNames(t, rules);
  const { feedback } = rules;
  const tiles = tilesFor(t, rules, display);
  if (!tiles) return MARKS[feedback];
  const mark = (place: keyof Feedback, key: string): string =>
    tiles.markup(feedback === 'pegs' ? keyTile(key) : badgeTile(feedback, place, 1)) ?? '';
  return [mark('exact', 'b'), mark('near', 'w')];
}

export function symbolLabel(t: Translate, rules: Rules, symbol: string): string {
  return formatCode(rules, symbol, t.language).toUpperCase();
}

function circleOf(symbol: string): string {
  return COLORS[Number(symbol) - 1]?.emoji[0] ?? '';
}

function standardSymbol(t: Translate, rules: Rules, symbol: string): string {
  if (rules.symbols === 'digits') return symbol + KEYCAP;
  if (rules.symbols === 'colors') return circleOf(symbol);
  if (rules.alphabet !== MODES.words.rules.alphabet) return `\`${symbolLabel(t, rules, symbol)}\`${APART}`;
  return String.fromCodePoint(symbol.charCodeAt(0) + LETTER_TO_EMOJI) + APART;
}

/** The spaces on both sides make up the width of an emoji. */
function struckOut(label: string): string {
  const space = /\d/.test(label) ? '\u2004' : /[MW]/.test(label) ? '\u200a' : '\u2005';
  return `${space}~~${label}~~${space}`;
}

/** The symbols as pictures, with those that are crossed out dimmed. */
export function showSymbols(t: Translate, rules: Rules, code: Code, display: Display, crossed = ''): string {
  const tiles = tilesFor(t, rules, display);
  const numbered = hasNumberedPegs(t.language);
  let shown = '';
  for (const symbol of code) {
    const dimmed = crossed.includes(symbol);
    shown +=
      tiles?.symbol(rules, symbol, dimmed, numbered)?.markup ??
      (dimmed ? struckOut(symbolLabel(t, rules, symbol)) : standardSymbol(t, rules, symbol));
  }
  return shown;
}

/** A code as it is typed, after its coloured pegs if it has any. */
export function spellCode(t: Translate, rules: Rules, code: Code, display: Display, crossed?: string): string {
  if (rules.symbols !== 'colors' || display === 'text') return typed(t, rules, code);
  return `${showSymbols(t, rules, code, display, crossed)} ${typed(t, rules, code)}`;
}

/** Standard circles differ by colour alone, so their letters follow them. */
export function needsLetters(t: Translate, rules: Rules, display: Display): boolean {
  return rules.symbols === 'colors' && !tilesFor(t, rules, display);
}

/** A code for a sentence. */
export function showCode(t: Translate, rules: Rules, code: Code, display: Display): string {
  return (tilesFor(t, rules, display) ? showSymbols : spellCode)(t, rules, code, display);
}

/** A half-entered guess, with a hole for each symbol to come. */
export function showDraft(t: Translate, rules: Rules, draft: Code, display: Display, crossed?: string): string {
  const letters = `\`${formatCode(rules, draft, t.language).padEnd(rules.length, '_')}\``;
  if (display === 'text') return letters;
  const hole = tilesFor(t, rules, display)?.markup(HOLE_TILE) ?? BLANK;
  const shown = showSymbols(t, rules, draft, display, crossed) + hole.repeat(rules.length - draft.length);
  return needsLetters(t, rules, display) ? `${shown} ${letters}` : shown;
}

/** Three keys with a picture and a longer name than this wrap on the narrowest phone. */
const LONGEST_KEY_NAME = 4;

/** A colour's name, or where pegs go by number and the names would wrap the pad, its number. */
export function colorKeyLabel(t: Translate, rules: Rules, symbol: string, display: Display): string {
  const byNumber =
    hasNumberedPegs(t.language) &&
    display !== 'text' &&
    colorNames(t, rules.alphabet).some(({ length }) => length > LONGEST_KEY_NAME);
  return byNumber ? symbol : capitalize(colorName(t, symbol));
}

/** The picture on a symbol's button. Without tiles only a colour has one. */
export function keyEmoji(
  t: Translate,
  rules: Rules,
  symbol: string,
  display: Display,
  crossed: string,
): APIMessageComponentEmoji | undefined {
  const tiles = tilesFor(t, rules, display);
  if (!tiles) return rules.symbols === 'colors' && display !== 'text' ? { name: circleOf(symbol) } : undefined;
  const numbered = hasNumberedPegs(t.language);
  const dimmed = crossed.includes(symbol) ? tiles.symbol(rules, symbol, true, numbered) : undefined;
  return (dimmed ?? tiles.symbol(rules, symbol, false, numbered))?.emoji;
}

export function showFeedback(t: Translate, rules: Rules, feedback: Feedback, display: Display): string {
  const { exact, near } = feedback;
  if (scoresInWords(t, rules, display)) return t(`score-${rules.feedback}`, { exact, near });
  const tiles = tilesFor(t, rules, display);
  if (tiles) return tiles.score(rules, feedback);
  const [right, wrong] = MARKS[rules.feedback];
  return `${exact ? right : BLANK}${exact}${THIN_GAP}${near ? wrong : BLANK}${near}`;
}

export function showLegend(t: Translate, rules: Rules, display: Display): string {
  const marks = (tilesFor(t, rules, display) ? TILE_LIKENESSES : MARKS)[rules.feedback];
  if (marks && !scoresInWords(t, rules, display)) return t('legend', { exact: marks[0], near: marks[1] });
  const [exact, near] = markNames(t, rules);
  return t('legend-named', { exact, near });
}
