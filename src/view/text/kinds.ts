import type { Game, Verdict } from '../../service/kind.ts';
import type { PlainId } from '../catalogues.ts';
import type { Messages } from '../messages.ts';

/** The messages that differ from one kind of game to another. Each kind also has `title-KIND` and `kind-KIND`. */
interface KindWords {
  /** Who has the code, and who guesses. */
  readonly aim?: Extract<keyof Messages, `rules-aim-${string}`>;
  readonly rule?: PlainId;
  /** For a player who starts a game of this kind when they have already begun or played it. */
  readonly begun?: PlainId;
  readonly played?: PlainId;
  /** The label of Play again, where that would mislead. */
  readonly again?: PlainId;
  /** One round of a larger game: it has minutes to run, can be ended early, and does not itself count for a record. */
  readonly isRound?: boolean;
  readonly verdicts?: Readonly<Record<Verdict, PlainId>>;
}

export const KIND_WORDS: Readonly<Record<Game['kind'], KindWords>> = {
  solo: {},
  channel: { rule: 'rules-channel' },
  challenge: { aim: 'rules-aim-challenge', rule: 'rules-challenge' },
  daily: { rule: 'rules-daily', begun: 'daily-begun', played: 'daily-played', again: 'button-start' },
  crack: { aim: 'rules-aim-crack' },
  duel: {
    rule: 'rules-duel',
    verdicts: {
      win: 'verdict-duel-win',
      loss: 'verdict-duel-loss',
      draw: 'verdict-duel-draw',
      undecided: 'verdict-duel-undecided',
    },
  },
  race: {
    rule: 'rules-race',
    again: 'button-next-round',
    isRound: true,
    verdicts: {
      win: 'verdict-race-win',
      loss: 'verdict-race-over',
      draw: 'verdict-race-over',
      undecided: 'verdict-race-undecided',
    },
  },
};
