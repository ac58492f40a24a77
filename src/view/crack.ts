import { ButtonStyle } from 'discord-api-types/v10';
import { type Clue, fits, possibleFeedback, score } from '../game/score.ts';
import { controlId } from '../service/controls.ts';
import type { Board } from '../service/games.ts';
import type { Puzzle } from '../service/kind.ts';
import { modeSelect, moreButton, rulesButton } from './board-controls.ts';
import type { Translate } from './catalogues.ts';
import type { Row } from './components.ts';
import { button, evenChunks, row, selectRow } from './components.ts';
import { type Display, showCode, showFeedback, spellCode, tilesFor } from './pegs.ts';
import { codeLine, summary } from './text/board.ts';
import { scoreAgain, suspectsLine, wrongAnswer } from './text/coach.ts';
import { feedbackInWords } from './text/common.ts';
import { describeCode } from './text/rules.ts';

/** The board of a game in which the bot guesses. */
type CrackBoard = Exclude<Board, Pick<Puzzle, 'kind'>>;

const OPTIONS_PER_SELECT = 25;
/** What fits across a phone, in the three rows that a message has to spare. */
const FIXES_PER_ROW = 3;
const MOST_FIXES = 3 * FIXES_PER_ROW;

function verdictLines(t: Translate, board: CrackBoard, display: Display): string[] {
  const { rules, code, turns, end } = board;
  if (code === undefined) return [`**${summary(t, board)}**`];
  const reveal = codeLine(t, showCode(t, rules, code, display));
  if (end?.outcome === 'won') return [`**${summary(t, board)}**`, reveal];
  const slips = turns.flatMap((clue, index) =>
    fits(code, clue) ? [] : wrongAnswer(t, rules, clue, index, score(code, clue.guess)),
  );
  return [reveal, ...(slips.length > 0 ? slips : [t('crack-unknown-word')])];
}

function doubtLines(t: Translate, { rules, turns, doubt, correcting }: CrackBoard, display: Display): string[] {
  if (correcting !== undefined) {
    const clue = turns[correcting] as Clue;
    return scoreAgain(t, rules, correcting, showCode(t, rules, clue.guess, display), clue);
  }
  if (!doubt) return [t('crack-no-code')];
  if (doubt.mayAllBeTrue) return [t('crack-no-common-word')];
  return [
    t('crack-contradiction'),
    doubt.suspects.length > 0 ? suspectsLine(t, doubt.suspects) : t('crack-several-slips'),
  ];
}

/** Where a game stands in which the bot does the guessing. */
export function crackWords(t: Translate, board: CrackBoard, display: Display): [headline: string[], below: string[]] {
  const { rules, asking, turns } = board;
  if (board.end) return [verdictLines(t, board, display), []];
  if (asking === undefined) return [doubtLines(t, board, display), []];
  return [
    [
      ...(turns.length === 0 ? [t('crack-think', { shape: describeCode(t, rules) })] : []),
      t('crack-guess', { guess: spellCode(t, rules, asking, display) }),
    ],
    [],
  ];
}

function answerRows(t: Translate, { id, rules, version }: CrackBoard, display: Display): Row[] {
  const options = possibleFeedback(rules.length).map((feedback) => ({
    label: feedback.exact === rules.length ? t('crack-correct') : feedbackInWords(t, rules, feedback),
    // Discord shows no custom emoji in an option's description.
    description: showFeedback(t, rules, feedback, tilesFor(t, rules, display) ? 'text' : display),
    value: `${feedback.exact}:${feedback.near}`,
  }));
  return evenChunks(options, OPTIONS_PER_SELECT).map((chunk, index) =>
    selectRow(controlId('answer', id, version, index), t('crack-menu'), chunk),
  );
}

/** A button for each answer that may be wrong. If no answer is suspected, all get one. */
function fixRows(t: Translate, { id, version, turns, doubt }: CrackBoard): Row[] {
  const answers = doubt?.suspects.length ? doubt.suspects : [...turns.keys()];
  const buttons = answers
    .slice(-MOST_FIXES)
    .map((index) =>
      button(t('crack-fix', { number: index + 1 }), controlId('fix', id, version, index), ButtonStyle.Primary),
    );
  return evenChunks(buttons, FIXES_PER_ROW).map((chunk) => row(...chunk));
}

function questionRows(t: Translate, board: CrackBoard, display: Display): Row[] {
  const { id, version, mode, turns, asking, correcting } = board;
  if (asking === undefined && correcting === undefined)
    return [...fixRows(t, board), row(button(t('crack-tell'), controlId('tell', id)))];
  const modes = turns.length === 0 ? [modeSelect(t, controlId('crackmode', id, version, undefined), mode)] : [];
  return [...answerRows(t, board, display), ...modes];
}

export function crackControls(t: Translate, board: CrackBoard, display: Display): Row[] {
  const back = {
    ...button(
      board.correcting === undefined ? t('button-undo') : t('button-cancel'),
      controlId('back', board.id, board.version),
    ),
    disabled: board.turns.length === 0,
  };
  return [...questionRows(t, board, display), row(back, rulesButton(t, board), moreButton(t, board))];
}
