import { ButtonStyle } from 'discord-api-types/v10';
import { type Board, KINDS } from '../game/game.ts';
import { summary, timeLine, title } from '../locales/board.ts';
import { LABELS } from '../locales/common.ts';
import { footerOf, revealLine, tintOf } from './board.ts';
import { button, controlId, type Message, row } from './components.ts';
import { historyLines, pageHeading, pageOf, paragraphs } from './history.ts';
import { type Display, showFeedback } from './pegs.ts';

/** A finished private game, for the channel. Where others play the same code it has the feedback alone. */
export function shareMessage(board: Board, display: Display): Message {
  const { contested } = KINDS[board.kind];
  const page = pageOf(board.turns.length, 0);
  const grid = board.turns.slice(page.from).map((turn) => showFeedback(board.rules, turn, display));
  const description = paragraphs(contested ? [...pageHeading(page), ...grid] : historyLines(board, page, display), [
    `**${summary(board)}**`,
    ...(contested ? [] : [revealLine(board, display)]),
    timeLine(board),
  ]);
  const join =
    board.kind === 'daily'
      ? button(LABELS.daily, controlId('daily', board.mode), ButtonStyle.Primary)
      : button(LABELS.start, controlId('start', board.mode), ButtonStyle.Primary);
  return {
    embeds: [{ title: title(board), description, color: tintOf(board), footer: footerOf(board, display) }],
    components: [row(join)],
  };
}
