import { ButtonStyle } from 'discord-api-types/v10';
import { fits, possibleFeedback, score } from '../game/score.ts';
import { codeLine, summary } from '../locales/board.ts';
import { CRACK_TEXT, myGuess, thinkOfACode, wrongAnswer } from '../locales/coach.ts';
import { feedbackInWords, LABELS } from '../locales/common.ts';
import { withoutMarkdown } from '../locales/escape.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import type { Puzzle } from '../service/kind.ts';
import { moreButton, rulesButton } from './board-controls.ts';
import type { Row } from './components.ts';
import { button, evenChunks, row, selectRow } from './components.ts';
import { type Display, showCode, showFeedback } from './pegs.ts';

/** The board of a game in which the bot guesses. */
type CrackBoard = Exclude<Board, Pick<Puzzle, 'kind'>>;

const OPTIONS_PER_SELECT = 25;

function verdictLines(board: CrackBoard, display: Display): string[] {
  const { rules, code, turns, end } = board;
  if (code === undefined) return [`**${summary(board)}**`];
  const reveal = codeLine(showCode(rules, code, display));
  if (end?.outcome === 'won') return [`**${summary(board)}**`, reveal];
  const slips = turns.flatMap((clue, index) =>
    fits(code, clue) ? [] : wrongAnswer(rules, clue, index, score(code, clue.guess)),
  );
  return [reveal, ...(slips.length > 0 ? slips : [CRACK_TEXT.unknownWord])];
}

/** Where a game stands in which the bot does the guessing. */
export function crackWords(board: CrackBoard, display: Display): [headline: string[], below: string[]] {
  const { rules, asking, turns } = board;
  if (board.end) return [verdictLines(board, display), []];
  if (asking === undefined) return [[rules.extra === 'word' ? CRACK_TEXT.noCommonWord : CRACK_TEXT.contradiction], []];
  return [[...(turns.length === 0 ? [thinkOfACode(rules)] : []), myGuess(showCode(rules, asking, display))], []];
}

function answerRows({ id, rules, version }: CrackBoard, display: Display): Row[] {
  const options = possibleFeedback(rules.length).map((feedback) => ({
    label: feedback.exact === rules.length ? CRACK_TEXT.correct : feedbackInWords(feedback),
    description: withoutMarkdown(showFeedback(rules, feedback, display)),
    value: `${feedback.exact}:${feedback.near}`,
  }));
  return evenChunks(options, OPTIONS_PER_SELECT).map((chunk, index) =>
    selectRow(controlId('answer', id, version, index), CRACK_TEXT.placeholder, chunk),
  );
}

export function crackControls(board: CrackBoard, display: Display): Row[] {
  const undo = {
    ...button(LABELS.undo, controlId('back', board.id, board.version)),
    disabled: board.turns.length === 0,
  };
  const tell = row(button(CRACK_TEXT.tell, controlId('tell', board.id), ButtonStyle.Primary));
  const answers = board.asking === undefined ? [tell] : answerRows(board, display);
  return [...answers, row(undo, rulesButton(board), moreButton(board))];
}
