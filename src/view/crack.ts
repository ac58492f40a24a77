import { ButtonStyle } from 'discord-api-types/v10';
import { type Clue, fits, possibleFeedback, score } from '../game/score.ts';
import { codeLine, summary } from '../locales/board.ts';
import {
  CRACK_TEXT,
  fixLabel,
  myGuess,
  scoreAgain,
  suspectsLine,
  thinkOfACode,
  wrongAnswer,
} from '../locales/coach.ts';
import { feedbackInWords, LABELS } from '../locales/common.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import type { Puzzle } from '../service/kind.ts';
import { modeSelect, moreButton, rulesButton } from './board-controls.ts';
import type { Row } from './components.ts';
import { button, evenChunks, row, selectRow } from './components.ts';
import { type Display, showCode, showFeedback, spellCode, tilesFor } from './pegs.ts';

/** The board of a game in which the bot guesses. */
type CrackBoard = Exclude<Board, Pick<Puzzle, 'kind'>>;

const OPTIONS_PER_SELECT = 25;
/** What fits across a phone, in the three rows that a message has to spare. */
const FIXES_PER_ROW = 3;
const MOST_FIXES = 3 * FIXES_PER_ROW;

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

function doubtLines({ rules, turns, doubt, correcting }: CrackBoard, display: Display): string[] {
  if (correcting !== undefined) {
    const clue = turns[correcting] as Clue;
    return scoreAgain(correcting, showCode(rules, clue.guess, display), clue);
  }
  if (!doubt) return [CRACK_TEXT.noCodeFits];
  if (doubt.mayAllBeTrue) return [CRACK_TEXT.noCommonWord];
  return [CRACK_TEXT.contradiction, doubt.suspects.length > 0 ? suspectsLine(doubt.suspects) : CRACK_TEXT.severalSlips];
}

/** Where a game stands in which the bot does the guessing. */
export function crackWords(board: CrackBoard, display: Display): [headline: string[], below: string[]] {
  const { rules, asking, turns } = board;
  if (board.end) return [verdictLines(board, display), []];
  if (asking === undefined) return [doubtLines(board, display), []];
  return [[...(turns.length === 0 ? [thinkOfACode(rules)] : []), myGuess(spellCode(rules, asking, display))], []];
}

function answerRows({ id, rules, version }: CrackBoard, display: Display): Row[] {
  const options = possibleFeedback(rules.length).map((feedback) => ({
    label: feedback.exact === rules.length ? CRACK_TEXT.correct : feedbackInWords(feedback),
    // A description draws no tile.
    description: showFeedback(rules, feedback, tilesFor(rules, display) ? 'text' : display),
    value: `${feedback.exact}:${feedback.near}`,
  }));
  return evenChunks(options, OPTIONS_PER_SELECT).map((chunk, index) =>
    selectRow(controlId('answer', id, version, index), CRACK_TEXT.placeholder, chunk),
  );
}

/** A button for each suspect or, with none, for every answer. */
function fixRows({ id, version, turns, doubt }: CrackBoard): Row[] {
  const answers = doubt?.suspects.length ? doubt.suspects : [...turns.keys()];
  const buttons = answers
    .slice(-MOST_FIXES)
    .map((index) => button(fixLabel(index), controlId('fix', id, version, index), ButtonStyle.Primary));
  return evenChunks(buttons, FIXES_PER_ROW).map((chunk) => row(...chunk));
}

function questionRows(board: CrackBoard, display: Display): Row[] {
  const { id, version, mode, turns, asking, correcting } = board;
  if (asking === undefined && correcting === undefined)
    return [...fixRows(board), row(button(CRACK_TEXT.tell, controlId('tell', id)))];
  const modes = turns.length === 0 ? [modeSelect(controlId('crackmode', id, version, undefined), mode)] : [];
  return [...answerRows(board, display), ...modes];
}

export function crackControls(board: CrackBoard, display: Display): Row[] {
  const back = {
    ...button(board.correcting === undefined ? LABELS.undo : LABELS.cancel, controlId('back', board.id, board.version)),
    disabled: board.turns.length === 0,
  };
  return [...questionRows(board, display), row(back, rulesButton(board), moreButton(board))];
}
