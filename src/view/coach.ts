import { ButtonStyle } from 'discord-api-types/v10';
import type { Code } from '../game/rules.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import { lessonOf } from '../solver/lesson.ts';
import type { ReviewedGuess } from '../solver/solver.ts';
import { revealLine } from './board.ts';
import { cardMessage, paragraphs, roomIn } from './card.ts';
import type { Translate } from './catalogues.ts';
import { button, type Message, row } from './components.ts';
import { numberedRow, pageButtons, pageOf } from './history.ts';
import type { Display } from './pegs.ts';
import type { Picture } from './pictures/png.ts';
import { reviewPicture } from './pictures/review.ts';
import { title } from './text/board.ts';
import { hintedCode } from './text/coach.ts';
import * as text from './text/review.ts';

/**
 * Adds the button that plays a hint, in a row that a double tap cannot hit. After Hint the second tap lands on the last
 * row, so the button goes first. After a confirmation it lands on the row above the last, so the button goes last.
 */
export function withPlayButton(t: Translate, message: Message, board: Board, guess: Code, confirmed: boolean): Message {
  const { id, version } = board;
  const label = t('button-play-hint', { guess: hintedCode(t, board, guess) });
  const play = row(button(label, controlId('playhint', id, version, guess), ButtonStyle.Success));
  const rows = message.components ?? [];
  return { ...message, components: confirmed ? [...rows, play] : [play, ...rows] };
}

function isRated({ verdict }: ReviewedGuess): boolean {
  return verdict !== 'unrated';
}

export function reviewChart(t: Translate, review: readonly ReviewedGuess[]): Picture | undefined {
  const rated = review.filter(isRated);
  if (rated.length === 0) return undefined;
  return { alt: text.chartAlt(t, rated), draw: () => reviewPicture(rated, text.chartLabels(t)) };
}

export function reviewMessage(
  t: Translate,
  board: Board,
  review: readonly ReviewedGuess[],
  asked: number,
  display: Display,
): Message {
  const rated = review.filter(isRated);
  const lesson = rated.length > 0 ? [t('lesson-heading'), text.lessonText(t, lessonOf(review))] : [];
  const card = {
    headline: [revealLine(t, board, display), ...(rated.length > 0 ? [text.overallLine(t, rated)] : [])].join('\n'),
    title: t('review-title', { title: title(t, board) }),
    body: lesson.join('\n'),
    footer: [t('review-key'), text.countingNote(t, board.rules) ?? []].flat().join(' '),
  };
  const page = pageOf(t, review.length, asked, roomIn(card, display), (index) => {
    const guess = review[index] as ReviewedGuess;
    return [
      numberedRow(t, board, index, display),
      text.verdictLine(t, guess),
      ...text.explanation(t, board.rules, guess),
      ...(isRated(guess) ? [text.scoresLine(t, guess)] : []),
      '',
    ].join('\n');
  });
  return {
    ...cardMessage({ ...card, body: paragraphs([page.lines.join('\n').trimEnd()], lesson) }, display),
    components: pageButtons(t, page, 'reviewpage', board.id),
  };
}
