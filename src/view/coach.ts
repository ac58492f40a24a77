import type { Board } from '../game/game.ts';
import { title } from '../locales/board.ts';
import * as text from '../locales/coach.ts';
import type { Advice } from '../play/coach.ts';
import type { ReviewedGuess } from '../solver/solver.ts';
import { revealLine } from './board.ts';
import { type Message, TINTS } from './components.ts';
import { numberedRow, pageButtons, pageHeading, pageOf, paragraphs } from './history.ts';
import { circles, type Display } from './pegs.ts';

const GUESSES_PER_PAGE = 15;
const BAR_WIDTH = 10;

export function hintMessage(board: Board, advice: Advice, display: Display): Message {
  const lines = text.hintLines(board, advice, circles(board.rules, advice.guess, display));
  return { embeds: [{ title: text.hintTitle(title(board)), description: lines.join('\n'), color: TINTS.plain }] };
}

/** On a log scale, since each guess divides the codes: one code left is an empty bar. */
function bar(left: number, all: number): string {
  const filled = left <= 1 ? 0 : Math.ceil((BAR_WIDTH * Math.log(left)) / Math.log(all));
  return `\`${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')}\``;
}

export function reviewMessage(
  board: Board,
  review: readonly ReviewedGuess[],
  asked: number,
  display: Display,
): Message {
  const page = pageOf(review.length, asked, GUESSES_PER_PAGE);
  const all = review[0]?.before ?? 1;
  const guesses = review
    .slice(page.from, page.to)
    .map((guess, offset) => [
      numberedRow(board, page.from + offset, page, display),
      `${bar(guess.after, all)} ${text.codesLeft(guess)}`,
      text.verdict(board.rules, guess),
    ]);
  const description = paragraphs(
    [revealLine(board, display), text.reviewSummary(review)],
    pageHeading(page),
    ...guesses,
  );
  return {
    embeds: [
      { title: text.reviewTitle(title(board)), description, color: TINTS.plain, footer: { text: text.REVIEW_KEY } },
    ],
    components: pageButtons(page, 'reviewpage', board.id),
  };
}
