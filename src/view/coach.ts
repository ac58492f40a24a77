import { title } from '../locales/board.ts';
import * as text from '../locales/coach.ts';
import type { Advice } from '../service/coach.ts';
import type { Board } from '../service/games.ts';
import type { ReviewedGuess } from '../solver/solver.ts';
import { revealLine } from './board.ts';
import { cardMessage, roomIn } from './card.ts';
import type { Message } from './components.ts';
import { numberedRow, pageButtons, pageOf } from './history.ts';
import { circles, type Display } from './pegs.ts';

const BAR_WIDTH = 10;

export function hintMessage(board: Board, advice: Advice, display: Display): Message {
  const [headline = '', ...lines] = text.hintLines(board, advice, circles(board.rules, advice.guess, display));
  return cardMessage({ headline, title: text.hintTitle(title(board)), body: lines.join('\n') }, display);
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
  const all = review[0]?.before ?? 1;
  const headline = [revealLine(board, display), text.reviewSummary(review)].join('\n');
  const card = { headline, title: text.reviewTitle(title(board)), body: '', footer: text.REVIEW_KEY };
  const page = pageOf(review.length, asked, roomIn(card, display), (index) => {
    const guess = review[index] as ReviewedGuess;
    const left = `${bar(guess.after, all)} ${text.codesLeft(guess)}`;
    return `${numberedRow(board, index, display)}\n${left}\n${text.verdict(board.rules, guess)}\n`;
  });
  return {
    ...cardMessage({ ...card, body: page.lines.join('\n').trimEnd() }, display),
    components: pageButtons(page, 'reviewpage', board.id),
  };
}
