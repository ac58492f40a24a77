import { ButtonStyle } from 'discord-api-types/v10';
import type { Turn } from '../game/game.ts';
import { summary, timeLine, title } from '../locales/board.ts';
import type { Board } from '../service/games.ts';
import { kindOf } from '../service/kind.ts';
import { footerOf, revealLine, tintOf } from './board.ts';
import { startLike } from './board-controls.ts';
import { cardMessage, paragraphs, roomIn } from './card.ts';
import type { Message } from './components.ts';
import { labelled, row } from './components.ts';
import { numberedRow, pageOf } from './history.ts';
import { type Display, showFeedback } from './pegs.ts';

/** A finished private game, for the channel. Where others play the same code it has the feedback alone. */
export function shareMessage(board: Board, display: Display): Message {
  const { contested } = kindOf(board);
  const card = {
    headline: `**${summary(board)}**`,
    title: title(board),
    body: [...(contested ? [] : [revealLine(board, display)]), timeLine(board)].join('\n'),
    color: tintOf(board),
    footer: footerOf(board, display, true),
  };
  const page = pageOf(board.turns.length, 0, roomIn(card, display), (index) =>
    contested ? showFeedback(board.rules, board.turns[index] as Turn, display) : numberedRow(board, index, display),
  );
  const invitation = kindOf(board).invitation?.(board);
  return {
    ...cardMessage({ ...card, body: paragraphs(page.lines, [card.body]) }, display),
    components: [row(invitation ? labelled(invitation, ButtonStyle.Primary) : startLike(board))],
  };
}
