import type { Person } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import type { ControlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { isShared, takesGuesses } from '../service/kind.ts';
import type { Ending } from '../service/moves.ts';
import type { Menu } from './board-controls.ts';
import { finishedRow, menuRows, playRows } from './board-controls.ts';
import { type Card, cardMessage, paragraphs, type Room, roomIn } from './card.ts';
import type { Phrase, Translate } from './catalogues.ts';
import { worded } from './catalogues.ts';
import type { Message, Row } from './components.ts';
import { labelled, row, TINTS } from './components.ts';
import { crackControls, crackWords } from './crack.ts';
import { mostElementsInRow, numberedRow, type Page, pageButtons, pageOf, rowNumber } from './history.ts';
import { noteRows } from './notes.ts';
import { type Display, showDraft, showLegend, spellCode, tilesFor } from './pegs.ts';
import * as text from './text/board.ts';

const GUESSES_WITH_LEGEND = 2;
/** Enough for the time and a record under any name. */
const ENDING: Room = { elements: 20, characters: 400 };

export interface BoardOptions {
  readonly display: Display;
  /** A line above the board, in place of the welcome. */
  readonly lead?: Phrase;
  /** The pegs on the viewer's pad. A shared board has a pad only when this is given. */
  readonly draft?: Code;
  readonly page?: number;
  /** Shows what is behind More, with those of these controls that the viewer may use. */
  readonly menu?: Menu;
  /** The symbols that the viewer has crossed out. */
  readonly crossed?: string;
  /** Shows the keys of Notes, on the page that has this symbol. */
  readonly notesAt?: string;
  /** The button for a newer game that waits behind this one. */
  readonly newer?: ControlId;
  /** For the player whose move has just ended the game. */
  readonly ended?: { readonly ending: Ending; readonly player: Person };
}

export function revealLine(t: Translate, { rules, code }: Board, display: Display): string {
  return text.codeLine(t, code === undefined ? undefined : spellCode(t, rules, code, display));
}

export function tintOf({ verdict }: Board): number {
  return verdict === 'win' ? TINTS.won : verdict === 'loss' ? TINTS.lost : TINTS.plain;
}

/**
 * The legend is dropped after the first guesses, when the player has learnt it. It stays in the text display, and on a
 * board shared with others.
 */
export function footerOf(t: Translate, board: Board, display: Display, forOthers = false): string {
  const made = board.turns.length + (!takesGuesses(board) && board.asking && !board.end ? 1 : 0);
  if (made === 0 && !board.end && takesGuesses(board)) return text.allowance(t, board.limit);
  const legend = showLegend(t, board.rules, display);
  if (made === 0) return legend;
  const progress = text.progress(t, made, board.limit);
  return forOthers || display === 'text' || made <= GUESSES_WITH_LEGEND ? [progress, legend].join(' · ') : progress;
}

/** What a board says above its guesses, and below them. */
type Words = [headline: string[], below: string[]];

function endWords(t: Translate, board: Board, { display, ended }: BoardOptions): Words {
  const result = board.end?.outcome === 'won' ? text.solvedLine(t, board) : `**${text.summary(t, board)}**`;
  const headline = [
    ...text.lastFeedback(t, board),
    result,
    ...text.verdictLine(t, board),
    revealLine(t, board, display),
  ];
  return [
    headline,
    [text.timeLine(t, board), ...(ended ? text.endingLines(t, board, ended.ending, ended.player) : [])],
  ];
}

function runningWords(t: Translate, board: Board, draft: Code | undefined, options: BoardOptions): Words {
  const { rules, code, turns } = board;
  const { display, lead, crossed = '', notesAt } = options;
  const inWords = display === 'text';
  const isNew = turns.length === 0;
  const padShowsLetters = draft !== undefined && tilesFor(t, rules, display) !== undefined;
  return [
    isNew
      ? [...(lead ? [] : [t('board-welcome')]), ...text.howToPlay(t, board, draft !== undefined)]
      : text.lastFeedback(t, board),
    [
      ...text.timeLeft(t, board),
      ...(isNew ? text.conditions(t, board, padShowsLetters) : []),
      ...(code === undefined ? [] : [t('board-practice', { code: spellCode(t, rules, code, display) })]),
      ...(crossed && (inWords || notesAt !== undefined) ? [text.crossedLine(t, rules, crossed)] : []),
      ...(!crossed && notesAt !== undefined ? [t('board-how-to-note')] : []),
      ...(inWords && draft !== undefined ? [t('board-draft', { guess: showDraft(t, rules, draft, display) })] : []),
    ],
  ];
}

/** The row of the guess to come: the pad's draft, the bot's question, or on a new board holes alone. */
function nextRow(t: Translate, board: Board, draft: Code | undefined, { display, crossed }: BoardOptions): string[] {
  const { rules, turns, end } = board;
  if (end || display === 'text') return [];
  const next = takesGuesses(board) ? (draft ?? (turns.length === 0 ? '' : undefined)) : board.asking;
  if (next === undefined) return [];
  return [`${rowNumber(board, turns.length)}${showDraft(t, rules, next, display, crossed)}`];
}

/**
 * The player's record is shown only as the game ends, but every page reserves room for it. Otherwise the pages would
 * break at different rows, and one row could be on none.
 */
function roomForRows(board: Board, card: Card, display: Display): Room {
  if (!board.end) {
    const { elements, characters } = roomIn(card, display);
    const fits = (board.turns.length + 1) * mostElementsInRow(board) <= elements;
    return { elements: fits ? Infinity : elements, characters };
  }
  const { elements, characters } = roomIn({ ...card, body: '' }, display);
  return { elements: elements - ENDING.elements, characters: characters - ENDING.characters };
}

function controlsOf(t: Translate, board: Board, draft: Code | undefined, page: Page, options: BoardOptions): Row[] {
  const { display, menu, crossed = '', notesAt } = options;
  const crack = takesGuesses(board) ? undefined : board;
  if (board.end) return [...pageButtons(t, page, 'page', board.id), finishedRow(t, board)];
  if (menu) return [...pageButtons(t, page, 'page', board.id), ...menuRows(t, board, menu, crack ? undefined : draft)];
  if (crack) return crackControls(t, crack, display);
  if (notesAt !== undefined) return noteRows(t, board, { crossed, at: notesAt, draft }, display);
  return playRows(t, board, draft, display, crossed);
}

/** The whole of a game: its history, where it stands, and what can be pressed. */
export function boardMessage(t: Translate, board: Board, options: BoardOptions): Message {
  const { display, lead, crossed } = options;
  const crack = takesGuesses(board) ? undefined : board;
  const draft = board.rules.symbols === 'colors' ? (options.draft ?? (isShared(board) ? undefined : '')) : undefined;
  const [headline, below] = crack
    ? crackWords(t, crack, display)
    : board.end
      ? endWords(t, board, options)
      : runningWords(t, board, draft, options);
  const next = nextRow(t, board, draft, options);
  const card = {
    headline: paragraphs(lead ? [worded(t, lead)] : [], headline),
    title: text.title(t, board),
    body: paragraphs(next, below),
    color: tintOf(board),
    footer: footerOf(t, board, display),
  };
  const page = pageOf(t, board.turns.length, options.page ?? 0, roomForRows(board, card, display), (index) =>
    numberedRow(t, board, index, display, crossed),
  );
  const offer = options.newer ?? options.ended?.ending.epilogue?.offer;
  const offers = offer ? [row(labelled(t, offer))] : [];
  card.body = paragraphs(page.number === 0 ? [...page.lines, ...next] : page.lines, below);
  const { content, embeds } = cardMessage(card, display);
  return { content, embeds, components: [...offers, ...controlsOf(t, board, draft, page, options)] };
}
