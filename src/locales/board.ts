import { dailyNumber } from '../game/calendar.ts';
import { exampleOf } from '../game/example.ts';
import { type Board, guesserOf, isRanked, isShared } from '../game/game.ts';
import { isMode } from '../game/rules.ts';
import { WORST_GAME } from '../game/tally.ts';
import type { Ending } from '../play/ending.ts';
import { count, duration, feedbackInWords, guesses, nameOf, recordLine, relativeTime } from './common.ts';
import { escapeText } from './escape.ts';
import { describeCode, howToType, limitName, listColors, modeName } from './rules.ts';

const FLAGS = ['strict', 'devious', 'practice', 'hinted'] as const;

const OWNED = { solo: 'game', crack: 'code', daily: 'daily', duel: 'duel', challenge: 'challenge' } as const;

/** Says whose game it is. */
export function title(board: Board): string {
  const { kind, players, mode, startedAt } = board;
  const whose = kind === 'channel' ? 'Channel game' : `${nameOf(players[0])}'s ${OWNED[kind]}`;
  const day = kind === 'daily' ? ` #${dailyNumber(startedAt)}` : '';
  return [whose + day, modeName(mode), ...FLAGS.filter((flag) => board[flag])].join(' · ');
}

export function progress(made: number, limit: number | null): string {
  return limit === null ? `Guess ${made}` : `Guess ${made} of ${limit}`;
}

const HINT_COST = `-# A win with a hint adds to no leaderboard, and counts as ${WORST_GAME} guesses in your average.`;

export function howToPlay(board: Board, hasPad: boolean): string[] {
  const { rules, limit } = board;
  const button = hasPad ? 'Press the colours, then **Submit**' : 'Press **Guess**';
  return [
    `Crack the secret code: **${describeCode(rules)}**.`,
    `You have ${limitName(limit)}${isShared(board) ? ', and anyone here may guess' : ''}.`,
    '',
    `${button}, or type ${howToType(rules, exampleOf(rules))}.`,
    ...(rules.symbols === 'colors' ? [`-# ${listColors(rules)}`] : []),
    ...(board.strict ? ['-# Strict: every guess must fit all the feedback so far.'] : []),
    ...(board.devious ? ['-# Devious: I keep changing the code, but never lie. Unranked.'] : []),
    ...(board.kind === 'solo' && isRanked(board) ? [HINT_COST] : []),
    ...(board.kind === 'daily' ? [`-# One attempt, no hints. It ends ${relativeTime(board.deadline)}.`] : []),
    ...(board.kind === 'duel' ? [`-# Fewer guesses wins. It ends ${relativeTime(board.deadline)}.`] : []),
  ];
}

export const WELCOME = '**Welcome to Mastermind!**';

export function alreadyRunning(board: Board): string {
  if (board.kind === 'daily') return board.end ? "You have played today's daily." : "You have begun today's daily.";
  return isShared(board)
    ? 'This channel already has a game. Its starter or a moderator can end it with `/mastermind quit game:channel`.'
    : 'You already have this game running. To start another, end it with **Quit** or `/mastermind quit`.';
}

/** Not in bold, which is too wide for one line on a phone. */
export function lastFeedback(board: Board): string[] {
  const last = board.turns.at(-1);
  return last && board.end?.outcome !== 'won' ? [feedbackInWords(last)] : [];
}

export function practiceCode(shownCode: string): string {
  return `Practice, so it counts for nothing.\nPress to peek at the code: ||${shownCode}||`;
}

export function draftLine(shownDraft: string): string {
  return `**Next guess:** ${shownDraft}`;
}

export function hintLabel(board: Board): string {
  if (!isRanked(board) || board.hinted) return 'Hint';
  return isShared(board) ? 'Hint (no leaderboard)' : `Hint (no leaderboard, counts as ${WORST_GAME})`;
}

/** How a finished game ended, told of its players rather than to them. */
export function summary(board: Board): string {
  const made = guesses(board.turns.length);
  switch (board.end?.outcome) {
    case 'won':
      return `${board.kind === 'crack' ? 'I' : nameOf(guesserOf(board, board.turns.at(-1)))} cracked it in ${made}.`;
    case 'lost':
      return `Not solved in ${made}.`;
    case 'quit':
      return `Ended after ${made}.`;
    default:
      return `Time ran out after ${made}.`;
  }
}

export function winLine(board: Board): string {
  const winner = isShared(board) ? `${nameOf(guesserOf(board, board.turns.at(-1)))}: ` : '';
  const duel = board.kind === 'duel' ? '\n-# The duel itself goes to whoever needs fewer.' : '';
  return `🎉 ${winner}**You win! Solved in ${guesses(board.turns.length)}**${duel}`;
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
  if (away) return 'this game counts where you began it';
  return board.hinted && board.end?.outcome === 'won' ? 'a hinted win adds to no leaderboard or best' : undefined;
}

export function endingLines(board: Board, ending: Ending, player: { name: string }): string[] {
  const { tally, streak, mentionSound } = ending;
  const note = recordNote(board, ending);
  const record = isMode(board.mode) ? `${modeName(board.mode)} record` : 'record in all modes';
  return [
    '',
    `**${isShared(board) ? `${nameOf(player)}'s` : 'Your'} ${record}**${note ? ` (${note})` : ''}`,
    recordLine(tally),
    ...(streak === undefined ? [] : [`Daily streak: ${count(streak, 'day')}`]),
    ...(mentionSound ? ['-# Like a jingle at the end? Turn on sound with `/mastermind settings`.'] : []),
  ];
}

export function pageLine(from: number, to: number, total: number): string {
  return `-# Guesses ${from} to ${to} of ${total}`;
}

export function confirmQuit(board: Board): string {
  if (isShared(board)) return 'End this game for the whole channel? Nobody gets a loss.';
  if (board.kind === 'duel') return 'Quit your duel? Your opponent wins it by solving the code, and you lose rating.';
  const loss = isRanked(board) && board.turns.length > 0 ? 'It counts as a loss.' : 'It does not count as a loss.';
  return `Quit your game? ${loss}${board.kind === 'daily' ? ' It ends your streak, and you get no second attempt.' : ''}`;
}

export const BOARD_TEXT = {
  endGame: 'End the game',
  cancelled: 'Cancelled.',
  outdated:
    '⚠️ That board was out of date, so nothing was played. Here is the current one with your draft: press **Submit** if it still suits.',
  myGame: 'My game',
  channelGame: 'Channel game',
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

export function whichGame(own: Board, shared: Board, guess: string): string {
  return `Two games are running for you here: **${title(own)}** and **${title(shared)}**. Which is “${escapeText(guess)}” for?`;
}
