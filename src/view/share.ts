import { ButtonStyle } from 'discord-api-types/v10';
import type { Turn } from '../game/game.ts';
import type { Board } from '../service/games.ts';
import { kindOf } from '../service/kind.ts';
import { footerOf, revealLine, tintOf } from './board.ts';
import { startLike } from './board-controls.ts';
import { cardMessage, paragraphs, roomIn } from './card.ts';
import type { Translate } from './catalogues.ts';
import type { Message } from './components.ts';
import { labelled, row } from './components.ts';
import { numberedRow, pageOf } from './history.ts';
import { type Display, showFeedback } from './pegs.ts';
import { summary, timeLine, title } from './text/board.ts';

/** A finished private game, to post in the channel. If others play the same code, it shows only the feedback. */
export function shareMessage(t: Translate, board: Board, display: Display): Message {
  const { contested } = kindOf(board);
  const card = {
    headline: `**${summary(t, board)}**`,
    title: title(t, board),
    body: [...(contested ? [] : [revealLine(t, board, display)]), timeLine(t, board)].join('\n'),
    color: tintOf(board),
    footer: footerOf(t, board, display, true),
  };
  const page = pageOf(t, board.turns.length, 0, roomIn(card, display), (index) =>
    contested
      ? showFeedback(t, board.rules, board.turns[index] as Turn, display)
      : numberedRow(t, board, index, display),
  );
  const invitation = kindOf(board).invitation?.(board);
  return {
    ...cardMessage({ ...card, body: paragraphs(page.lines, [card.body]) }, display),
    components: [row(invitation ? labelled(t, invitation, ButtonStyle.Primary) : startLike(t, board))],
  };
}
