import type { Person } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import * as text from '../locales/board.ts';
import type { ControlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { isShared, takesGuesses } from '../service/kind.ts';
import type { Ending } from '../service/moves.ts';
import type { Menu } from './board-controls.ts';
import { finishedRow, menuRows, playRows } from './board-controls.ts';
import { cardMessage, paragraphs, roomIn } from './card.ts';
import type { Message, Row } from './components.ts';
import { labelled, row, TINTS } from './components.ts';
import { crackControls, crackWords } from './crack.ts';
import { numberedRow, pageButtons, pageOf } from './history.ts';
import { type Display, showCode, showDraft, showLegend } from './pegs.ts';

export interface BoardOptions {
  readonly display: Display;
  /** A line above the board, in place of the welcome. */
  readonly lead?: string;
  /** The pegs on the viewer's pad. A shared board has a pad only when this is given. */
  readonly draft?: Code;
  readonly page?: number;
  /** Shows what is behind More, with those of these controls that the viewer may use. */
  readonly menu?: Menu;
  /** The button for a newer game that waits behind this one. */
  readonly newer?: ControlId;
  /** For the player whose move has just ended the game. */
  readonly ended?: { readonly ending: Ending; readonly player: Person };
}

export function revealLine({ rules, code }: Board, display: Display): string {
  return text.codeLine(code === undefined ? undefined : showCode(rules, code, display));
}

export function tintOf({ verdict }: Board): number {
  return verdict === 'win' ? TINTS.won : verdict === 'loss' ? TINTS.lost : TINTS.plain;
}

export function footerOf(board: Board, display: Display): string {
  const made = board.turns.length + ('asking' in board && board.asking && !board.end ? 1 : 0);
  const legend = showLegend(board.rules, display);
  return made === 0 ? legend : `${text.progress(made, board.limit)} · ${legend}`;
}

/** What a board says above its guesses, and below them. */
type Words = [headline: string[], below: string[]];

function endWords(board: Board, { display, ended }: BoardOptions): Words {
  const result = board.end?.outcome === 'won' ? text.solvedLine(board) : `**${text.summary(board)}**`;
  const headline = [...text.lastFeedback(board), result, ...text.verdictLine(board), revealLine(board, display)];
  return [headline, [text.timeLine(board), ...(ended ? text.endingLines(board, ended.ending, ended.player) : [])]];
}

function runningWords(board: Board, draft: Code | undefined, { display, lead }: BoardOptions): Words {
  const { rules, code, turns } = board;
  const welcome = [...(lead ? [] : [text.WELCOME]), ...text.howToPlay(board, draft !== undefined)];
  return [
    turns.length === 0 ? welcome : text.lastFeedback(board),
    [
      ...(turns.length === 0 ? text.conditions(board) : []),
      ...(code === undefined ? [] : [text.practiceCode(showCode(rules, code, display))]),
      ...(draft === undefined ? [] : [text.draftLine(showDraft(rules, draft, display))]),
    ],
  ];
}

/** The whole of a game: its history, where it stands, and what can be pressed. */
export function boardMessage(board: Board, options: BoardOptions): Message {
  const { display, lead, menu } = options;
  const crack = takesGuesses(board) ? undefined : board;
  const draft = board.rules.symbols === 'colors' ? (options.draft ?? (isShared(board) ? undefined : '')) : undefined;
  const [headline, below] = crack
    ? crackWords(crack, display)
    : board.end
      ? endWords(board, options)
      : runningWords(board, draft, options);
  const card = {
    headline: paragraphs(lead ? [lead] : [], headline),
    title: text.title(board),
    body: below.join('\n'),
    color: tintOf(board),
    footer: footerOf(board, display),
  };
  const page = pageOf(board.turns.length, options.page ?? 0, roomIn(card, display), (index) =>
    numberedRow(board, index, display),
  );
  const controls = (): Row[] => {
    if (board.end) return [...pageButtons(page, 'page', board.id), finishedRow(board)];
    if (menu) return [...pageButtons(page, 'page', board.id), ...menuRows(board, menu, crack ? undefined : draft)];
    return crack ? crackControls(crack, display) : playRows(board, draft, display);
  };
  const offers = options.newer ? [row(labelled(options.newer))] : [];
  return {
    ...cardMessage({ ...card, body: paragraphs(page.lines, below) }, display),
    components: [...offers, ...controls()],
  };
}
