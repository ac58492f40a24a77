import type { APIMessageComponentEmoji } from 'discord-api-types/v10';
import { COLORS } from '../game/colors.ts';
import { formatCode } from '../game/notation.ts';
import { type Code, MODES, type Rules } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import { count, typed } from '../locales/common.ts';
import { FEEDBACK_NAMES, legend } from '../locales/rules.ts';
import type { Settings } from '../service/players.ts';
import { badgeTile, HOLE_TILE, keyTile } from './tiles.ts';
import type { UploadedTiles } from './uploaded-tiles.ts';

/** Words alone, standard emoji, or tiles for the rules that they cover and standard emoji for the rest. */
export type Display = Settings['display'] | UploadedTiles;

type Marks = readonly [rightPlace: string, wrongPlace: string];

/** No standard emoji is a black peg that shows on a dark theme, so pegs are counted as digits are. */
const MARKS = { numbers: ['✅', '🔶'], pegs: ['✅', '🔶'], bulls: ['🐂', '🐄'] } as const;
/** A footer draws no tile, so these stand for them there. */
const TILE_LIKENESSES = { numbers: ['🟢', '🔶'], pegs: undefined, bulls: MARKS.bulls } as const;
/** As wide as any emoji, so that rows line up, and far quieter. */
const BLANK = '▫️';
const KEYCAP = '\ufe0f\u20e3';
/** Keeps two lettered emoji from becoming a flag, and two marked spans from becoming one. */
const APART = '\u200b';
export const THIN_GAP = '\u2009';
const LETTER_TO_EMOJI = 0x1f1e6 - 'a'.charCodeAt(0);

export function tilesFor(rules: Rules, display: Display): UploadedTiles | undefined {
  return typeof display === 'object' && display.covers(rules) ? display : undefined;
}

export function marksOf(rules: Rules, display: Display): Marks {
  const { feedback } = rules;
  const tiles = tilesFor(rules, display);
  if (!tiles) return (display === 'text' ? FEEDBACK_NAMES : MARKS)[feedback];
  const mark = (place: keyof Feedback, key: string): string =>
    tiles.markup(feedback === 'pegs' ? keyTile(key) : badgeTile(feedback, place, 1)) ?? '';
  return [mark('exact', 'b'), mark('near', 'w')];
}

export function symbolLabel(rules: Rules, symbol: string): string {
  return formatCode(rules, symbol).toUpperCase();
}

function circleOf(symbol: string): string {
  return COLORS[Number(symbol) - 1]?.emoji[0] ?? '';
}

function standardSymbol(rules: Rules, symbol: string): string {
  if (rules.symbols === 'digits') return symbol + KEYCAP;
  if (rules.symbols === 'colors') return circleOf(symbol);
  if (rules.alphabet !== MODES.words.rules.alphabet) return `\`${symbolLabel(rules, symbol)}\`${APART}`;
  return String.fromCodePoint(symbol.charCodeAt(0) + LETTER_TO_EMOJI) + APART;
}

/** The spaces on both sides make up the width of an emoji. */
function struckOut(label: string): string {
  const space = /\d/.test(label) ? '\u2004' : /[MW]/.test(label) ? '\u200a' : '\u2005';
  return `${space}~~${label}~~${space}`;
}

/** The symbols as pictures, with those that are crossed out dimmed. */
export function showSymbols(rules: Rules, code: Code, display: Display, crossed = ''): string {
  const tiles = tilesFor(rules, display);
  let shown = '';
  for (const symbol of code) {
    const dimmed = crossed.includes(symbol);
    shown +=
      tiles?.symbol(rules, symbol, dimmed)?.markup ??
      (dimmed ? struckOut(symbolLabel(rules, symbol)) : standardSymbol(rules, symbol));
  }
  return shown;
}

/** A code as it is typed, after its coloured pegs if it has any. */
export function spellCode(rules: Rules, code: Code, display: Display, crossed?: string): string {
  if (rules.symbols !== 'colors' || display === 'text') return typed(rules, code);
  return `${showSymbols(rules, code, display, crossed)} ${typed(rules, code)}`;
}

/** Standard circles differ by colour alone, so their letters follow them. */
export function needsLetters(rules: Rules, display: Display): boolean {
  return rules.symbols === 'colors' && !tilesFor(rules, display);
}

/** A code for a sentence. */
export function showCode(rules: Rules, code: Code, display: Display): string {
  return (tilesFor(rules, display) ? showSymbols : spellCode)(rules, code, display);
}

/** A half-entered guess, with a hole for each symbol to come. */
export function showDraft(rules: Rules, draft: Code, display: Display, crossed?: string): string {
  const letters = `\`${formatCode(rules, draft).padEnd(rules.length, '_')}\``;
  if (display === 'text') return letters;
  const hole = tilesFor(rules, display)?.markup(HOLE_TILE) ?? BLANK;
  const shown = showSymbols(rules, draft, display, crossed) + hole.repeat(rules.length - draft.length);
  return needsLetters(rules, display) ? `${shown} ${letters}` : shown;
}

/** The picture on a symbol's button. Without tiles only a colour has one. */
export function keyEmoji(
  rules: Rules,
  symbol: string,
  display: Display,
  crossed: string,
): APIMessageComponentEmoji | undefined {
  const tiles = tilesFor(rules, display);
  if (!tiles) return rules.symbols === 'colors' && display !== 'text' ? { name: circleOf(symbol) } : undefined;
  return (tiles.symbol(rules, symbol, crossed.includes(symbol)) ?? tiles.symbol(rules, symbol, false))?.emoji;
}

export function showFeedback(rules: Rules, feedback: Feedback, display: Display): string {
  const tiles = tilesFor(rules, display);
  if (tiles) return tiles.score(rules, feedback);
  const { exact, near } = feedback;
  const [right, wrong] = marksOf(rules, display);
  if (display !== 'text') return `${exact ? right : BLANK}${exact}${THIN_GAP}${near ? wrong : BLANK}${near}`;
  return rules.feedback === 'bulls'
    ? `${count(exact, right)}, ${count(near, wrong)}`
    : `${exact} ${right}, ${near} ${wrong}`;
}

export function showLegend(rules: Rules, display: Display): string {
  const marks = (tilesFor(rules, display) ? TILE_LIKENESSES : MARKS)[rules.feedback];
  const [right, wrong] = FEEDBACK_NAMES[rules.feedback];
  return marks && display !== 'text' ? legend(marks[0], marks[1]) : legend(`${right}:`, `${wrong}:`);
}
