import { hasPeriods, type Leaderboard } from '../game/leaderboard.ts';
import { averageOf, GAMES_FOR_AVERAGE, type Tally } from '../game/tally.ts';
import type { Standing, Stats } from '../service/stats.ts';
import { count, nameOf, number, recordLine } from './common.ts';
import { modeName } from './rules.ts';

const MEASURE_NAMES = {
  wins: 'Most wins',
  average: 'Best average',
  streak: 'Daily streak',
  rating: 'Duel rating',
} as const;

const HOW_TO_ENTER = {
  wins: 'Win a game without hints to enter.',
  average: `It takes ${GAMES_FOR_AVERAGE} solo games in this mode.`,
  streak: 'Solve your next `/mastermind daily` here to enter.',
  rating: 'Play a `/mastermind duel` to enter.',
} as const;

const MEDALS = ['🥇', '🥈', '🥉'];

export const STATS_TEXT = {
  allModes: 'All modes',
  board: 'Leaderboard',
  previous: 'Previous',
  next: 'Next',
  server: 'Show this server',
  global: 'Show global',
  chart: 'Guesses per win',
  empty: 'Nobody is on this leaderboard yet.',
} as const;

export function cardTitle(player: { readonly name: string }, { query, overall }: Stats): string {
  const mode = query.mode === undefined ? '' : ` · ${modeName(query.mode)}`;
  return `${nameOf(player)}'s record${overall ? '' : ' here'}${mode}`;
}

export function privateRecord(player: { readonly name: string }): string {
  return `${nameOf(player)}'s record is private. See it in a server that you share.`;
}

export function modeLine(mode: string, tally: Tally): string {
  const average = averageOf(tally);
  return `**${modeName(mode)}**: ${recordLine(tally)}${average === undefined ? '' : ` · average ${average.toFixed(2)}`}`;
}

export function hintedLine(hinted: number): string {
  return `-# ${count(hinted, 'win')} had a hint, and ${hinted === 1 ? 'is' : 'are'} on no leaderboard.`;
}

export function streakLine(current: number, best: number): string {
  return `Daily streak: ${count(current, 'day')} · longest ${best}`;
}

export function ratingLine(rating: number): string {
  return `Duel rating: ${Math.round(rating)}`;
}

export function leaderboardChoice({ measure, period }: Omit<Leaderboard, 'mode'>): string {
  return `${MEASURE_NAMES[measure]}${hasPeriods(measure) && period === 'month' ? ' this month' : ''}`;
}

export function leaderboardTitle({ query, rankedMode }: Stats): string {
  const mode = rankedMode === undefined || query.measure === 'rating' ? [] : [modeName(rankedMode)];
  return [leaderboardChoice(query), ...mode, query.scope === 'global' ? 'Global' : 'This server'].join(' · ');
}

function scoreText(measure: Leaderboard['measure'], score: number): string {
  if (measure === 'average') return `${(-score).toFixed(2)} guesses`;
  return measure === 'rating' ? String(score) : count(score, measure === 'wins' ? 'win' : 'day');
}

export function standingLine({ query }: Stats, standing: Standing): string {
  const name = standing.playerId === query.playerId ? `**${nameOf(standing)}**` : nameOf(standing);
  const medal = MEDALS[standing.rank - 1];
  return `\`#${standing.rank}\` ${name} · ${scoreText(query.measure, standing.score)}${medal ? ` ${medal}` : ''}`;
}

export function ownRank(player: { readonly name: string }, { own, absence, players, query }: Stats): string {
  const whose = `${nameOf(player)}'s rank`;
  if (own) return `${whose}: **#${own.rank}** of ${number(players)} · ${scoreText(query.measure, own.score)}`;
  if (absence === 'excluded') return `${whose}: none. The server has excluded them from its leaderboards.`;
  return `${whose}: none yet. ${absence ? 'The global leaderboards list those who opt in with `/mastermind settings global:True`.' : HOW_TO_ENTER[query.measure]}`;
}

export function pageFooter({ query, pages }: Stats): string {
  return `Page ${number(query.page + 1)} of ${number(pages)}`;
}
