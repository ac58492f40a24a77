import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { cardMessage, roomAfter, roomIn } from './card.ts';
import type { Translate } from './catalogues.ts';
import { type Message, selectRow } from './components.ts';
import { truncate, withoutMarkdown } from './escape.ts';
import { relativeTime } from './formats.ts';
import type { Display } from './pegs.ts';
import { summary, title } from './text/board.ts';

/** About one screen of a phone. */
const MOST_LISTED = 8;
const LONGEST_OPTION = 100;

function optionText(text: string): string {
  return truncate(withoutMarkdown(text), LONGEST_OPTION);
}

/** It names no code and no guess, since others may still be playing a daily or a duel. */
export function recentGamesMessage(t: Translate, boards: readonly Board[], display: Display): Message {
  if (boards.length === 0) return { content: t('history-empty') };
  const older = `-# ${t('history-older')}`;
  const card = { headline: t('history-headline'), title: t('history-title'), body: older };
  let room = roomIn(card, display);
  const entries = boards.slice(0, MOST_LISTED).flatMap((board, index) => {
    const entry = `\`${index + 1}.\` **${title(t, board)}**\n${summary(t, board)} ${relativeTime(board.end?.at ?? board.movedAt)}`;
    room = roomAfter(room, entry);
    return room.characters < 0 ? [] : entry;
  });
  const options = boards.map((board, index) => ({
    label: optionText(`${index + 1}. ${title(t, board)}`),
    description: optionText(summary(t, board)),
    value: board.id,
  }));
  const body = [...entries, ...(entries.length < boards.length ? [older] : [])].join('\n\n');
  return {
    ...cardMessage({ ...card, body }, display),
    components: [selectRow(controlId('history'), t('history-menu'), options)],
  };
}
