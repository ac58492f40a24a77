import { MODES } from '../codes.ts';
import type { Evidence } from '../evidence.ts';
import { REST_FAULTS } from '../faults.ts';
import { inDoubt } from '../history.ts';
import { wrongDayBoards } from './day-boards.ts';
import { wrongEnds, wrongStarts } from './games.ts';
import { confirmation, doubledMoves, lostMoves, staleBoards, wrongHints, wrongScores } from './moves.ts';
import { doubledAnnouncements, lostAnnouncements, repeatedAnnouncements, staleCards } from './outbox.ts';
import { doubledPosts, lostPosts, tellingPosts } from './posts.ts';
import { openRounds, tellingCards, wrongRaces, wrongStandings } from './races.ts';
import { wrongLeaderboards, wrongRatings, wrongRecords } from './records.ts';
import { earlyCodes, loggedCodes, loggedTokens } from './secrets.ts';

const KINDS = ['solo', 'channel', 'custom', 'practice', 'strict', 'devious', 'daily', 'duel', 'challenge', 'crack'];

/** A run that never saw one of these has shown nothing about it. */
export const EVERYTHING = [
  ...[...KINDS, 'late daily', 'race', ...MODES].map((name) => `${name} game`),
  ...['command', 'pad', 'modal', 'hint'].map((way) => `guess by ${way}`),
  ...['answer in a crack', 'hint', 'quit', 'event delayed', 'event repeated', 'event repeated to another process'],
  ...['note', 'later round', 'round won against a rival', 'race left early'],
  ...REST_FAULTS.map((fault) => `Discord: ${fault}`),
];

/** Trouble with the store or Discord is expected in the log. A mistake in the program is not. */
function mishaps({ mishaps, log }: Evidence): string[] {
  return [...mishaps, ...log.filter((line) => /"(Type|Range|Reference)Error"|Unhandled|damaged|rejected/.test(line))];
}

const RULES = {
  lostMoves,
  doubledMoves,
  staleBoards,
  wrongScores,
  wrongHints,
  wrongStarts,
  wrongEnds,
  wrongRecords,
  wrongRatings,
  wrongLeaderboards,
  wrongDayBoards,
  wrongRaces,
  wrongStandings,
  tellingCards,
  openRounds,
  lostPosts,
  doubledPosts,
  tellingPosts,
  lostAnnouncements,
  doubledAnnouncements,
  staleCards,
  earlyCodes,
  loggedCodes,
  loggedTokens,
  mishaps,
};

/** What each broken rule found. Empty when all is well. */
export function judge(evidence: Evidence): Partial<Record<keyof typeof RULES, string[]>> {
  const findings = Object.entries(RULES).map(([name, rule]) => [name, [...rule(evidence)]] as const);
  return Object.fromEntries(findings.filter(([, found]) => found.length > 0));
}

/** How often each thing happened. */
export function census(evidence: Evidence): Record<string, number> {
  const { counts, entries, games, duels, scores, announcements, cards, races, rounds, bulletins, lastDay } = evidence;
  const all = { ...counts };
  const count = (what: string, times = 1) => {
    all[what] = (all[what] ?? 0) + times;
  };
  count('interactions', entries.length);
  count('interactions in doubt', entries.filter(inDoubt).length);
  count('moves answered', entries.filter(confirmation).length);
  count('turns answered', entries.filter((entry) => entry.guess && confirmation(entry)).length);
  count('games', games.size);
  for (const { end, turns } of games.values()) {
    count(`games ${end?.outcome}`);
    count('turns stored', turns.length);
  }
  for (const { end } of duels.values()) count(`duels ${end}`);
  for (const { way } of announcements) count(`announcements as ${way}`);
  count('announcements repeated after a fault', repeatedAnnouncements(evidence));
  for (const { end } of races.values()) count(`races ${end}`);
  count('rounds', rounds.size);
  for (const { sort, way } of bulletins) count(`${sort} as ${way}`);
  count('cards', cards.size);
  count('rows read', entries.flatMap(({ replies }) => replies.flatMap(({ board }) => board?.rows ?? [])).length);
  for (const key of new Set([...scores.keys(), ...lastDay.scores.keys()]))
    count(`leaderboard entries: ${key.split(/[: ]/)[3]}`);
  return all;
}

/** Those of the required counts that were not reached. */
export function shortfalls(evidence: Evidence, required: Record<string, number>): string[] {
  const counts = census(evidence);
  const outcomes = ['won', 'quit', 'lapsed'].map((outcome) => `games ${outcome}`);
  const seen = [
    'leaderboard entries: wins',
    'announcements as post',
    'announcements as news',
    'cards',
    'rows read',
    'result as post',
    'podium as post',
    'daily as post',
  ];
  const once = [...EVERYTHING, ...outcomes, ...seen].map((what) => [what, 1] as const);
  return [...once, ...Object.entries(required)]
    .filter(([what, least]) => (counts[what] ?? 0) < least)
    .map(([what, least]) => `${what}: ${counts[what] ?? 0} of ${least}`);
}
