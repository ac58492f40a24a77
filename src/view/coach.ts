import { ButtonStyle } from 'discord-api-types/v10';
import type { Code } from '../game/rules.ts';
import { title } from '../locales/board.ts';
import { playHint } from '../locales/coach.ts';
import * as text from '../locales/review.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { lessonOf } from '../solver/lesson.ts';
import type { ReviewedGuess } from '../solver/solver.ts';
import { revealLine } from './board.ts';
import { cardMessage, paragraphs, roomIn } from './card.ts';
import { button, type Message, row } from './components.ts';
import { numberedRow, pageButtons, pageOf } from './history.ts';
import type { Display } from './pegs.ts';
import { reviewPicture } from './pictures/review.ts';

/**
 * Adds the button that plays a hint, away from where the second half of a double tap would land. Hint is in the last
 * row of its message, and the button that confirms it in the row above the last.
 */
export function withPlayButton(message: Message, board: Board, guess: Code, confirmed: boolean): Message {
  const { id, version, rules } = board;
  const play = row(button(playHint(rules, guess), controlId('playhint', id, version, guess), ButtonStyle.Success));
  const rows = message.components ?? [];
  return { ...message, components: confirmed ? [...rows, play] : [play, ...rows] };
}

function isRated({ verdict }: ReviewedGuess): boolean {
  return verdict !== 'unrated';
}

export function reviewChart(review: readonly ReviewedGuess[]): { alt: string; draw(): Promise<Buffer> } | undefined {
  const rated = review.filter(isRated);
  if (rated.length === 0) return undefined;
  return { alt: text.chartAlt(rated), draw: () => reviewPicture(rated, text.CHART_LABELS) };
}

export function reviewMessage(
  board: Board,
  review: readonly ReviewedGuess[],
  asked: number,
  display: Display,
): Message {
  const rated = review.filter(isRated);
  const lesson = rated.length > 0 ? [text.LESSON_HEADING, text.lessonText(lessonOf(review))] : [];
  const card = {
    headline: [revealLine(board, display), ...(rated.length > 0 ? [text.overallLine(rated)] : [])].join('\n'),
    title: text.reviewTitle(title(board)),
    body: lesson.join('\n'),
    footer: [text.REVIEW_KEY, text.countingNote(board.rules) ?? []].flat().join(' '),
  };
  const page = pageOf(review.length, asked, roomIn(card, display), (index) => {
    const guess = review[index] as ReviewedGuess;
    return [
      numberedRow(board, index, display),
      text.verdictLine(guess),
      ...text.explanation(board.rules, guess),
      ...(isRated(guess) ? [text.scoresLine(guess)] : []),
      '',
    ].join('\n');
  });
  return {
    ...cardMessage({ ...card, body: paragraphs([page.lines.join('\n').trimEnd()], lesson) }, display),
    components: pageButtons(page, 'reviewpage', board.id),
  };
}
