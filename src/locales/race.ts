import type { RoundReport } from '../kinds/race.ts';
import type { Race } from '../kinds/race-state.ts';
import { count, duration, guesses, nameOf, relativeTime } from './common.ts';
import { describeCode, limitName, modeName } from './rules.ts';

export const RACE_TEXT = {
  alreadyRunning: 'This channel already has a race.',
  nobodyYet: 'Nobody is playing yet.',
  nobodyPlayed: 'Nobody played.',
  howToWin: 'Fewer guesses ranks first, then less time from your own Play.',
  points: 'Solving earns 1 point, and 1 more for each player whom you beat.',
  standings: '**Standings**',
  finalStandings: '**Final standings**',
  abandoned: 'Nobody went on, so the race has ended.',
  confirmEnd: 'End this round for everyone? Whoever has not solved the code gets no points.',
  endRound: 'End the round',
  stillRunning: 'This round is still running. The next can begin once it is over.',
  roundEnded: 'The round is over.',
} as const;

export function raceTitle({ race, number }: RoundReport): string {
  return `Race · ${modeName(race.mode)} · round ${number} of ${race.rounds}`;
}

export function invitation({ race, number }: RoundReport, endsAt: number): string {
  return `🏁 **Round ${number} of ${race.rounds} is on!** Press **Play** for your private board. Time is up ${relativeTime(endsAt)}.`;
}

export function raceTerms({ rules, limit }: Race): string {
  return `Crack **${describeCode(rules)}**. You have ${limitName(limit)}.`;
}

export function roundOver({ number }: RoundReport, shownCode: string): string {
  return `**Round ${number} is over.** The code was ${shownCode}`;
}

export function roundWinner({ ranking: [first] }: RoundReport): string {
  return first?.result?.solved
    ? `🥇 ${nameOf(first.player)} wins it, in ${guesses(first.guesses)}.`
    : 'Nobody solved it.';
}

export function nextRound(anyoneFrom: number): string {
  return `-# The host can start the next round now, and anyone can ${relativeTime(anyoneFrom)}.`;
}

export function solvedRow(made: number, time: number): string {
  return `${guesses(made)} · ${duration(time)}`;
}

export function unsolvedRow(made: number, playing: boolean): string {
  return playing ? `${guesses(made)} so far` : `not solved in ${made}`;
}

export function points(value: number): string {
  return count(value, 'point');
}

export function andMore(others: number): string {
  return `-# and ${count(others, 'more player')}`;
}

export function champion({ totals: [first] }: Race): string {
  return first?.points
    ? `🏆 **${nameOf(first.player)} wins the race!**`
    : '**The race is over, and nobody solved a code.**';
}

export function podiumTitle({ mode, round, rounds }: Race): string {
  return `Race · ${modeName(mode)} · after ${round} of ${count(rounds, 'round')}`;
}
