import { exampleOf } from '../../game/example.ts';
import { guesserOf } from '../../game/game.ts';
import { hasNumberedPegs } from '../../game/notation.ts';
import type { Rules } from '../../game/rules.ts';
import { isMode } from '../../game/rules.ts';
import type { Board } from '../../service/games.ts';
import type { Stake } from '../../service/kind.ts';
import { isRanked, isShared, kindOf, takesGuesses } from '../../service/kind.ts';
import type { Ending } from '../../service/moves.ts';
import type { Started } from '../../service/start.ts';
import type { PlainId, Translate } from '../catalogues.ts';
import { escapeText, withoutMarkdown } from '../escape.ts';
import { duration, list, relativeTime } from '../formats.ts';
import { colorNames, feedbackInWords, nameOf, recordLine, typed } from './common.ts';
import { epilogueLines } from './daily.ts';
import { KIND_WORDS } from './kinds.ts';
import { describeCode, howToType, listColors, modeName, specialRules } from './rules.ts';

const FLAGS = ['strict', 'devious', 'practice', 'hinted'] as const;

/** Says whose game it is. */
export function title(t: Translate, board: Board): string {
  const number = String(kindOf(board).number?.(board) ?? '');
  const whose = t(`title-${board.kind}`, { name: nameOf(t, board.players[0]), number });
  const tags = FLAGS.filter((flag) => board[flag]).map((flag) => t(`tag-${flag}`));
  return [whose, modeName(t, board.mode, board.rules.language), ...tags].join(' · ');
}

export function progress(t: Translate, count: number, limit: number | null): string {
  return limit === null ? t('board-progress', { count }) : t('board-progress-of', { count, limit });
}

/**
 * Letters are read in each player's own language, in which B may be white. So a shared board gives full colour names.
 */
function exampleCommand(t: Translate, board: Board): string {
  const { rules } = board;
  const example = exampleOf(rules);
  return isShared(board) && rules.symbols === 'colors' && !hasNumberedPegs(t.language)
    ? `\`/guess ${colorNames(t, example.clue.guess).join(' ')}\``
    : howToType(t, rules, example);
}

export function howToPlay(t: Translate, board: Board, hasPad: boolean): string[] {
  return [
    t('board-aim', { shape: describeCode(t, board.rules) }),
    t(hasPad ? 'board-how-pad' : 'board-how-form', { command: exampleCommand(t, board) }),
  ];
}

export function allowance(t: Translate, limit: number | null): string {
  return limit === null ? t('board-allowance-unlimited') : t('board-allowance', { count: limit });
}

/** The deadline is on a contest's first board. A round lasts only minutes, so there it is on every board. */
export function timeLeft(t: Translate, board: Board): string[] {
  const shown = board.turns.length === 0 ? kindOf(board).contested : KIND_WORDS[board.kind].isRound;
  return shown ? [`-# ${t('board-ends', { when: relativeTime(board.deadline) })}`] : [];
}

/** What a new game's board says in place of guesses. */
export function conditions(t: Translate, board: Board, padShowsLetters: boolean): string[] {
  const { mode, rules } = board;
  return [
    ...(rules.symbols === 'colors' && !padShowsLetters ? [listColors(t, rules)] : []),
    ...specialRules(t, { ...board, practice: false }),
    ...(kindOf(board).adjustable && isMode(mode) ? [t('board-more')] : []),
  ].map((line) => `-# ${line}`);
}

export function alreadyRunning({ game, discreet, newer }: Started): PlainId {
  if (newer) return 'running-yesterday';
  if (discreet) return 'running-public';
  return KIND_WORDS[game.kind][game.end ? 'played' : 'begun'] ?? (isShared(game) ? 'running-channel' : 'running-own');
}

export function lastFeedback(t: Translate, { rules, turns, end }: Board): string[] {
  const last = turns.at(-1);
  return last && end?.outcome !== 'won'
    ? [[typed(t, rules, last.guess), feedbackInWords(t, rules, last)].join(' ')]
    : [];
}

export function crossedLine(t: Translate, rules: Rules, crossed: string): string {
  return t('board-crossed', {
    list: list(t, rules.symbols === 'colors' ? colorNames(t, crossed) : [...crossed.toUpperCase()]),
  });
}

/** How a finished game ended, in the third person. */
export function summary(t: Translate, board: Board): string {
  const count = board.turns.length;
  const outcome = board.end?.outcome ?? 'lapsed';
  // A round's games lapse when its host ends it, with time still left.
  if (outcome === 'lapsed' && KIND_WORDS[board.kind].isRound) return t('summary-quit', { count });
  if (outcome !== 'won') return t(`summary-${outcome}`, { count });
  if (!takesGuesses(board)) return t('summary-bot-won', { count });
  return t('summary-won', { name: nameOf(t, guesserOf(board, board.turns.at(-1))), count });
}

export function solvedLine(t: Translate, board: Board): string {
  const count = board.turns.length;
  if (board.verdict !== 'win') return `**${t('end-solved', { count })}**`;
  const winner = isShared(board) ? `${nameOf(t, guesserOf(board, board.turns.at(-1)))}: ` : '';
  return `🎉 ${winner}**${t('end-won', { count })}**`;
}

export function verdictLine(t: Translate, { kind, verdict }: Board): string[] {
  const { verdicts } = KIND_WORDS[kind];
  return verdicts && verdict ? [t(verdicts[verdict])] : [];
}

export function codeLine(t: Translate, code: string | undefined): string {
  return code === undefined ? t('end-code-withheld') : t('end-code', { code });
}

export function timeLine(t: Translate, { startedAt, end }: Board): string {
  return t('end-time', { duration: duration(t, (end?.at ?? startedAt) - startedAt) });
}

function recordNote(board: Board, { away }: Ending): PlainId | undefined {
  if (!isRanked(board)) return 'end-note-unranked';
  if (KIND_WORDS[board.kind].isRound) return undefined;
  if (board.verdict === 'undecided') return 'end-note-undecided';
  if (away) return 'end-note-away';
  return board.hinted && board.end?.outcome === 'won' ? 'end-note-hinted' : undefined;
}

function recordHeading(t: Translate, board: Board, name: string): string {
  if (!isMode(board.mode)) return isShared(board) ? t('end-record-all', { name }) : t('end-record-own-all');
  const mode = modeName(t, board.mode);
  return isShared(board) ? t('end-record', { name, mode }) : t('end-record-own', { mode });
}

export function endingLines(t: Translate, board: Board, ending: Ending, player: { name: string }): string[] {
  const { tally, epilogue, mentionSound } = ending;
  const note = recordNote(board, ending);
  return [
    '',
    `**${recordHeading(t, board, nameOf(t, player))}**${note ? ` (${t(note)})` : ''}`,
    recordLine(t, tally),
    ...(epilogue ? epilogueLines(t, epilogue) : []),
    ...(mentionSound ? [`-# ${t('end-sound')}`] : []),
  ];
}

export function pageLine(t: Translate, from: number, to: number, total: number): string {
  return `-# ${t('board-page', { from, to, total })}`;
}

export function confirmQuit(t: Translate, board: Board, stakes: readonly Stake[]): string {
  return [t('quit-question', { title: title(t, board) }), ...stakes.map((stake) => t(`stake-${stake}`))].join(' ');
}

export function whichGame(t: Translate, ended: Board | undefined, guess: string): string {
  const over = ended ? `${t('which-game-over', { title: title(t, ended) })} ${summary(t, ended)}\n` : '';
  return over + t('which-game', { text: escapeText(guess) });
}

export function sendTo(t: Translate, board: Board): string {
  return t(board.private ? 'button-send-private' : 'button-send-public', { title: withoutMarkdown(title(t, board)) });
}
