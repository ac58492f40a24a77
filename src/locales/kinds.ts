import { dailyNumber } from '../game/calendar.ts';
import type { Board } from '../service/games.ts';
import type { Game, Stake, Verdict } from '../service/kind.ts';

/** The words that differ from one kind of game to another. */
interface KindWords {
  /** `owner` is the starter's name. */
  title(owner: string, board: Board): string;
  /** Who has the code, and who guesses. */
  aim?(code: string): string;
  readonly rule?: string;
  /** For a player who starts one while this one is in the way. */
  readonly begun?: string;
  readonly played?: string;
  /** The label of Play again, where that would mislead. */
  readonly again?: string;
  readonly verdicts?: Readonly<Record<Verdict, string>>;
}

export const KIND_WORDS: Readonly<Record<Game['kind'], KindWords>> = {
  solo: { title: (owner) => `${owner}'s game` },
  channel: {
    title: () => 'Channel game',
    rule: 'Anyone here may guess, and the guesses are shared. Whoever cracks it wins, and nobody loses.',
  },
  challenge: {
    title: (owner) => `${owner}'s challenge`,
    aim: (code) => `A player has set ${code}.`,
    rule: 'Anyone here but its setter may guess, and the guesses are shared. Unranked.',
  },
  daily: {
    title: (owner, board) => `${owner}'s daily #${'day' in board ? dailyNumber(board.day) : ''}`,
    rule: 'Everyone has the same code today. One attempt, no hints.',
    begun: "You have begun today's daily.",
    played: "You have played today's daily.",
    again: 'Start a game',
  },
  crack: {
    title: (owner) => `${owner}'s code`,
    aim: (code) => `You think of ${code}. I guess, and you score each guess.`,
  },
  duel: {
    title: (owner) => `${owner}'s duel`,
    rule: 'Your opponent has the same code. Fewer guesses wins, and there are no hints.',
    verdicts: {
      win: 'The duel is yours.',
      loss: 'Your opponent wins the duel.',
      draw: 'Nobody wins the duel.',
      undecided: 'Your opponent is still playing. **Result** shows where the duel stands.',
    },
  },
  race: {
    title: (owner) => `${owner}'s race`,
    rule: 'Everyone has the same code. Fewer guesses ranks first, then less time. No hints.',
    again: 'Next round',
    verdicts: {
      win: 'This round is yours.',
      loss: 'The round is over. **Standings** shows your place.',
      draw: 'The round is over. **Standings** shows your place.',
      undecided: 'The round goes on. **Standings** shows how the others are doing.',
    },
  },
};

export const STAKES: Readonly<Record<Stake, string>> = {
  'ends-for-all': 'That ends it for the whole channel. Nobody gets a loss.',
  loss: 'It counts as a loss.',
  'no-loss': 'It does not count as a loss.',
  'ends-streak': 'It ends your streak.',
  'no-second-attempt': 'You get no second attempt.',
  'duel-undecided': 'If your opponent solves the code, you lose the duel. If not, nobody wins.',
  'duel-lost': 'Your opponent has solved the code, so you lose the duel.',
  'duel-drawn': 'Your opponent did not solve the code, so the duel is a draw.',
  'duel-void': 'Neither of you has guessed, so the duel counts for nothing.',
  'duel-rated': 'It is rated.',
  'duel-unrated': 'It is unrated.',
};
