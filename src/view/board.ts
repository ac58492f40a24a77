import type { APIEmbed } from 'discord-api-types/v10';
import { type Board, isShared, type Person } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import * as text from '../locales/board.ts';
import { duelProgress } from '../locales/duel.ts';
import type { Ending } from '../play/ending.ts';
import { boardControls } from './board-controls.ts';
import { type Message, TINTS } from './components.ts';
import { crackControls, crackLines } from './crack.ts';
import { historyLines, pageButtons, pageOf, paragraphs } from './history.ts';
import { type Display, showCode, showDraft, showLegend } from './pegs.ts';

export interface BoardOptions {
  readonly display: Display;
  /** A line above the board, in place of the welcome. */
  readonly lead?: string;
  /** The pegs on the viewer's pad. A shared board has a pad only when this is given. */
  readonly draft?: Code;
  readonly page?: number;
  /** For the player whose move has just ended the game. */
  readonly ended?: { readonly ending: Ending; readonly player: Person };
}

export function revealLine({ rules, code }: Board, display: Display): string {
  return text.codeLine(code === undefined ? undefined : showCode(rules, code, display));
}

export function tintOf({ end }: Board): number {
  return end ? TINTS[end.outcome === 'won' ? 'won' : 'lost'] : TINTS.plain;
}

export function footerOf(board: Board, display: Display): APIEmbed['footer'] {
  const made = board.turns.length + (board.asking !== undefined && !board.end ? 1 : 0);
  const legend = showLegend(board.rules, display);
  return { text: made === 0 ? legend : `${text.progress(made, board.limit)} · ${legend}` };
}

function endLines(board: Board, { display, ended }: BoardOptions): string[] {
  return [
    ...text.lastFeedback(board),
    board.end?.outcome === 'won' ? text.winLine(board) : `**${text.summary(board)}**`,
    revealLine(board, display),
    text.timeLine(board),
    ...(ended?.ending.duel ? [duelProgress(ended.ending.duel)] : []),
    ...(ended ? text.endingLines(board, ended.ending, ended.player) : []),
  ];
}

function runningLines(board: Board, draft: Code | undefined, display: Display): string[] {
  const { rules, code } = board;
  return [
    ...text.lastFeedback(board),
    ...(code === undefined ? [] : [text.practiceCode(showCode(rules, code, display))]),
    ...(draft === undefined ? [] : [text.draftLine(showDraft(rules, draft, display))]),
  ];
}

/** The whole of a game: its history, where it stands, and what can be pressed. */
export function boardMessage(board: Board, options: BoardOptions): Message {
  const { display, lead } = options;
  const crack = board.kind === 'crack';
  const padded = board.rules.symbols === 'colors' ? (options.draft ?? (isShared(board) ? undefined : '')) : undefined;
  const page = pageOf(board.turns.length, options.page ?? 0);
  const intro =
    page.total === 0 && !board.end && !crack
      ? [lead ?? text.WELCOME, ...text.howToPlay(board, padded !== undefined)]
      : undefined;
  const standing = (): string[] => (board.end ? endLines(board, options) : runningLines(board, padded, display));
  const description = paragraphs(
    intro ?? (lead === undefined ? [] : [lead]),
    historyLines(board, page, display),
    crack ? crackLines(board, display) : standing(),
  );
  return {
    embeds: [{ title: text.title(board), description, color: tintOf(board), footer: footerOf(board, display) }],
    components: [
      ...(crack ? crackControls(board, display) : boardControls(board, padded, display)),
      ...pageButtons(page, 'page', board.id),
    ],
  };
}
