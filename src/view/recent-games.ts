import { summary, title } from '../locales/board.ts';
import { relativeTime } from '../locales/common.ts';
import { truncate, withoutMarkdown } from '../locales/escape.ts';
import { HISTORY_TEXT } from '../locales/review.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { cardMessage, roomAfter, roomIn } from './card.ts';
import { type Message, selectRow } from './components.ts';
import type { Display } from './pegs.ts';

/** About one screen of a phone. */
const MOST_LISTED = 8;
const LONGEST_OPTION = 100;

function optionText(text: string): string {
  return truncate(withoutMarkdown(text), LONGEST_OPTION);
}

/** It names no code and no guess, since others may still be playing a daily or a duel. */
export function recentGamesMessage(boards: readonly Board[], display: Display): Message {
  if (boards.length === 0) return { content: HISTORY_TEXT.empty };
  const card = { headline: HISTORY_TEXT.headline, title: HISTORY_TEXT.title, body: HISTORY_TEXT.older };
  let room = roomIn(card, display);
  const entries = boards.slice(0, MOST_LISTED).flatMap((board, index) => {
    const entry = `\`${index + 1}.\` **${title(board)}**\n${summary(board)} ${relativeTime(board.end?.at ?? board.movedAt)}`;
    room = roomAfter(room, entry);
    return room.characters < 0 ? [] : entry;
  });
  const options = boards.map((board, index) => ({
    label: optionText(`${index + 1}. ${title(board)}`),
    description: optionText(summary(board)),
    value: board.id,
  }));
  const body = [...entries, ...(entries.length < boards.length ? [HISTORY_TEXT.older] : [])].join('\n\n');
  return {
    ...cardMessage({ ...card, body }, display),
    components: [selectRow(controlId('history'), HISTORY_TEXT.placeholder, options)],
  };
}
