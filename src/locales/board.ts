import { exampleOf } from '../game/example.ts';
import { guesserOf } from '../game/game.ts';
import { isMode, type Rules } from '../game/rules.ts';
import type { Board } from '../service/games.ts';
import type { Stake } from '../service/kind.ts';
import { isRanked, isShared, kindOf, takesGuesses } from '../service/kind.ts';
import type { Ending } from '../service/moves.ts';
import type { Started } from '../service/start.ts';
import { colorName, duration, feedbackInWords, guesses, nameOf, recordLine, relativeTime, typed } from './common.ts';
import { epilogueLines } from './daily.ts';
import { escapeText, withoutMarkdown } from './escape.ts';
import { KIND_WORDS, STAKES } from './kinds.ts';
import { describeCode, howToType, limitName, listColors, modeName, specialRules } from './rules.ts';

const FLAGS = ['strict', 'devious', 'practice', 'hinted'] as const;

/** Says whose game it is. */
export function title(board: Board): string {
  const whose = KIND_WORDS[board.kind].title(nameOf(board.players[0]), board);
  return [whose, modeName(board.mode), ...FLAGS.filter((flag) => board[flag])].join(' · ');
}

export function progress(made: number, limit: number | null): string {
  return limit === null ? `Guess ${made}` : `Guess ${made} of ${limit}`;
}

export function howToPlay({ rules }: Board, hasPad: boolean): string[] {
  const button = hasPad ? 'Use the buttons' : 'Press **Guess**';
  return [`Crack the code: **${describeCode(rules)}**.`, `${button}, or type ${howToType(rules, exampleOf(rules))}.`];
}

export function allowance(limit: number | null): string {
  return `You have ${limitName(limit)}`;
}

/** What a new game's board says in place of guesses. */
export function conditions(board: Board, padShowsLetters: boolean): string[] {
  const { mode, rules, deadline } = board;
  return [
    ...(kindOf(board).contested ? [`It ends ${relativeTime(deadline)}.`] : []),
    ...(rules.symbols === 'colors' && !padShowsLetters ? [listColors(rules)] : []),
    ...specialRules({ ...board, practice: false }),
    ...(kindOf(board).adjustable && isMode(mode) ? ['**More** has rules and other modes.'] : []),
  ].map((line) => `-# ${line}`);
}

export const WELCOME = '**Welcome to Mastermind!**';

export function alreadyRunning(board: Board, { discreet, newer }: Pick<Started, 'discreet' | 'newer'>): string {
  if (newer) return "Yesterday's daily is still open. Finish it, or start today's with the button.";
  if (discreet)
    return 'You already have this game running, and it is public: your guesses in it show in the channel. To start a private one, end it with `/mastermind quit`.';
  const own = KIND_WORDS[board.kind][board.end ? 'played' : 'begun'];
  if (own) return own;
  return isShared(board)
    ? 'This channel already has a game. Its starter or a moderator can end it with `/mastermind quit game:channel`.'
    : 'You already have this game running. To start another, end it with `/mastermind quit`.';
}

export function lastFeedback(board: Board): string[] {
  const last = board.turns.at(-1);
  return last && board.end?.outcome !== 'won' ? [`${typed(board.rules, last.guess)} ${feedbackInWords(last)}`] : [];
}

export function practiceCode(shownCode: string): string {
  return `Practice, so it counts for nothing.\nPress to peek at the code: ||${shownCode}||`;
}

export function draftLine(shownDraft: string): string {
  return `**Next guess:** ${shownDraft}`;
}

export function crossedLine(rules: Rules, crossed: string): string {
  const names = [...crossed].map((symbol) => (rules.symbols === 'colors' ? colorName(symbol) : symbol.toUpperCase()));
  return `Crossed out: ${names.join(', ')}`;
}

export function crossedLabel(name: string): string {
  return `×${name}`;
}

export function letterRange(first: string, last: string): string {
  return `${first}–${last}`;
}

/** In a row, where there is room for little, for a player who has deleted their data. */
export const FORMER_GUESSER = '–';

/** How a finished game ended, told of its players rather than to them. */
export function summary(board: Board): string {
  const made = guesses(board.turns.length);
  switch (board.end?.outcome) {
    case 'won':
      return `${takesGuesses(board) ? nameOf(guesserOf(board, board.turns.at(-1))) : 'I'} cracked it in ${made}.`;
    case 'lost':
      return `Not solved in ${made}.`;
    case 'quit':
      return `Ended after ${made}.`;
    default:
      return `Time ran out after ${made}.`;
  }
}

export function solvedLine(board: Board): string {
  const solved = `Solved in ${guesses(board.turns.length)}`;
  if (board.verdict !== 'win') return `**${solved}**`;
  const winner = isShared(board) ? `${nameOf(guesserOf(board, board.turns.at(-1)))}: ` : '';
  return `🎉 ${winner}**You win! ${solved}**`;
}

export function verdictLine({ kind, verdict }: Board): string[] {
  const { verdicts } = KIND_WORDS[kind];
  return verdicts && verdict ? [verdicts[verdict]] : [];
}

export function codeLine(shownCode: string | undefined): string {
  return shownCode === undefined
    ? 'The code stays secret while others can still play it.'
    : `The code was ${shownCode}`;
}

export function timeLine({ startedAt, end }: Board): string {
  return `Time taken: ${duration((end?.at ?? startedAt) - startedAt)}`;
}

function recordNote(board: Board, { away }: Ending): string | undefined {
  if (!isRanked(board)) return 'this game is unranked';
  if (board.verdict === 'undecided') return 'it counts once it is decided';
  if (away) return 'this game counts where you began it';
  return board.hinted && board.end?.outcome === 'won' ? 'a hinted win adds to no leaderboard or best' : undefined;
}

export function endingLines(board: Board, ending: Ending, player: { name: string }): string[] {
  const { tally, epilogue, mentionSound } = ending;
  const note = recordNote(board, ending);
  const record = isMode(board.mode) ? `${modeName(board.mode)} record` : 'record in all modes';
  return [
    '',
    `**${isShared(board) ? `${nameOf(player)}'s` : 'Your'} ${record}**${note ? ` (${note})` : ''}`,
    recordLine(tally),
    ...(epilogue ? epilogueLines(epilogue) : []),
    ...(mentionSound ? ['-# Like a jingle at the end? Turn on sound with `/mastermind settings`.'] : []),
  ];
}

export function pageLine(from: number, to: number, total: number): string {
  return `-# Guesses ${from} to ${to} of ${total}`;
}

export function confirmQuit(board: Board, stakes: readonly Stake[]): string {
  return [`Quit **${title(board)}**?`, ...stakes.map((stake) => STAKES[stake])].join(' ');
}

export const BOARD_TEXT = {
  endGame: 'End the game',
  cancelled: 'Cancelled.',
  outdated:
    '⚠️ That board was out of date, so nothing was played. Here is the current one with your draft: press **Submit** if it still suits.',
  stale: '⚠️ That board was out of date, so nothing changed. This is the current one.',
  howToNote: 'Press what you have ruled out.',
  takeHint: 'Take the hint',
  modalTitle: 'Mastermind',
  guessField: 'Your guess',
  challengeField: 'A code for the channel to crack',
  codeField: 'Your code',
  ready: 'ready to send',
  quits: 'ends the game',
  noGame: 'no game here yet: use /mastermind start',
} as const;

export function stillNeeded(missing: number): string {
  return `${missing} more to go`;
}

export function whichGame(ended: Board | undefined, guess: string): string {
  const over = ended ? `**${title(ended)}** is over. ${summary(ended)}\n` : '';
  return `${over}I have not played “${escapeText(guess)}”. Which game is it for?`;
}

export function sendTo(board: Board): string {
  return `${board.private ? 'Private' : 'Public'}: ${withoutMarkdown(title(board))}`;
}
